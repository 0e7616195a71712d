#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "solver/review/played_moves.h"
#include "solver/solve.h"

namespace tsumego {

/// A move that turned a group's fate against its player, or was spent on a settled group.
struct Misplay {
  enum class Kind : std::uint8_t {
    /// It was played elsewhere.
    missed,
    failed,
    /// It makes a ko where there was better.
    ko,
    wasted,
  };

  Kind kind = Kind::missed;
  PlayedMove played;
  /// The number of the player's last move at which the fight still stood as it does here.
  int until = 0;
  /// The move was needed for another group.
  bool had_other_fight = false;
  /// With the player to move, and with his opponent to move after it. Both are exact.
  Solution before;
  Solution after;

  const Board& board() const { return before.situation.board; }
  const PointSet& targets() const { return before.situation.targets; }
  Color defender() const { return before.task->defender; }
};

struct Review {
  /// The biggest first.
  std::vector<Misplay> mistakes;
  /// The moves that the reader suspects, and that are neither proved nor disproved, in their order.
  std::vector<PlayedMove> suspects;
  /// False if the clock stopped it before every move was looked at.
  bool is_whole = true;
  std::uint64_t nodes = 0;
  double seconds = 0;
};

struct ReviewOptions {
  /// Whose moves are judged.
  bool black = true;
  bool white = true;
  /// For the whole game; 0 for no limit.
  double seconds = 7;
  /// Is told how much is done, from 0 to 1, on any thread.
  std::function<void(double)> on_progress{};
};

/// It calls Engine::run. Unless the clock stops it, the result is the same for any number of
/// threads.
Review review(Engine& engine, const PlayedGame& game, const ReviewOptions& options = {});

}  // namespace tsumego
