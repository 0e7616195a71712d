#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "board/board.h"
#include "solver/goal.h"

namespace tsumego::diagrams {

struct Play {
  Color color = Color::black;
  Move move = Move::pass();

  friend bool operator==(const Play&, const Play&) = default;
};

inline std::vector<Play> alternating(Color first, const std::vector<Move>& moves) {
  std::vector<Play> plays;
  for (const Move move : moves) {
    plays.push_back({plays.size() % 2 == 0 ? first : opponent(first), move});
  }
  return plays;
}

/// Plays a move of a line, in which taking a ko straight back stands for a threat, its answer and
/// the capture. Returns the captured stones. Throws std::invalid_argument for an illegal move.
inline PointSet replay(Board& board, Play play, const PointSet& safe) {
  board.lift_ko();
  return board.play(play.color, play.move, safe);
}

/// How the marked group is proved to end.
enum class Fate : std::uint8_t { dies, ko, survives };

enum class Mark : std::uint8_t { none, triangle, square, circle, cross };

/// A mark or a label that the problem's author has put on a point.
struct Pointer {
  Point point;
  Mark mark = Mark::none;
  std::string label{};
};

enum class LineKind : std::uint8_t { solution, variation, failure };

/// A sequence from the problem's position.
struct Line {
  LineKind kind = LineKind::solution;
  std::vector<Play> plays;
  std::string caption;
  /// Techniques are named only in a line whose result is proved.
  std::optional<Fate> fate;
  /// The move with which it leaves the solution, counted from 1, and a sentence about that move.
  int key_move = 1;
  std::string key_remark{};
  /// A line that branches off deep in a tree starts there: on this board, after this many moves.
  std::optional<Board> start{};
  int moves_before = 0;
  /// The labels that the caption speaks of.
  std::vector<Pointer> pointers{};
  /// Other first moves that work as well.
  std::vector<Point> alternatives{};
};

enum class Merit : std::uint8_t { best, lesser, fails };

/// The first moves that share one result.
struct Grade {
  std::vector<Point> points;
  Merit merit = Merit::best;
  std::string result;
};

/// A move that is `aside` spoils nothing, but is not played: it is no step towards the end.
enum class Judgement : std::uint8_t { right, wrong, aside };

struct Attempt;

/// What a student may try in one position.
struct Turn {
  /// Empty where the exercise ends. Other points have not been read out.
  std::vector<Attempt> attempts;
  /// Moves that come to the same as the attempt that passes.
  PointSet elsewhere;
  /// A right move, and then others that tempt. Empty if it is right to pass.
  std::vector<Point> hints;
};

struct Response {
  Move move = Move::pass();
  Turn next;
};

/// A move that a student may try, and what it is met with.
struct Attempt {
  Move move = Move::pass();
  Judgement judgement = Judgement::wrong;
  /// What he is told if the exercise ends here.
  std::string result{};
  /// A wrong move has its refutation, and a right one each defence that he must meet.
  std::vector<Response> replies{};
};

/// All that is known of one problem. Its texts may hold any bytes.
struct Study {
  std::string title;
  std::string comment;
  Board board;
  Color to_play = Color::black;
  /// Such as "Black to kill."
  std::string goal;
  /// Such as "12 kyu".
  std::string level;
  /// Whom and what its file credits.
  std::string source;
  PointSet targets;
  /// The other side's stones in a race, where they are no targets.
  PointSet rivals;
  /// Whose life is at stake. In a capturing race both colours have targets.
  Color defender = Color::white;
  GoalKind kind = GoalKind::life;
  /// False where it is a part of the problem to find them.
  bool marks_targets = true;
  /// Stones that can't be captured.
  PointSet safe;
  /// The points that every figure must show. If empty, they show all stones.
  PointSet fight;
  std::vector<Line> lines;
  /// Best first.
  std::vector<Grade> grades;
  Turn exercise;
  /// Whether the exercise has only the author's word for its judgements.
  bool is_on_trust = false;
  std::vector<Pointer> pointers;
};

}  // namespace tsumego::diagrams
