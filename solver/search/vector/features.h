#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "solver/search/network/graph.h"
#include "solver/search/vector/scene.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// Describes the positions of one task to the network.
template <class B>
class Features {
 public:
  Features(const Task& task, const Field<B>& field) : field_(field) {
    for (int y = -margin; y < field.window.rows() + margin; ++y) {
      for (int x = -margin; x < field.window.columns() + margin; ++x) {
        const Point point = field.window.to_board({x, y});
        if (!task.start.board.contains(point)) continue;
        const bool own = task.start.board.stones(task.defender).contains(point);
        grid_[(y + margin) * width + x + margin] = own ? safe_defender : safe_attacker;
      }
    }
  }

  /// The point of a cell in the graph that was described last.
  int point(int cell) const { return points_[cell]; }

  /// If there are too many empty points, the last ones get no cell.
  void describe(const Position<B>& position, const Chains<B>& chains, Question question,
                Graph& graph) {
    graph.mover = position.mover;
    empty_ = position.empty(field_);
    int asked = question.threats + max_threats + (question.full_life ? max_threats + 1 : 0);
    graph.cells[Graph::pass_cell] = {{feature::pass}, {}, {}};
    if (field_.goal.is_tactical()) [[unlikely]] {
      graph.cells[Graph::pass_cell].features[2] = paint_scene(position, chains, graph);
      const int goal = field_.goal.kind == GoalKind::connect ? 2 : field_.goal.any_target ? 1 : 0;
      asked = 3 * goal + std::clamp(question.threats, -1, 1) + 1;
    } else {
      paint_points(position, graph);
      paint_chains(position, chains, empty_, graph);
    }
    const auto common =
        static_cast<std::uint16_t>(feature::question + 2 * asked + (position.banned() ? 1 : 0));
    graph.cells[Graph::pass_cell].features[1] = common;
    for (int cell = first_cell; cell < graph.cell_count; ++cell) {
      describe_cell(cell, position.ko, common, graph.cells[cell]);
    }
  }

 private:
  static constexpr int margin = 2;
  static constexpr int width = B::stride + 2 * margin;
  static constexpr int height = B::capacity / B::stride + 2 * margin;
  static constexpr int first_cell = Graph::pass_cell + 1;
  static constexpr int endless_liberties = feature::liberty_kinds - 1;
  struct alignas(4) Square {
    std::uint8_t coarse;
    std::uint8_t fine;
    std::uint8_t cell;
  };
  static constexpr Square safe_attacker{feature::safe_attacker, feature::safe_attacker, 0};
  static constexpr Square safe_defender{feature::defender, feature::safe_defender, 0};

  static HWY_INLINE int square(unsigned point) {
    return static_cast<int>(point + 2 * margin * (point / B::stride)) + margin * width + margin;
  }
  HWY_INLINE void paint(const B& points, Square value) {
    points.for_each([&](int point) { grid_[square(point)] = value; });
  }

