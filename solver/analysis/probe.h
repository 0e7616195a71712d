#pragma once

#include <optional>
#include <vector>

#include "solver/analysis/frame.h"

namespace tsumego {

/// One question in one frame, with the fence in one side's hands.
struct Probe {
  Frame frame;
  Fence holder = Fence::attacker;
  Color mover = Color::black;
  std::vector<Move> line;
  /// The defender wins if he gets this.
  Value value = Value::alive();

  /// Where the line leads. Nothing if the task can't stand for what its moves do.
  std::optional<Situation> start() const;

  /// Who is to move there.
  Side mover_side() const {
    const bool defends = (mover == frame.hypothesis().defender) == (line.size() % 2 == 0);
    return defends ? Side::defender : Side::attacker;
  }

  friend bool operator==(const Probe&, const Probe&) = default;
  /// That `side` wins, from the chance that whoever moves after the line does.
  float chance_for(Side side, float movers_chance) const {
    return mover_side() == side ? movers_chance : 1 - movers_chance;
  }
};

}  // namespace tsumego
