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

SolvedFrame& Explorer::solve_alone(const Line& start, double seconds, const Deadline& deadline) {
  const Request request = request_after(start);
  std::unique_ptr<SolvedFrame>& kept = start.empty() ? first_ : branch_;
  std::unique_ptr<SolvedFrame> frame = kept && kept->starts_at(start) ? std::move(kept) : nullptr;
  // Its tables are needed again.
  branch_.reset();
  if (!frame) frame = std::make_unique<SolvedFrame>(engine_, request, start);
  frame->solve(seconds, deadline);
  kept = std::move(frame);
  return *kept;
}

void Explorer::learn_question(double seconds, const Deadline& deadline) {
  constexpr double share = 0.1;
  if (!first_) solve_alone({}, share * seconds, deadline.part(share));
}

SolvedFrame& Explorer::frame_for(const Line& line, double seconds, const Deadline& deadline) {
  if (!line.empty()) learn_question(seconds, deadline);
  SolvedFrame* const nearest = branch_ && branch_->leads_to(line) ? branch_.get() : first_.get();
  const bool will_do =
      nearest != nullptr && (nearest->starts_at(line) ? !nearest->may_gain_from(seconds)
                                                      : nearest->answers(line, deadline));
  return will_do ? *nearest : solve_alone(line, seconds, deadline);
}

Solution Explorer::glance(const Line& line, double seconds, const Deadline& deadline) {
  return frame_for(line, seconds, deadline).solution(line);
}

Solution Explorer::solve_longer(const Line& line, double seconds, const Deadline& deadline) {
  request_.seconds = seconds;
  if (!line.empty()) learn_question(seconds, deadline);
  return solve_alone(line, seconds, deadline).solution();
}

Solution Explorer::solve(const Line& line, const Deadline& deadline) {
  return glance(line, request_.seconds, deadline);
}

Solution Explorer::solve_with_care(const Line& line, const Deadline& deadline) {
  const SolvedFrame& frame = frame_for(line, request_.seconds, deadline);
  const Solution& solution = frame.solution(line);
  const bool is_sure =
      solution.doubts.empty() || solution.bounds.least >= frame.solution().bounds.least;
  return is_sure ? solution : solve_alone(line, request_.seconds, deadline).solution();
}

bool Explorer::grade(const Line& line, const Deadline& deadline, const Listener& listener) {
  return frame_for(line, request_.seconds, deadline).grade(line, deadline, listener);
}

bool Explorer::covers(const Line& line) const {
  return first_ && !first_->was_called_off() && first_->holds(line);
}

}  // namespace tsumego
