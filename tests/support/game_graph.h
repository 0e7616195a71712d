#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "solver/task.h"

namespace tsumego {

/// Every situation that can arise in a task, and the moves between them, found on the rules board.
class GameGraph {
 public:
  enum class MoveKind : std::uint8_t { plain, retakes_ko, answers_quiet_pass };
  struct GraphEdge {
    std::uint32_t to = 0;
    MoveKind kind = MoveKind::plain;
    Move move = Move::pass();
  };
  struct GraphState {
    Side mover = Side::defender;
    /// The attacker has won. Such a state has no edges.
    bool captured = false;
    /// The defender has that, or has won a race or a tactical goal.
    bool full_life = false;
    /// The pass comes last.
    std::vector<GraphEdge> edges;
  };

  /// Throws std::invalid_argument for a region of more than 64 points.
  explicit GameGraph(const Task& task);

  const std::vector<GraphState>& states() const { return states_; }
  /// Throws std::out_of_range for a situation that can't arise.
  std::uint32_t index(const Situation& situation) const;
  Situation situation(std::uint32_t index) const;
  bool has_ko_ban(std::uint32_t index) const { return keys_[index].ko.has_value(); }

 private:
  /// A situation in little space. Bit i stands for the region's point i.
  struct StateKey {
    std::uint64_t black = 0;
    std::uint64_t white = 0;
    std::uint64_t targets = 0;
    std::optional<Point> ko;
    Color mover = Color::black;
    bool after_quiet_pass = false;

    friend bool operator==(const StateKey&, const StateKey&) = default;
  };
  /// The move by which a state was first reached, to bring its ko ban back.
  struct Origin {
    std::uint32_t from = 0;
    Move move = Move::pass();
  };
  struct Hash {
    std::size_t operator()(const StateKey& key) const;
  };

  std::uint64_t bits(const PointSet& points) const;
  StateKey key_of(const Situation& situation) const;
  /// Leaves the ko ban out.
  Situation situation_of(const StateKey& key) const;
  std::uint32_t add(const StateKey& key, Origin origin);
  GraphState expand(std::uint32_t index);

  Task task_;
  std::vector<Point> region_;
  std::unordered_map<StateKey, std::uint32_t, Hash> indices_;
  std::vector<StateKey> keys_;
  std::vector<Origin> origins_;
  std::vector<GraphState> states_;
};

}  // namespace tsumego
