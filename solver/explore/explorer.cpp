#include "solver/explore/explorer.h"

#include <fmt/format.h>

#include <utility>

#include "board/game.h"
#include "problems/point_names.h"
#include "solver/explore/solved_frame.h"

namespace tsumego {

Explorer::Explorer(Engine& engine, Request request)
    : engine_(engine), request_(std::move(request)) {}

Explorer::~Explorer() = default;

Request Explorer::request_after(const Line& line) const {
  Request next = request_;
  if (line.empty()) return next;
  bool needs_every_target = false;
  if (first_ && first_->solution().task) {
    const Task& task = *first_->solution().task;
    next.named = {};
    next.marked = task.start.targets;
    next.defender = task.defender;
    next.goal = task.goal.kind;
    next.aim = task.goal.any_target ? std::optional(Aim::capture_any) : std::nullopt;
    needs_every_target = task.goal.needs_every_target();
  }
  for (const Move move : line) {
    next.board.lift_ko();
    if (const std::optional<Foul> foul = Game(next.board).foul(next.to_play, move)) {
      throw RequestError(fmt::format("{} can't play {}: {}", color_name(next.to_play),
                                     move_name(move, next.board), describe(*foul)));
    }
    const PointSet captured = next.board.play(next.to_play, move);
    if (needs_every_target && captured.intersects(next.marked)) next.marked = {};
    for (PointSet* stones : {&next.marked, &next.named, &next.hinted}) *stones -= captured;
    next.to_play = opponent(next.to_play);
  }
  return next;
}

SolvedFrame& Explorer::renew(const Line& start, const Deadline& deadline) {
  const Request request = request_after(start);
  std::unique_ptr<SolvedFrame>& frame = start.empty() ? first_ : branch_;
  // Their tables are needed again.
  branch_.reset();
  frame.reset();
  frame = std::make_unique<SolvedFrame>(engine_, request, start, deadline);
  return *frame;
}

SolvedFrame& Explorer::frame_for(const Line& line, const Deadline& deadline) {
  if (!first_ || (line.empty() && first_->was_called_off())) renew({}, deadline);
  if (line.empty()) return *first_;
  SolvedFrame& nearest = branch_ && branch_->leads_to(line) ? *branch_ : *first_;
  return nearest.answers(line, deadline) ? nearest : renew(line, deadline);
}

Solution Explorer::solve_afresh(const Line& line, double seconds, const Deadline& deadline) {
  request_.seconds = seconds;
  if (!first_ && !line.empty()) renew({}, deadline);
  return renew(line, deadline).solution();
}

Solution Explorer::solve(const Line& line, const Deadline& deadline) {
  return frame_for(line, deadline).solution(line);
}

Solution Explorer::solve_with_care(const Line& line, const Deadline& deadline) {
  const SolvedFrame& frame = frame_for(line, deadline);
  const Solution& solution = frame.solution(line);
  const bool is_sure =
      solution.doubts.empty() || solution.bounds.least >= frame.solution().bounds.least;
  return is_sure ? solution : renew(line, deadline).solution();
}

bool Explorer::grade(const Line& line, const Deadline& deadline, const Listener& listener) {
  return frame_for(line, deadline).grade(line, deadline, listener);
}

bool Explorer::covers(const Line& line) const {
  return first_ && !first_->was_called_off() && first_->holds(line);
}

}  // namespace tsumego
