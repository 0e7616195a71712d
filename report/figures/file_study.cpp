#include "report/figures/file_study.h"

#include <algorithm>

#include <utility>
#include "problems/point_names.h"
#include "problems/position.h"
#include "problems/text.h"

namespace tsumego {
namespace {

using diagrams::LineKind;
using diagrams::Mark;
using diagrams::Study;

/// A line repeats no more moves of earlier ones, or a deep tree's figures would have no end.
constexpr int most_repeated_moves = 10;

void add_pointers(const Problem& problem, const SgfNode& node, Study& study) {
  const Board& board = problem.board;
  for (const auto& [id, mark] : {std::pair{"MA", Mark::cross},
                                 {"TR", Mark::triangle},
                                 {"SQ", Mark::square},
                                 {"CR", Mark::circle}}) {
    // Crosses on stones name the targets, which have their own mark.
    const PointSet points = marked_points(board, node, id);
    for (const Point point : mark == Mark::cross ? points & board.empty_points() : points)
      study.pointers.push_back({point, mark});
  }
  const std::string labels = node.text("LB");
  for (std::string_view rest = labels; !rest.empty();) {
    std::string_view label = take_line(rest);
    const std::optional<Point> point = parse_point(take_until(label, ":"), board);
    if (point && board.contains(*point) && !trimmed(label).empty())
      study.pointers.push_back({*point, Mark::none, excerpt(label)});
  }
}

/// A line so far, with the board on which its next move is played.
struct Branching {
  int move;
  int depth;
  Board board;
};

/// From the branching to the end of its first line, or to an illegal move.
void add_line(const Problem& problem, Branching at, Study& study, std::vector<Branching>& later) {
  const std::vector<BookMove>& moves = problem.answers.moves;
  diagrams::Line& line = study.lines.emplace_back();
  if (at.depth > most_repeated_moves) {
    line.start = at.board;
    line.moves_before = at.depth;
    line.key_move = at.depth + 1;
  } else {
    for (int above = moves[at.move].parent; above >= 0; above = moves[above].parent)
      line.plays.insert(line.plays.begin(), {moves[above].color, moves[above].move});
  }
  for (;; at.move = moves[at.move].children.front()) {
    const BookMove& move = moves[at.move];
    line.plays.push_back({move.color, move.move});
    line.kind = move.claim == Claim::wrong   ? LineKind::failure
                : move.claim == Claim::right ? LineKind::solution
                                             : LineKind::variation;
    at.board.lift_ko();
    if (move.children.empty() || at.board.legality(move.color, move.move) != Legality::legal) break;
    at.board.play(move.color, move.move);
    ++at.depth;
    for (auto other = move.children.rbegin(); other + 1 != move.children.rend(); ++other)
      later.push_back({*other, at.depth, at.board});
  }
  line.caption = (*problem.tree)[moves[at.move].node].text("C");
}

}  // namespace

Study bare_study(const Problem& problem, Color to_play) {
  Study study;
  study.title = problem.name;
  study.comment = problem.comment;
  study.board = problem.board;
  study.to_play = to_play;
  study.goal = std::string(color_name(to_play)) + " to play.";
  study.targets = problem.marked;
  if (!problem.tree) return study;
  const SgfTree& tree = *problem.tree;
  // The set-up may take several nodes.
  for (NodeId id = problem.start; id != no_node; id = tree[id].parent) {
    add_pointers(problem, tree[id], study);
    const NodeId above = tree[id].parent;
    if (tree[id].move() != nullptr || (above != no_node && tree[above].children.size() > 1)) break;
  }
  return study;
}

Study study_from_file(const Problem& problem) {
  Study study = bare_study(problem, problem.to_play);
  std::vector<Branching> open;
  for (const int first : problem.answers.first_moves) open.push_back({first, 0, problem.board});
  std::ranges::reverse(open);
  for (bool has_solution = false; !open.empty();) {
    const Branching next = open.back();
    open.pop_back();
    add_line(problem, next, study, open);
    LineKind& kind = study.lines.back().kind;
    if (kind == LineKind::solution && std::exchange(has_solution, true)) kind = LineKind::variation;
  }
  if (study.lines.empty()) study.remark = "The file gives no answer.";
  return study;
}

}  // namespace tsumego
