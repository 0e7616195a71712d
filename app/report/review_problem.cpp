#include "app/report/review_problem.h"

#include <fmt/format.h>

#include <memory>

#include "app/report/figures/captions.h"
#include "app/report/figures/file_study.h"
#include "app/report/figures/study.h"
#include "app/report/review_report.h"
#include "app/report/wording.h"
#include "diagrams/figure.h"
#include "problems/point_names.h"
#include "problems/sgf_cleaner.h"
#include "problems/sgf_writer.h"

namespace tsumego {
namespace {

PointSet fight_of(const Misplay& mistake) {
  return mistake.before.task->region | mistake.after.task->region;
}

/// A move elsewhere stands as a pass.
std::vector<Move> failure_of(const Misplay& mistake) {
  std::vector<Move> line{mistake.kind == Misplay::Kind::missed ? Move::pass()
                                                               : mistake.played.move};
  const Explanation& answer = mistake.after.explanation;
  if (!answer.settled) line.insert(line.end(), answer.line.begin(), answer.line.end());
  return line;
}

std::string result_of(const Solution& solution) {
  const std::string result = value_caption(*solution.task, solution.bounds.least);
  return solution.is_provisional() ? result + ' ' + certainty_text(solution) : result;
}

void add_line(const std::vector<Move>& line, Claim claim, const std::string& comment,
              Problem& problem, SgfTree& tree) {
  Answers& answers = problem.answers;
  NodeId node = 0;
  int parent = -1;
  Color color = problem.to_play;
  for (const Move move : line) {
    node = add_move(tree, node, color, move);
    const int index = static_cast<int>(answers.moves.size());
    (parent < 0 ? answers.first_moves : answers.moves[parent].children).push_back(index);
    answers.moves.push_back({color, move, claim, node, parent, {}});
    parent = index;
    color = opponent(color);
  }
  tree[node].add("C", comment);
}

/// Every solution of the position as it is cut out, none of them a mere delay.
std::vector<std::vector<Move>> solutions_of(Engine& engine, const Problem& problem,
                                            const Solution& before) {
  Request request;
  request.board = problem.board;
  request.to_play = problem.to_play;
  request.marked = problem.marked;
  request.goal = GoalKind::life;
  request.detail.tree = true;
  const Solution solution = solve(engine, request);
  std::vector<std::vector<Move>> lines;
  for (const Variation& first : solution.explanation.tree) {
    if (!first.right || solution.unknown ||
        !is_same_result(solution.bounds.least, before.bounds.least))
      continue;
    std::vector<Move>& line = lines.emplace_back(1, first.move);
    for (const Variation* last = &first; !last->children.empty(); last = &last->children.front())
      line.push_back(last->children.front().move);
  }
  const Explanation& told = before.explanation;
  if (lines.empty()) lines.push_back(told.line.empty() ? told.best : told.line);
  return lines;
}

Problem problem_of(Engine& engine, const Problem& game, const Misplay& mistake) {
  const Solution& before = mistake.before;
  Problem problem;
  problem.place = game.place;
  problem.name = fmt::format("{}, move {}", game.title(), mistake.played.number);
  problem.comment = goal_caption(*before.task, before.bounds.least, true);
  problem.to_play = mistake.played.player;
  problem.marked = mistake.targets();
  const Board& whole = mistake.board();
  PointSet fight = fight_of(mistake);
  const std::vector<Move> failure = failure_of(mistake);
  if (!failure.front().is_pass()) fight.insert(failure.front().point());
  const diagrams::Window window = diagrams::crop(whole, fight);
  problem.board = whole;
  for (const Point point : whole.points()) {
    if (!window.contains(point)) problem.board.set(point, std::nullopt);
  }

  SgfTree tree = position_tree(problem.board, problem.to_play);
  tree[0].add("GN", problem.name);
  for (const std::string_view id : {"PB", "PW", "DT", "EV", "SO", "CP"}) {
    if (const SgfProperty* detail = (*game.tree)[0].find(id)) tree[0].properties.push_back(*detail);
  }
  add_points(tree[0], "MA", problem.marked);
  tree[0].add("VW",
              sgf_name({window.left, window.top}) + ':' + sgf_name({window.right, window.bottom}));
  tree[0].add("C", problem.comment);
  for (const std::vector<Move>& line : solutions_of(engine, problem, before))
    add_line(line, Claim::right, result_of(before), problem, tree);
  add_line(failure, Claim::wrong,
           fmt::format("As in the game: {}. {}", played_text(mistake), result_of(mistake.after)),
           problem, tree);
  problem.tree = std::make_shared<const SgfTree>(std::move(tree));
  return problem;
}

}  // namespace

std::string problem_sgf(Engine& engine, const Problem& game, const Misplay& mistake) {
  const Problem problem = problem_of(engine, game, mistake);
  SgfTree tree = *problem.tree;
  for (const BookMove& move : problem.answers.moves) {
    if (move.children.empty()) add_mark(tree[move.node], Labels::right, move.claim);
  }
  return valid_sgf(std::move(tree));
}

diagrams::Study study_of(Engine& engine, const Problem& game, const Misplay& mistake,
                         bool is_playable) {
  const Problem problem = problem_of(engine, game, mistake);
  diagrams::Study study = study_from_file(problem);
  study.title = fmt::format("Move {}", mistake.played.number);
  study.defender = mistake.defender();
  study.fight = fight_of(mistake);
  if (!is_playable) return study;
  Request request;
  request.board = mistake.board();
  request.to_play = problem.to_play;
  request.marked = problem.marked;
  const Studied studied = study_by_solving(engine, problem, request, {.exercise = true});
  if (studied.complete && studied.solution.bounds == mistake.before.bounds)
    study.exercise = studied.study.exercise;
  return study;
}

}  // namespace tsumego
