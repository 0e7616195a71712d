#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "board/board.h"
#include "board/rules.h"

namespace tsumego {

/// Why a move is illegal.
enum class Foul : std::uint8_t { off_board, occupied, suicide, ko, superko };

/// As in "the point is occupied".
std::string_view describe(Foul foul);

/// A board with its rules and its history. As in GTP and SGF, either side may move at any time.
class Game {
 public:
  struct MadeMove {
    Color color = Color::black;
    Move move = Move::pass();
  };

  explicit Game(const Board& start = Board(), const Rules& rules = {},
                Color to_play = Color::black);

  const Board& board() const { return now_.board; }
  /// The opponent of whoever moved last, unless set otherwise.
  Color to_play() const { return now_.to_play; }
  void set_to_play(Color color) { now_.to_play = color; }
  const Rules& rules() const { return rules_; }
  void set_rules(const Rules& rules) { rules_ = rules; }

  /// The stones that `color` has taken, and those that the opponent gave up by suicide.
  int prisoners(Color color) const { return prisoners_[static_cast<int>(color)]; }
  /// How often `color` has passed.
  int passes(Color color) const { return passes_[static_cast<int>(color)]; }
  /// Whether the last two moves were passes.
  bool is_over() const;

  /// 0, or 2 and more. Where White starts with two stones in a row, Black's were no handicap but a
  /// position that is being set up, as Sabaki does it.
  int handicap() const;
  /// For a handicap whose stones are set up or played like any others.
  void set_handicap(int stones) { handicap_ = stones < 2 ? 0 : stones; }
  /// Starts the game from these black stones, with White to play; see board/handicap.h. Throws
  /// std::invalid_argument unless the board is empty, and they are two or more and don't fill it.
  void place_handicap(const PointSet& stones);
  /// Goes on from other stones. The moves so far are forgotten; prisoners and passes are kept.
  void set_up(const Board& board);

  /// Nothing for a legal move.
  std::optional<Foul> foul(Color color, Move move) const;
  bool is_legal(Color color, Move move) const { return !foul(color, move); }
  /// Throws std::invalid_argument for an illegal move.
  void play(Color color, Move move);
  /// Plays as force_move does.
  void play_regardless(Color color, Move move);
  /// Takes the last move back. False if there is none.
  bool undo();

  /// The moves since the last set-up.
  const std::vector<MadeMove>& turns() const { return turns_; }
  /// What stood before each of those moves.
  std::vector<Board> earlier_boards() const;

 private:
  struct EarlierPosition {
    Board board;
    Color to_play = Color::black;
  };
  /// What it takes to undo a turn. A long game holds no copies of the board.
  struct Undo {
    std::vector<Point> captured;
    /// The mover's stones that a suicide removed.
    std::vector<Point> given_up;
    std::optional<Color> replaced;
    std::optional<Point> ko_point;
    Color to_play = Color::black;
    /// Of the stones before the turn.
    std::uint64_t hash = 0;
  };

  bool has_occurred(const EarlierPosition& situation) const;
  /// Turns the board after a turn into the board before it.
  void rewind(std::size_t turn, Board& board) const;

  EarlierPosition now_;
  Rules rules_;
  int handicap_ = 0;
  std::array<int, 2> prisoners_{};
  std::array<int, 2> passes_{};
  std::vector<MadeMove> turns_;
  std::vector<Undo> changes_;
};

/// Plays as SGF does, where a move may take a ko back, be a suicide, or replace a stone. Throws
/// std::invalid_argument for a point off the board.
void force_move(Board& board, Color color, Move move);
/// Whether the same stones stand on both boards, whatever the ko ban.
bool same_stones(const Board& a, const Board& b);

}  // namespace tsumego
