#include "solver/search/superko/strategy.h"

#include <algorithm>
#include <utility>

#include "solver/search/superko/zone.h"

namespace tsumego::superko {
namespace {

/// Bounds the stack.
constexpr int longest_strategy = 120;
/// About 30 MiB for a region of 50 points.
constexpr std::size_t most_entries = 100'000;
/// Where the guide's move fails, this many others are tried. The exact search tries the rest.
constexpr std::size_t other_moves = 3;

bool is_static(const Decision& decision) { return decision.size == 1 && !decision.by_repetition; }

PointSet captured_by(const Situation& before, const Situation& after) {
  return before.board.stones(after.mover) - after.board.stones(after.mover);
}

}  // namespace

StrategyCheck::StrategyCheck(GuidedTask& guided, Side winner, bool full_life)
    : guided_(guided),
      task_(guided.task()),
      winner_(winner),
      color_(task_.color(winner)),
      full_life_(full_life) {}

bool StrategyCheck::proves(const Situation& situation, const std::vector<Stones>& seen) {
  path_ = seen;
  ++attempt_;
  return follow({situation, 0, 0}).has_value();
}

std::optional<StrategyCheck::Plan> StrategyCheck::follow(const PathPosition& node) {
  if (node.depth > longest_strategy) return std::nullopt;
  const std::string key = guided_.key(node.situation) + (node.waiting ? "w" : "");
  if (const auto found = table_.find(key); found != table_.end()) {
    const KeptPlan& entry = found->second;
    if (!entry.zone.empty()) {
      const PointSet plays = guided_.unpack(entry.plays);
      const auto is_avoided = [&](const Stones& earlier) {
        return std::ranges::find(entry.avoids, earlier) != entry.avoids.end();
      };
      if (std::ranges::all_of(within_reach(node, plays), is_avoided)) {
        return Plan{guided_.unpack(entry.zone), plays};
      }
    }
    if (entry.failed_in == attempt_) return std::nullopt;
  }

  const std::optional<Plan> plan = work_out(node);
  if (table_.size() >= most_entries) table_.clear();
  KeptPlan& entry = table_[key];
  if (plan) {
    entry = {guided_.pack(plan->zone), guided_.pack(plan->plays), within_reach(node, plan->plays)};
  } else {
    entry.failed_in = attempt_;
  }
  return plan;
}

std::optional<StrategyCheck::Plan> StrategyCheck::work_out(const PathPosition& node) {
  const Situation& situation = node.situation;
  if (guided_.targets(situation).empty()) {
    if (winner_ == Side::defender) return std::nullopt;
    return Plan{closed_zone(guided_, situation, winner_, situation.targets), {}};
  }
  const Decision advice = guided_.visit(situation, full_life_);
  if (advice.winner != winner_) return std::nullopt;
  if (is_static(advice)) {
    std::optional<Plan> plan = winner_ == Side::attacker ? static_death(node) : static_life(node);
    if (plan) return plan;
  }
  return situation.mover == color_ ? choose_move(node, advice) : answer_all(node, advice);
}

// The attacker's static strategy may play anywhere, so it needs a past that can't recur.
std::optional<StrategyCheck::Plan> StrategyCheck::static_death(const PathPosition& node) {
  if (path_.size() - node.since > 1) return std::nullopt;
  const Situation& situation = node.situation;
  const std::optional<PointSet> zone =
      zone_without_ko(guided_, situation, guided_.guide().zone(situation, question()));
  if (!zone) return std::nullopt;
  return Plan{closed_zone(guided_, situation, winner_, *zone), task_.region};
}

// The defender's only adds stones to its zone, and none of them is ever captured.
std::optional<StrategyCheck::Plan> StrategyCheck::static_life(const PathPosition& node) {
  const Situation& situation = node.situation;
  PointSet zone = guided_.guide().zone(situation, question());
  PointSet plays = zone - situation.board.stones(color_);
  if (!within_reach(node, plays).empty()) {
    const PointSet living = guided_.living_stones(situation);
    if (living.empty()) return std::nullopt;
    zone |= zone_of_life(task_, situation.board, living);
    plays = {};
  }
  return Plan{closed_zone(guided_, situation, winner_, zone), plays};
}

std::optional<StrategyCheck::Plan> StrategyCheck::choose_move(const PathPosition& node,
                                                              const Decision& advice) {
  if (advice.move) {
    if (std::optional<Plan> plan = play(node, *advice.move)) return plan;
  }
  const Situation& situation = node.situation;
  std::vector<Move> moves = guided_.guide().candidates(situation, question());
  if (advice.move) std::erase(moves, *advice.move);
  if (is_static(advice)) {
    // A move that is never captured ends the history, and static knowledge holds from there.
    const PointSet lasting = winner_ == Side::defender
                                 ? guided_.only_target_chain(situation)
                                 : (task_.safe & situation.board.stones(color_)) |
                                       guided_.safe_stones(situation.board, color_);
    const PointSet beside = lasting.grown();
    std::stable_partition(moves.begin(), moves.end(),
                          [&](Move move) { return beside.contains(move.point()); });
  }
  while (moves.size() > other_moves) moves.pop_back();
  if (advice.move != Move::pass()) moves.push_back(Move::pass());
  for (const Move move : moves) {
    if (std::optional<Plan> plan = play(node, move)) return plan;
  }
  return std::nullopt;
}

std::optional<StrategyCheck::Plan> StrategyCheck::play(const PathPosition& node, Move move) {
  const Situation& situation = node.situation;
  if (!task_.allows(situation, move)) return std::nullopt;
  const Situation next = task_.after(situation, move);
  if (move.is_pass()) {
    if (winner_ != holder(full_life_)) return std::nullopt;
    return follow({next, node.since, node.depth + 1, true});
  }

  const Point point = move.point();
  Stones stones = guided_.stones(next.board);
  const PointSet lasting = lasting_chain(next, point);
  bool ends_history = !lasting.empty();
  std::vector<PointSet> differences;
  for (std::size_t i = node.since; i < path_.size(); ++i) {
    const PointSet own = guided_.points_of(color_, path_[i]);
    // Where the point was not his, the move itself makes the difference.
    if (!own.contains(point)) continue;
    if (path_[i] == stones) return std::nullopt;
    differences.push_back(guided_.differences(path_[i], stones));
    if ((lasting - own).empty()) ends_history = false;
  }

  path_.push_back(std::move(stones));
  std::optional<Plan> plan =
      follow({next, ends_history ? path_.size() - 1 : node.since, node.depth + 1});
  path_.pop_back();
  if (!plan) return plan;

  if (ends_history) plan->plays = {};
  plan->plays.insert(point);
  PointSet& zone = plan->zone;
  zone |= footprint(task_, point, captured_by(situation, next));
  zone = closed_zone(guided_, next, winner_, zone);
  for (const PointSet& difference : differences) {
    if (!difference.intersects(zone)) zone.insert(*difference.begin());
    // Closed as for the defender, because a capture that came early would change the position.
    zone = closed_zone(guided_, next, Side::defender, zone);
  }
  zone = closed_zone(guided_, situation, winner_, zone);
  return plan;
}

std::optional<StrategyCheck::Plan> StrategyCheck::answer_all(const PathPosition& node,
                                                             const Decision& advice) {
  const Situation& situation = node.situation;
  const std::optional<Point> ban = situation.board.ko_point();
  // Waiting would lift a ban.
  const bool waits =
      winner_ == holder(full_life_) && !ban && (node.waiting || advice.by_repetition);
  Plan plan;
  std::optional<PointSet> relevant;
  if (waits) {
    plan.zone = waiting_zone(situation);
  } else if (!answer(node, Move::pass(), plan, relevant)) {
    return std::nullopt;
  }

  for (PointSet untried = situation.board.empty_points() & task_.region;;) {
    if (!relevant) plan.zone = closed_zone(guided_, situation, winner_, plan.zone);
    const PointSet open = untried & relevant.value_or(plan.zone);
    if (open.empty()) break;
    const Point point = *open.begin();
    untried.erase(point);
    const Legality legality = situation.board.legality(situation.mover, point, task_.safe);
    if (legality == Legality::suicide) plan.zone |= suicide_zone(guided_, situation, point);
    if (legality == Legality::legal && !answer(node, point, plan, relevant)) return std::nullopt;
  }
  plan.zone = closed_zone(guided_, situation, winner_, plan.zone);
  return plan;
}

bool StrategyCheck::answer(const PathPosition& node, Move move, Plan& plan,
                           std::optional<PointSet>& relevant) {
  const Situation next = task_.after(node.situation, move);
  if (!move.is_pass()) path_.push_back(guided_.stones(next.board));
  const std::optional<Plan> reply = follow({next, node.since, node.depth + 1});
  if (!move.is_pass()) path_.pop_back();
  if (!reply) return false;

  plan.zone |= reply->zone;
  plan.plays |= reply->plays;
  const PointSet captured = captured_by(node.situation, next);
  if (move.is_pass() || (captured.empty() && !reply->zone.contains(move.point()))) {
    relevant = relevant.value_or(task_.region) & reply->zone;
  } else {
    plan.zone |= footprint(task_, move.point(), captured);
  }
  return true;
}

PointSet StrategyCheck::waiting_zone(const Situation& situation) const {
  // The attacker's zone is one outside of which no play gives full life.
  const PointSet zone = guided_.guide().zone(situation, question());
  if (winner_ == Side::attacker) return zone;
  const PointSet targets = guided_.targets(situation);
  return {*(zone.intersects(targets) ? zone & targets : targets).begin()};
}

std::vector<Stones> StrategyCheck::within_reach(const PathPosition& node,
                                                const PointSet& plays) const {
  std::vector<Stones> found;
  for (std::size_t i = node.since; i + 1 < path_.size(); ++i) {
    if (guided_.points_of(color_, path_[i]).intersects(plays)) found.push_back(path_[i]);
  }
  return found;
}

PointSet StrategyCheck::lasting_chain(const Situation& next, Point move) const {
  const PointSet chain = next.board.chain(move);
  const bool holds_targets = winner_ == Side::defender && (guided_.targets(next) - chain).empty();
  return holds_targets || chain.intersects(task_.safe) ? chain & task_.region : PointSet{};
}

}  // namespace tsumego::superko
