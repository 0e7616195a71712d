#include "solver/status/inspection.h"

#include <algorithm>

namespace tsumego {
namespace {

/// Of the time, for framing a group whose status a survey has found.
constexpr double share_for_second_opinion = 0.2;
constexpr double share_after_survey = 0.9;

/// A problem keeps to a corner or a side. A whole board has stones in all four quarters, and they
/// nearly reach all four edges.
bool fills_the_board(const Board& board) {
  const PointSet stones = board.points() - board.empty_points();
  const int margin = std::min(board.width(), board.height()) / 4;
  for (const bool right : {false, true}) {
    for (const bool low : {false, true}) {
      const auto is_there = [&](Point point) {
        const int across = right ? board.width() - 1 - point.x : point.x;
        const int down = low ? board.height() - 1 - point.y : point.y;
        return 2 * across < board.width() - 1 && 2 * down < board.height() - 1 &&
               std::min(across, down) <= margin;
      };
      if (std::ranges::none_of(stones, is_there)) return false;
    }
  }
  return true;
}

bool names_one_stone(const Request& request) {
  if (request.named.size() != 1 || !request.region.empty()) return false;
  const std::optional<Color> color = request.board.at(*request.named.begin());
  return color && request.defender.value_or(*color) == *color;
}

/// A frame explains a fight best, but only a survey can deal with a large or an open group.
Inspection inspect_group_of_board(Engine& engine, const Request& request) {
  SurveyOptions options;
  options.seconds = request.seconds / 2;
  Inspection result{std::nullopt, survey(engine, request.board, options), *request.named.begin()};
  const Group& group = *result.survey.group_at(*result.stone);
  const bool proved = group.basis != Basis::assumed;
  const bool plain = group.is_plain();
  if (proved && group.status == Status::alive) return result;

  Request rest = request;
  rest.goal = GoalKind::life;
  rest.seconds *= proved || plain ? share_for_second_opinion : share_after_survey;
  const GroupStatus status = group_status(engine, rest, engine.deadline_in(rest.seconds));
  const bool keeps_survey =
      proved ? status.status != group.status
             : plain && (!status.status ||
                         (status.status != group.status && status.frame == FrameKind::assumed));
  if (status.attack.solution.task && !keeps_survey) return {status};
  if (!proved && !plain) return inspect_every_group(engine, request);
  result.survey.nodes += status.nodes;
  result.survey.seconds += status.seconds;
  return result;
}

}  // namespace

Inspection inspect_every_group(Engine& engine, const Request& request) {
  SurveyOptions options;
  options.seconds = request.seconds;
  options.thorough = true;
  return {std::nullopt, survey(engine, request.board, options)};
}

Inspection inspect(Engine& engine, const Request& request, bool is_game) {
  if (is_game || fills_the_board(request.board)) {
    if (!request.names_fight() && !request.defender) return inspect_every_group(engine, request);
    if (names_one_stone(request)) return inspect_group_of_board(engine, request);
  }
  const GroupStatus status = group_status(engine, request, engine.deadline_in(request.seconds));
  if (status.attack.solution.task) return {status};
  return names_one_stone(request) ? inspect_group_of_board(engine, request)
                                  : inspect_every_group(engine, request);
}

}  // namespace tsumego
