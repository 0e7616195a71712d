#include "solver/status/reinforcement.h"

#include <algorithm>
#include <utility>

#include "board/life.h"
#include "board/seki.h"
#include "board/territory.h"
#include "solver/analysis/first_frame.h"
#include "solver/status/clusters.h"

namespace tsumego {
namespace {

/// A chain is out of danger with this many liberties, in a group with this much territory.
constexpr int liberties_beyond_threat = 5;
constexpr int ample_territory = 11;
constexpr int steps = 3;
constexpr std::uint64_t nodes_for_question = 40'000;

/// What stays the same while the neutral points are filled against one side.
struct Holding {
  Color owner = Color::black;
  PointSet territory;
  /// The owner's chains on the border, and all his stones that have little territory.
  PointSet guarded;
  PointSet cramped;
};

class DameFilling {
 public:
  DameFilling(Engine& engine, const Deadline& deadline, std::uint64_t& nodes, PointSet& unread,
              const Holding& holding)
      : engine_(engine), deadline_(deadline), nodes_(nodes), unread_(unread), holding_(holding) {}

  /// What changes as they are filled.
  struct Stage {
    Board board;
    PointSet dame;
    /// The opponent's living stones, and all stones whose fate is not in question.
    PointSet safe;
    PointSet inside{};
  };

  /// The owner's moves inside his territory.
  PointSet play_out(Stage stage, bool owner_starts) const {
    bool is_free = !defend(stage, stage.board.points()) && owner_starts;
    while (true) {
      if (const std::optional<Point> link = is_free ? weakest_link(stage) : std::nullopt)
        reinforce(stage, *link);
      const PointSet reached = reach_of(stage);
      if (reached.empty()) break;
      const std::optional<Point> cut = weakest_link(stage);
      const Point point = cut && reached.contains(*cut) ? *cut : *reached.begin();
      fill(stage, {point});
      is_free = !defend(stage, PointSet{point}.squared());
    }
    defend(stage, stage.board.points());
    return stage.inside;
  }

  /// The neutral points that join a chain which is short of other liberties to another.
  PointSet links(const Stage& stage) const {
    PointSet found;
    for (const Point point : stage.dame) {
      if (weakness_at(stage, point) > 0) found.insert(point);
    }
    return found;
  }

 private:
  const PointSet& own(const Stage& stage) const { return stage.board.stones(holding_.owner); }

  PointSet reach_of(const Stage& stage) const {
    return (stage.safe - own(stage)).grown() & stage.dame;
  }

  int weakness_at(const Stage& stage, Point point) const {
    const std::vector<PointSet> chains = PointSet{point}.grown().flooded(own(stage)).components();
    int fewest = liberties_beyond_threat;
    for (const PointSet& chain : chains) {
      if (chains.size() > 1 && chain.intersects(holding_.guarded))
        fewest = std::min(fewest, (stage.board.liberties(chain) - stage.dame).size());
    }
    return liberties_beyond_threat - fewest;
  }

  std::optional<Point> weakest_link(const Stage& stage) const {
    const PointSet all = links(stage);
    if (all.empty()) return std::nullopt;
    return std::ranges::max(all, {}, [&](Point point) { return weakness_at(stage, point); });
  }

  void fill(Stage& stage, const PointSet& points) const {
    for (const Point point : points) stage.board.set(point, opponent(holding_.owner));
    stage.safe |= points;
    stage.dame -= points;
  }

  void reinforce(Stage& stage, Point point) const {
    stage.board.play(holding_.owner, point, stage.safe);
    stage.board.lift_ko();
    stage.dame.erase(point);
    if (holding_.territory.contains(point)) stage.inside.insert(point);
  }

  PointSet sturdy_stones(const Stage& stage) const {
    PointSet sturdy = unconditionally_alive(stage.board, holding_.owner);
    for (const PointSet& chain : own(stage).components()) {
      const bool is_roomy = !(chain - holding_.cramped - stage.inside).empty();
      if (chain.intersects(stage.safe) ||
          (is_roomy &&
           (stage.board.liberties(chain) - stage.dame).size() >= liberties_beyond_threat))
        sturdy |= chain;
    }
    return sturdy;
  }

