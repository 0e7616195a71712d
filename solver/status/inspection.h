#pragma once

#include <optional>

#include "solver/status/group.h"
#include "solver/status/survey.h"

namespace tsumego {

/// What a question about status comes to: one group in a frame, or else a survey of the board.
struct Inspection {
  std::optional<GroupStatus> framed{};
  Survey survey{};
  /// Of the survey, only this stone's group is the answer.
  std::optional<Point> stone{};
};

/// `is_game` says that the position is a whole board. Throws RequestError.
Inspection inspect(Engine& engine, const Request& request, bool is_game);
Inspection inspect_every_group(Engine& engine, const Request& request);

}  // namespace tsumego
