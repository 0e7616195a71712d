#include "cli/gtp_adviser.h"

#include "cli/gtp_move.h"
#include "cli/gtp_reading.h"
#include "solver/framing/frame.h"
#include "solver/status/survey.h"

namespace tsumego::cli {
namespace {

using gtp::Dragon;
using gtp::Success;

EngineOptions for_one_problem(EngineOptions options) {
  options.problems_at_once = 1;
  return options;
}

/// No frame can hold a group with ways to the open board. As in GNU Go, such a group is alive
/// unless something speaks against it.
bool is_at_large(Engine& engine, const Board& board, Point stone, Deadline deadline) {
  const Reading reading = read_group(board, group_of(board, {stone}));
  if (Frame(board, reading, Doubt::little).shuts_in()) return false;
  SurveyOptions options;
  options.seconds = seconds_left(deadline) / 2;
  return survey(engine, board, options).group_at(stone)->status >= Status::seki;
}

Dragon dragon_of(const Group& group) {
  const auto first = [](const std::vector<Point>& points) {
    return points.empty() ? Move::pass() : Move(points.front());
  };
  const Dragon::Status status = group.status == Status::dead        ? Dragon::Status::dead
                                : group.status == Status::unsettled ? Dragon::Status::critical
                                                                    : Dragon::Status::alive;
  return {*group.stones.begin(), status, first(group.attack), first(group.defence)};
}

}  // namespace

SolverAdviser::SolverAdviser(EngineOptions options) : engine_(for_one_problem(options)) {}

std::optional<gtp::Attempt> SolverAdviser::attempt(const Board& board, Point stone, Color mover,
                                                   double seconds) {
  const Deadline deadline = deadline_in(seconds);
  if (is_at_large(engine_, board, stone, deadline)) {
    return gtp::Attempt{board.at(stone) == mover ? Success::outright : Success::fails};
  }
  return read_attempt(engine_, board, stone, mover, deadline);
}

Dragon SolverAdviser::dragon(const Board& board, Point stone, double seconds) {
  const Deadline deadline = deadline_in(seconds);
  if (is_at_large(engine_, board, stone, deadline)) return {stone, Dragon::Status::alive};
  return read_dragon(engine_, board, stone, deadline);
}

std::vector<Dragon> SolverAdviser::dragons(const Board& board, double seconds) {
  SurveyOptions options;
  options.seconds = seconds;
  options.thorough = true;
  std::vector<Dragon> dragons;
  for (const Group& group : survey(engine_, board, options).groups) {
    dragons.push_back(dragon_of(group));
  }
  return dragons;
}

Move SolverAdviser::move(const Game& game, Color mover, const gtp::Hints& hints, double seconds) {
  return local_move(engine_, game, mover, hints, seconds).value_or(Move::pass());
}

gtp::Ending SolverAdviser::ending(const Board& board, double seconds) {
  SurveyOptions options;
  options.seconds = seconds;
  const Survey found = survey(engine_, board, options);
  return {found.dead(), found.seki};
}

}  // namespace tsumego::cli
