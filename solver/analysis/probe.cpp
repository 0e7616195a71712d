#include "solver/analysis/probe.h"

#include "solver/explain/real_board.h"

namespace tsumego {

std::optional<Situation> Probe::start() const {
  const Task task = frame.task(mover, holder);
  if (line.empty()) return task.start;
  const LinePosition end = follow(task, {task.start, frame.board(), {}}, line);
  return end.line == line ? std::optional(end.situation) : std::nullopt;
}

}  // namespace tsumego
