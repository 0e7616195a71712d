#include "app/report/figures/file_study.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "app/report/solved_sgf.h"
#include "diagrams/text.h"
#include "problems/point_names.h"
#include "problems/position.h"
#include "problems/text.h"
#include "solver/verify/book.h"

namespace tsumego {
namespace {

using diagrams::LineKind;
using diagrams::Mark;
using diagrams::Study;

/// A line repeats no more moves of earlier ones, or a deep tree's figures would have no end.
constexpr int most_repeated_moves = 10;

/// A line so far, with the board on which its next move is played.
struct Branching {
  int move;
  int depth;
  Board board;
};

/// From the branching to the end of its first line, or to an illegal move.
void add_line(const Problem& problem, Branching at, Comments comments, Study& study,
              std::vector<Branching>& later) {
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
  const BookMove& last = moves[at.move];
  line.caption = comments == Comments::whole ? (*problem.tree)[last.node].text("C")
                                             : unmarked_comment(problem, last);
  line.pointers = pointers_at(problem, last.node);
}

diagrams::Turn turn_on_trust(const verify::Step& position) {
  diagrams::Turn turn;
  for (const verify::Step& step : position.next) {
    if (step.claim == Claim::none) continue;
    const bool is_right = step.claim == Claim::right;
    diagrams::Attempt attempt{step.move,
                              is_right ? diagrams::Judgement::right : diagrams::Judgement::wrong};
    for (const verify::Step& reply : step.next) {
      if (!is_right && attempt.replies.empty()) attempt.replies.push_back({reply.move, {}});
      if (!is_right || reply.claim != Claim::right) continue;
      diagrams::Turn next = turn_on_trust(reply);
      if (!next.attempts.empty()) attempt.replies.push_back({reply.move, std::move(next)});
    }
    if (!step.move.is_pass())
      turn.hints.insert(is_right ? turn.hints.begin() : turn.hints.end(), step.move.point());
    turn.attempts.push_back(std::move(attempt));
  }
  const bool has_answer = std::ranges::count(position.next, Claim::right, &verify::Step::claim) > 0;
  return has_answer ? turn : diagrams::Turn();
}

}  // namespace

Study bare_study(const Problem& problem, Color to_play) {
  Study study;
  study.title = problem.name;
  study.board = problem.board;
  study.to_play = to_play;
  study.goal = std::string(color_name(to_play)) + " to play.";
  study.targets = problem.marked;
  const std::string credit = problem.tree ? (*problem.tree)[0].text("SO") : "";
  study.source = diagrams::joined(credit, " · ", problem.tree ? (*problem.tree)[0].text("CP") : "");
  for (std::string_view rest = own_comment(problem); !rest.empty();) {
    const std::string_view line = trimmed(take_line(rest));
    if (line != trimmed(credit)) study.comment = diagrams::joined(study.comment, "\n", line);
  }
  if (!problem.tree) return study;
  const SgfTree& tree = *problem.tree;
  // The set-up may take several nodes.
  for (NodeId id = problem.start; id != no_node; id = tree[id].parent) {
    std::ranges::move(pointers_at(problem, id), std::back_inserter(study.pointers));
    const NodeId above = tree[id].parent;
    if (tree[id].move() != nullptr || (above != no_node && tree[above].children.size() > 1)) break;
  }
  return study;
}

Study study_from_file(const Problem& problem, Comments comments) {
  Study study = bare_study(problem, problem.to_play);
  std::vector<Branching> open;
  for (const int first : problem.answers.first_moves) open.push_back({first, 0, problem.board});
  std::ranges::reverse(open);
  for (bool has_solution = false; !open.empty();) {
    const Branching next = open.back();
    open.pop_back();
    add_line(problem, next, comments, study, open);
    LineKind& kind = study.lines.back().kind;
    if (kind == LineKind::solution && std::exchange(has_solution, true)) kind = LineKind::variation;
  }
  study.exercise = exercise_from_file(problem);
  study.is_on_trust = true;
  return study;
}

diagrams::Turn exercise_from_file(const Problem& problem) {
  return turn_on_trust(verify::read_book(problem).start);
}

std::string unmarked_comment(const Problem& problem, const BookMove& move) {
  SgfNode node = (*problem.tree)[move.node];
  remove_mark(node, problem.answers.labels, problem.to_play);
  std::string comment = node.text("C");
  if (!comment.empty()) comment.front() = to_upper(comment.front());
  return comment;
}

std::vector<diagrams::Pointer> pointers_at(const Problem& problem, NodeId node) {
  std::vector<diagrams::Pointer> pointers;
  const Board& board = problem.board;
  for (const auto& [id, mark] : {std::pair{"MA", Mark::cross},
                                 {"TR", Mark::triangle},
                                 {"SQ", Mark::square},
                                 {"CR", Mark::circle}}) {
    // Crosses on stones name the targets, which have their own mark.
    const PointSet points = marked_points(board, (*problem.tree)[node], id);
    for (const Point point : mark == Mark::cross ? points & board.empty_points() : points)
      pointers.push_back({point, mark});
  }
  const std::string labels = (*problem.tree)[node].text("LB");
  for (std::string_view rest = labels; !rest.empty();) {
    std::string_view label = take_line(rest);
    const std::optional<Point> point = parse_point(take_until(label, ":"), board);
    if (point && board.contains(*point) && !trimmed(label).empty())
      pointers.push_back({*point, Mark::none, excerpt(label)});
  }
  return pointers;
}

}  // namespace tsumego
