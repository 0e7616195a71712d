#pragma once

#include <cstdint>

#include "solver/framing/reading.h"
#include "solver/task.h"

namespace tsumego {

/// How much a frame takes for granted.
enum class Doubt : std::uint8_t {
  /// Wall stones with some liberties on the open side are safe, and the region is tight.
  little,
  /// Only strong wall stones are safe, and the region is roomy.
  much,
};

/// Who holds the empty points round an open region.
enum class Fence : std::uint8_t {
  /// The attacker, except beside the defender's safe stones. Life behind it is life without it.
  attacker,
  /// The defender: a target that gets there has escaped. Death within it is death without it.
  defender,
};

/// Where a fight is played out, and which stones stand above it.
class Frame {
 public:
  Frame(const Board& board, const Reading& reading, Doubt doubt);
  /// Takes the user's region. Stones outside it are safe, and so are the chains that leave it.
  Frame(const Board& board, const Reading& reading, const PointSet& region);

  const Reading& reading() const { return reading_; }
  const PointSet& region() const { return region_; }
  /// Of both colours.
  const PointSet& safe() const { return safe_; }
  /// The empty points beside the region. A closed frame has none.
  PointSet fence() const { return (region_.grown() - region_) & board_.empty_points(); }
  /// How open the group is: mainly the ways to the centre that the attacker doesn't command.
  int exposure() const { return exposure_; }

  /// Takes these points in, with their neighbours. Returns whether the region grew.
  bool widen(const PointSet& points);

  Task task(Color to_play, Fence fence) const;

  friend bool operator==(const Frame& a, const Frame& b) {
    return a.region_ == b.region_ && a.reading_.targets == b.reading_.targets;
  }

 private:
  void choose_safe_stones(Doubt doubt);
  void choose_region(Doubt doubt);
  /// Takes in enclosed pockets, and settles each chain that the region touches.
  void close_up();

  Board board_;
  Reading reading_;
  PointSet outside_;
  PointSet safe_;
  PointSet region_;
  int exposure_ = 0;
};

}  // namespace tsumego