  /// Only what is proved counts. A ko that takes the opponent several threats is no threat.
  bool is_threatened(const Stage& stage, const PointSet& chain, const PointSet& sturdy) const {
    if (stage.board.liberties(chain).empty()) return true;
    const Task task = frame_between(stage.board, chain, steps, stage.safe | sturdy)
                          .task(opponent(holding_.owner), Fence::defender);
    if (task.start.targets.empty()) return false;
    const std::unique_ptr<Prover> prover = engine_.open_alone(task, deadline_, {});
    const auto is_won_by = [&](Side side, Value value) {
      prover->allow_nodes(nodes_for_question);
      const std::optional<Decision> decision = prover->prove(task.start, value.question());
      if (!decision) unread_ |= chain;
      return decision && decision->winner == side;
    };
    const bool threatens = is_won_by(Side::attacker, Value::alive()) &&
                           (is_won_by(Side::attacker, Value::surviving(1)) ||
                            is_won_by(Side::defender, Value::seki()));
    nodes_ += prover->nodes();
    return threatens;
  }

  /// Among the guarded chains that have a stone in `near`.
  PointSet threatened(const Stage& stage, const PointSet& near) const {
    const PointSet sturdy = sturdy_stones(stage);
    PointSet found;
    for (const PointSet& chain : (near.flooded(own(stage)) - sturdy).components()) {
      if (chain.intersects(holding_.guarded) && is_threatened(stage, chain, sturdy)) found |= chain;
    }
    return found;
  }

  /// A neutral point costs nothing. Of the others, the best leaves least to do later.
  std::optional<Point> best_defence(const Stage& stage, const PointSet& chain) const {
    const PointSet liberties = stage.board.liberties(chain);
    const PointSet prey =
        vicinity(stage.board, chain).flooded(holding_.territory - stage.board.empty_points());
    const PointSet further = (liberties.squared() | prey.grown()) - liberties;
    std::optional<Point> best;
    int least = 0;
    for (const PointSet& points : {liberties & links(stage), liberties & stage.dame,
                                   liberties & holding_.territory, further & holding_.territory}) {
      for (const Point point : points) {
        if (stage.board.legality(holding_.owner, point, stage.safe) != Legality::legal) continue;
        Stage next = stage;
        reinforce(next, point);
        if (!threatened(next, chain).empty()) continue;
        if (stage.dame.contains(point)) return point;
        fill(next, reach_of(next).flooded(next.dame));
        const int left = threatened(next, vicinity(stage.board, chain).squared()).size();
        if (left == 0) return point;
        if (best && left >= least) continue;
        best = point;
        least = left;
      }
    }
    return best;
  }

  /// Returns whether that took a move.
  bool defend(Stage& stage, const PointSet& near) const {
    bool has_moved = false;
    for (PointSet weak = threatened(stage, near); !weak.empty(); weak = threatened(stage, weak)) {
      const PointSet chain = stage.board.chain(*weak.begin());
      if (const std::optional<Point> defence = best_defence(stage, chain)) {
        reinforce(stage, *defence);
        has_moved = true;
      } else {
        stage.safe |= chain;
      }
    }
    return has_moved;
  }

  Engine& engine_;
  Deadline deadline_;
  std::uint64_t& nodes_;
  PointSet& unread_;
  const Holding& holding_;
};

Holding holding_of(const Partition& partition, Color owner, const PointSet& dame) {
  Holding holding{owner, partition.surrounded(owner), {}, {}};
  holding.guarded =
      (partition.living(opponent(owner)) | dame).grown().flooded(partition.living(owner));
  for (const PointSet& group : partition.groups(owner)) {
    if (group.grown().flooded(holding.territory).size() < ample_territory) holding.cramped |= group;
  }
  return holding;
}

}  // namespace

Reinforcements find_reinforcements(Engine& engine, const Board& board, Survey& survey,
                                   const Deadline& deadline) {
  const PointSet dead = survey.dead();
  const Partition partition(board, dead);
  PointSet dame = partition.neutral() - dead.grown() - shared_liberties(board, survey.seki, dead);
  for (const OpenBorder& border : open_borders(board, dead, survey.seki)) dame -= border.area;
  PointSet aside = survey.seki;
  for (const Group& group : survey.groups) {
    if (group.is_open() && !group.removed) aside |= group.stones;
  }

  Reinforcements result;
  for (const Color owner : {Color::black, Color::white}) {
    const Holding holding = holding_of(partition, owner, dame);
    const DameFilling filling(engine, deadline, survey.nodes, result.unread, holding);
    DameFilling::Stage start{board, dame, aside | partition.living(opponent(owner))};
    start.board.lift_ko();
    const PointSet inside = filling.play_out(start, true);
    result.inside |= inside;
    const PointSet links = filling.links(start);
    if (links.empty()) continue;
    const PointSet second = filling.play_out(start, false);
    if (second.size() > inside.size())
      result.contested |= links & (second - inside).grown().flooded(board.stones(owner)).grown();
  }
  result.unread -= board.empty_points();
  return result;
}

}  // namespace tsumego