  void paint_points(const Position<B>& position, Graph& graph) {
    const B empty = position.empty(field_);
    const B attacking = position.safe & position.attackers;
    const B defending = position.safe & position.defenders;
    paint(attacking, safe_attacker);
    paint(defending, safe_defender);
    const B beside_safe = field_.anchors(Side::attacker) | attacking.beside();
    const auto reached = beside_safe.words();
    const auto exits = (field_.anchors(Side::defender) | defending.beside()).words();

    const B passable = field_.region - position.attackers;
    std::array<typename B::WordArray, feature::distances - 1> rings;
    B near = position.targets & position.defenders;
    for (auto& ring : rings) {
      if (&ring == rings.data()) near = near.flooded(position.defenders);
      near = near.grown() & passable;
      ring = near.words();
    }

    int cell = first_cell;
    empty.for_each([&](int point) {
      const auto has = [&](const auto& words) { return (words[point >> 6] >> (point & 63)) & 1U; };
      const auto kind = static_cast<std::uint8_t>(feature::empty + has(reached));
      if (cell == Graph::max_cells) {
        grid_[square(point)] = {kind, kind, 0};
        return;
      }
      std::uint64_t nearness = 0;
      for (const auto& ring : rings) nearness += has(ring);
      anchored_[cell] = static_cast<std::uint8_t>(2 * has(exits) + has(reached));
      places_[cell] = static_cast<std::uint8_t>(4 * nearness + anchored_[cell]);
      points_[cell] = static_cast<std::int16_t>(point);
      gained_[cell] = {};
      spaces_[cell] = 0;
      grid_[square(point)] = {kind, kind, static_cast<std::uint8_t>(cell++)};
    });
    graph.cell_count = cell;

    for (B rest = field_.region - (position.defenders | beside_safe); rest.any();) {
      const B space = rest.lowest().flooded(rest);
      const int size = std::min(space.count(), feature::largest_space);
      const int inside = std::min((space - empty).count(), feature::most_inside);
      rest -= space;
      (space & empty).for_each([&](int point) {
        spaces_[grid_[square(point)].cell] =
            static_cast<std::uint8_t>(size * (feature::most_inside + 1) + inside);
      });
    }
  }

  /// Returns the row that tells how far the pursuit has come.
  HWY_NOINLINE std::uint16_t paint_scene(const Position<B>& position, const Chains<B>& chains,
                                         Graph& graph) {
    const Scene<B> scene(field_, position, chains);
    const bool connects = field_.goal.kind == GoalKind::connect;
    const int slack = std::clamp(scene.slack, 1, feature::most_slack) - 1;
    const auto progress = static_cast<std::uint8_t>(
        ((connects ? feature::most_slack : 0) + slack) * (feature::most_distance + 1) +
        std::min(scene.distance, feature::most_distance));
    // Stones whose chains aren't listed lie far away, and pass for strong.
    const B seen = scene.points.grown().grown();
    paint(seen & position.attackers, safe_attacker);
    paint(seen & position.defenders, safe_defender);
    paint(seen & empty_, {feature::empty, feature::empty, 0});

    std::array<typename B::WordArray, feature::distances - 1> rings;
    for (std::size_t i = 0; i < rings.size(); ++i) rings[i] = scene.rings[i].words();
    const std::array marks{scene.marks[0].words(), scene.marks[1].words()};
    const std::array anchors{
        (field_.anchors(Side::attacker) | (position.safe & position.attackers).beside()).words(),
        (field_.anchors(Side::defender) | (position.safe & position.defenders).beside()).words()};
    int cell = first_cell;
    scene.points.for_each([&](int point) {
      if (cell == Graph::max_cells) return;
      const auto has = [&](const auto& words) { return (words[point >> 6] >> (point & 63)) & 1U; };
      std::uint64_t nearness = 0;
      for (const auto& ring : rings) nearness += has(ring);
      places_[cell] = static_cast<std::uint8_t>(4 * nearness + 2 * has(marks[1]) + has(marks[0]));
      anchored_[cell] = static_cast<std::uint8_t>(2 * has(anchors[1]) + has(anchors[0]));
      points_[cell] = static_cast<std::int16_t>(point);
      gained_[cell] = {};
      spaces_[cell] = progress;
      grid_[square(point)].cell = static_cast<std::uint8_t>(cell++);
    });
    graph.cell_count = cell;
    paint_chains(position, chains, scene.points, graph);
    return feature::space + progress;
  }

  static int chain_kind(int liberties, int size) {
    if (liberties == 1) return std::min(size, 3) - 1;
    if (liberties == 2) return size == 1 ? 3 : 4;
    return std::min(liberties, 5) + 2;
  }

