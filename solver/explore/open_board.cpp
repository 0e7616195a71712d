#include "solver/explore/open_board.h"

#include "solver/analysis/first_frame.h"
#include "solver/analysis/tactical_questions.h"
#include "solver/explain/grader.h"

namespace tsumego {
namespace {

/// A way out that a student could be shown is found quickly.
constexpr std::uint64_t nodes_for_doubts = 6000;
constexpr std::uint64_t nodes_for_reader = 12'000;

std::optional<OpenValue> read(Analysis& analysis, const Task& task, std::optional<Value> known,
                              std::uint64_t nodes) {
  const Setting& setting = analysis.setting();
  const Board& board = setting.board;
  const bool is_tactical = task.goal.is_tactical();
  const Hypothesis hypothesis =
      is_tactical ? tactical_hypothesis(board, task.goal.kind, setting.marked, task.goal.any_target)
                  : hypotheses(setting).front();
  Query query{first_frame(setting, hypothesis, Fit::usual), setting.to_play};
  Budget budget{.value = nodes, .doubts = nodes_for_doubts, .reader = nodes_for_reader};
  if (known) {
    // The attacker's win is the long proof, and he has it in the task already.
    const PointSet stones = board.points() - board.empty_points();
    query.frame = Frame(board, hypothesis, task.region, task.safe & stones);
    query.range.least = *known;
    Evidence evidence{query.frame, query.mover, {*known, *known}};
    Budget look = budget;
    const std::optional<Frame> needed = analysis.challenge(query, evidence, look);
    if (!needed) return evidence.is_suspect() ? std::nullopt : std::optional(OpenValue{*known});
    query.frame = *needed;
  }
  const Evidence evidence = analysis.establish(query, budget);
  if (!evidence.bounds.exact() || evidence.is_suspect()) return std::nullopt;
  OpenValue result{evidence.bounds.least, evidence.attack};
  Grader grader(analysis.prover(evidence.frame, query.mover, true), nodes);
  const Situation& start = grader.task().start;
  if (!result.move && !loses_outright(grader.mover(start), result.value))
    result.move = grader.proved_move(start, result.value);
  return result;
}

}  // namespace

std::optional<OpenValue> read_open_board(Engine& engine, const Task& task, const Situation& shown,
                                         std::optional<Value> known, std::uint64_t nodes,
                                         const Deadline& deadline, std::uint64_t& spent) {
  Setting setting;
  setting.board = shown.board;
  setting.to_play = shown.mover;
  setting.marked = shown.targets - shown.board.empty_points();
  setting.defender = task.defender;
  if (!setting.marked.intersects(shown.board.stones(task.defender))) return std::nullopt;
  Analysis analysis(engine, setting, deadline);
  std::optional<OpenValue> result;
  try {
    result = read(analysis, task, known, nodes);
  } catch (const OutOfTime&) {
    // A value without its move shows a student nothing.
  }
  spent += analysis.spent();
  if (analysis.is_late()) throw OutOfTime();
  return result;
}

}  // namespace tsumego
