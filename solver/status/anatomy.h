#pragma once

#include <vector>

#include "board/eye_spaces.h"
#include "solver/explain/real_board.h"
#include "solver/status/group.h"
#include "solver/status/survey.h"

namespace tsumego {

/// What a learner should see in a group: its eyes, and the parts of its seki.
struct Anatomy {
  std::vector<EyeSpace> eyes;
  /// The opponent's stones in the seki, their eyes, and the liberties that both sides have.
  PointSet rivals;
  std::vector<EyeSpace> rival_eyes;
  PointSet shared;
  /// The false eyes of either side whose filling would be self-atari.
  PointSet unfillable;
  /// It is proved that none of the spaces gives two eyes.
  bool doomed = false;

  bool empty() const { return eyes.empty() && shared.empty(); }
};

/// A position that shows why a group has its status.
struct Tableau {
  /// Best play that leads here from the position as it stands, and who starts it.
  std::vector<Move> line;
  Color first = Color::black;
  /// On the user's board, without a fence.
  Board board;
  PointSet targets;
  Anatomy anatomy;
};

/// The position as it stands, and then the ends of those main lines that show more. The status
/// must be known. Out of time, there are fewer scenes.
std::vector<Tableau> explain_status(Engine& engine, const GroupStatus& status,
                                    const Deadline& deadline);

/// The eye spaces of the group at stake where a line has led, as far as its value bears them out.
std::vector<EyeSpace> eyes_at(const Task& task, const LinePosition& end, Value value);

Anatomy anatomy_of(const Board& board, const Survey& survey, const Group& group);

}  // namespace tsumego
