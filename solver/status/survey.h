#pragma once

#include <cstdint>
#include <vector>

#include "board/board.h"
#include "solver/engine.h"
#include "solver/status/status.h"

namespace tsumego {

/// What a status on a whole board rests on.
enum class Basis : std::uint8_t {
  /// A proof, in which only stones that are themselves proved alive are safe.
  proved,
  /// A proof, in which stones that are only assumed to live are safe.
  conditional,
  /// Playouts.
  assumed,
  /// The user's word.
  given,
};

/// Stones of one colour that stand together, and have one status on one basis.
struct Group {
  Color color = Color::black;
  PointSet stones;
  Status status = Status::alive;
  Basis basis = Basis::assumed;
  /// Whether a count takes it off the board. An unsettled group may go either way.
  bool removed = false;
  /// Where each side should play, as far as that is proved.
  std::vector<Point> attack;
  std::vector<Point> defence;
  /// From 1 if its colour keeps these points in every playout, to -1 if in none.
  double ownership = 0;

  /// Whether nearly all playouts bear its status out.
  bool is_plain() const;
  /// Whether a move can still change what it is worth.
  bool is_open() const { return status == Status::unsettled || !defence.empty(); }
};

/// What it costs to fill the neutral points.
struct Reinforcements {
  /// The moves that each side then needs inside its own territory, if it starts.
  PointSet inside;
  /// Links that save their owner such a move, unless the opponent starts.
  PointSet contested;
  /// Chains of which it is not proved whether they need a defence. They are counted without one.
  PointSet unread{};
};

struct Survey {
  /// Every stone is in one of them. They come in the reading order of their first stones.
  std::vector<Group> groups;
  /// The stones that a count takes to be in seki. Life by double ko is not among them, unless
  /// both sides live by it.
  PointSet seki;
  /// Only under SurveyOptions::for_count.
  Reinforcements to_fill;
  std::uint64_t nodes = 0;
  double seconds = 0;

  /// The stones that a count removes.
  PointSet dead() const;
  /// Null for an empty point.
  const Group* group_at(Point point) const;
};

struct SurveyOptions {
  /// 0 for no limit. Each proof also has a limit on its nodes.
  double seconds = 10;
  /// Also frames and solves each shut-in group whose status is still assumed, as group_status
  /// does. A game in progress needs that, and it can take all of the time.
  bool thorough = false;
  /// Works hard to prove the stones in a territory dead, and finds the points that must be filled.
  bool for_count = false;
  /// A count spends most of its time on stones that all but surely are dead. Only a report that
  /// gives their basis needs that.
  bool proves_prisoners = true;
  /// The user's word on the chains that hold these stones.
  PointSet dead{};
  PointSet alive{};
};

/// The status of every group, whoever is to play.
Survey survey(Engine& engine, const Board& board, const SurveyOptions& options = {});
/// The options set the budgets, and the deadline aborts.
Survey survey(Engine& engine, const Board& board, const SurveyOptions& options,
              const Deadline& deadline);

}  // namespace tsumego
