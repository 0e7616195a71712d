#include "solver/solve.h"

#include <fmt/core.h>

#include <chrono>

#include "solver/evaluate.h"
#include "solver/framing/closed.h"

namespace tsumego {
namespace {

PointSet targets_of(const Request& request) {
  const Board& board = request.board;
  if (request.named.empty()) return request.marked.empty() ? enclosed_stones(board) : request.marked;
  if (!(request.named - board.stones(Color::black) - board.stones(Color::white)).empty()) {
    throw RequestError("the target is not a stone");
  }
  const std::optional<Task> task = closed_task(board, request.to_play, request.named);
  return task ? task->region & board.stones(task->defender) : request.named;
}

void prove(Engine& engine, const Request& request, Deadline deadline, Solution& solution) {
  const PointSet targets = targets_of(request);
  if (!targets.empty()) solution.task = closed_task(request.board, request.to_play, targets);
  if (!solution.task) {
    solution.unknown = UnknownReason::open_wall;
    solution.remark = "The wall has a gap: the group can reach the open board.";
    return;
  }
  const Task& task = *solution.task;
  solution.situation = task.start;
  for (std::size_t i = 0; i < request.play.size(); ++i) {
    if (!task.allows(solution.situation, request.play[i], true)) {
      throw RequestError(fmt::format("move {} of --play is illegal or outside the wall", i + 1));
    }
    solution.situation = task.after(solution.situation, request.play[i]);
  }
  const std::unique_ptr<Prover> prover = engine.open(task, deadline);
  solution.bounds = evaluate(*prover, solution.situation);
  if (solution.bounds.exact()) {
    solution.explanation = explain(*prover, solution.situation, solution.bounds.least, request.detail);
  }
  if (!solution.bounds.exact() || !solution.explanation.complete) solution.unknown = UnknownReason::time;
  solution.nodes = prover->nodes();
}

}  // namespace

Solution solve(Engine& engine, const Request& request) {
  const auto start = std::chrono::steady_clock::now();
  Solution solution;
  solution.situation = {request.board, request.to_play, {}};
  prove(engine, request, deadline_in(request.seconds), solution);
  solution.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return solution;
}

}  // namespace tsumego