  void paint_chains(const Position<B>& position, const Chains<B>& chains, const B& points,
                    Graph& graph) {
    std::array<int, 2> next_chain{0, 1};
    int link_count = 0;
    for (const auto& chain : chains) {
      const int side = static_cast<int>(chain.side);
      const int role = 2 * side + (chain.stones.meets(position.targets) ? 1 : 0);
      const int kind = chain_kind(chain.liberty_count, chain.stones.count());
      paint(chain.stones,
            {static_cast<std::uint8_t>(feature::attacker + side),
             static_cast<std::uint8_t>(feature::first_chain + role * feature::chain_kinds + kind),
             0});
      const int number = next_chain[side];
      if (number >= Graph::max_chains || !chain.liberties.meets(points)) continue;
      next_chain[side] += 2;
      (chain.liberties & points).for_each([&](int point) {
        const std::uint8_t cell = grid_[square(point)].cell;
        graph.links[link_count] = {cell, static_cast<std::uint8_t>(number)};
        link_count += cell != 0 ? 1 : 0;
        gained_[cell][side] |= chain.liberties;
      });
    }
    graph.chain_count = std::max(next_chain[0], next_chain[1]);
    graph.link_count = link_count;
  }

  HWY_INLINE void describe_cell(int cell, int ko, std::uint16_t common, Graph::Cell& out) const {
    constexpr int kinds = feature::coarse_count;
    constexpr std::array<int, 4> steps{-width, 1, width, -1};
    const int point = points_[cell];
    const Square* here = &grid_[square(point)];
    int cross = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      const int step = steps[i];
      const int turn = steps[(i + 1) % 4];
      const Square next = here[step];
      const int low = std::min(next.coarse, here[turn].coarse);
      const int high = std::max(next.coarse, here[turn].coarse);
      out.features[i] = feature::arm + next.fine * kinds + here[step + step].coarse;
      out.features[4 + i] =
          feature::corner + (low * kinds + high) * kinds + here[step + turn].coarse;
      out.beside[i] = next.cell;
      out.diagonal[i] = here[step + turn].cell;
      cross = cross * kinds + next.coarse;
    }
    const B stone = B::at(point);
    const B open = stone.beside() & empty_;
    const auto liberties = [&](Side side) {
      const int count = ((gained_[cell][static_cast<int>(side)] | open) - stone).count();
      const bool safe = ((anchored_[cell] >> static_cast<int>(side)) & 1) != 0;
      return safe ? endless_liberties : std::min(count, endless_liberties - 1);
    };
    const int both = liberties(Side::attacker) * feature::liberty_kinds + liberties(Side::defender);
    out.features[8] = feature::cross + plain_crosses[cross];
    out.features[9] = feature::liberties + 2 * both + (point == ko ? 1 : 0);
    out.features[10] = feature::place + places_[cell];
    out.features[11] = feature::space + spaces_[cell];
    out.features[12] = common;
  }

  /// The least of each cross's eight turns and mirror images.
  static constexpr auto plain_crosses = [] {
    constexpr int kinds = feature::coarse_count;
    std::array<std::uint16_t, std::size_t{feature::corner_count} * kinds> least{};
    for (int cross = 0; cross < static_cast<int>(least.size()); ++cross) {
      const std::array<int, 4> arms{cross % kinds, cross / kinds % kinds,
                                    cross / kinds / kinds % kinds, cross / feature::corner_count};
      int best = cross;
      for (int symmetry = 0; symmetry < 8; ++symmetry) {
        int image = 0;
        for (int i = 0; i < 4; ++i)
          image = image * kinds + arms[(symmetry + (symmetry < 4 ? i : 4 - i)) % 4];
        best = std::min(best, image);
      }
      least[cross] = static_cast<std::uint16_t>(best);
    }
    return least;
  }();

  const Field<B>& field_;
  B empty_;
  std::array<Square, std::size_t{width} * height> grid_{};
  std::array<std::int16_t, Graph::max_cells> points_;
  std::array<std::uint8_t, Graph::max_cells> places_;
  /// A bit for each side that has a safe stone beside the cell.
  std::array<std::uint8_t, Graph::max_cells> anchored_;
  std::array<std::uint8_t, Graph::max_cells> spaces_;
  /// For each side, the liberties of its chains beside a cell.
  Uninitialised<std::array<B, 2>, Graph::max_cells> gained_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
