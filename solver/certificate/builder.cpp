#include "solver/certificate/builder.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "proof/endings.h"
#include "solver/certificate/leaves.h"
#include "solver/certificate/replies.h"

namespace tsumego::certificate {
namespace {

using proof::Counter;
using proof::Rule;

/// In pairs of moves. It keeps the recursion within a worker thread's stack.
constexpr int most_depth = 200;
/// A draft takes about 4 KiB.
constexpr std::size_t most_drafts = 50'000;

}  // namespace

Builder::Builder(const ContestRules& rules, Prover& prover, const ProofLimits& limits)
    : rules_(rules),
      contest_(rules.contest()),
      prover_(prover),
      limits_(limits),
      library_(rules, nodes_) {}

proof::Strategy Builder::build(const Situation& start, std::optional<Move> wanted) {
  GameState position{start, contest_.threats};
  const bool quiet = std::exchange(position.situation.after_quiet_pass, false);
  const auto sure = [&](const auto& found) {
    if (!found) throw Unproved::contradiction(start);
    return *found;
  };
  // After a quiet pass, the attacker's own takes the defender's threats away.
  const auto after_passes = [&] {
    return GameState{rules_.after(position, Move::pass())->situation};
  };
  proof::Strategy strategy;
  if (start.mover != contest_.winner) {
    strategy.start.node = sure(hold(position));
    if (quiet && position.threats > 0)
      strategy.after_passes = sure(answer(after_passes(), std::nullopt));
  } else if (quiet && position.threats < 0 && wins(rules_, prover_, after_passes())) {
    strategy.start.node = sure(hold(after_passes()));
  } else {
    strategy.start = sure(new_answer(position, wanted));
  }
  collect(strategy);
  return strategy;
}

std::optional<Builder::Id> Builder::hold(const GameState& position) {
  if (const std::optional<Id> known = library_.find(position)) return known;
  const std::optional<Point> ko = position.situation.board.ko_point();
  std::string key = fmt::format("{} {} {}", proof::symbols_of(contest_, rules_.whole(position)),
                                position.threats, ko ? ko->y * max_board_size + ko->x : -1);
  if (const auto open = draft_by_key_.find(key); open != draft_by_key_.end()) {
    if (contest_.must_finish()) return std::nullopt;
    earliest_ = std::min(earliest_, open->second);
    return drafts_[open->second].id;
  }
  if (nodes_.size() >= static_cast<std::size_t>(limits_.nodes)) {
    throw TooLarge("it needs more than " + std::to_string(limits_.nodes) + " nodes");
  }
  if (depth_ == most_depth || drafts_.size() == most_drafts) throw Unproved::too_long();
  if (limits_.expired && limits_.expired()) throw Unproved::out_of_time();

  const auto id = static_cast<Id>(nodes_.size());
  const std::size_t index = drafts_.size();
  nodes_.emplace_back();
  draft_by_key_.emplace(key, index);
  draft_by_id_.emplace(id, index);
  DraftNode& draft = drafts_.emplace_back();
  draft.id = id;
  draft.position = position;
  draft.key = std::move(key);
  if (const std::optional<Leaf> leaf = find_leaf(rules_, position)) {
    draft.rule = leaf->rule;
    draft.needs = leaf->needs;
  }

  const std::size_t earliest_before = std::exchange(earliest_, index + 1);
  ++depth_;
  const bool held = draft.rule == Rule::end || grow(draft);
  if (earliest_ == index) settle(index);
  --depth_;
  if (earliest_ >= index) {
    while (drafts_.size() > index) {
      if (held) finish(drafts_.back());
      drop_last_draft();
    }
  }
  earliest_ = earliest_ < index ? std::min(earliest_, earliest_before) : earliest_before;
  return held ? std::optional(id) : std::nullopt;
}

void Builder::settle(std::size_t first) {
  for (bool changed = true; changed && earliest_ >= first;) {
    const std::size_t count = drafts_.size();
    changed = false;
    for (std::size_t index = count; index-- > first;) {
      const Needs before = drafts_[index].needs;
      grow(drafts_[index]);
      changed = changed || drafts_[index].needs != before;
    }
    changed = changed || drafts_.size() != count;
  }
}

std::optional<Counter> Builder::answer(const GameState& position, std::optional<Counter> usual) {
  if (usual && serves(*usual, position)) return usual;
  const Move hint = usual ? usual->reply : Move::pass();
  if (const std::optional<Counter> known = library_.find_answer(position, hint)) return known;
  return new_answer(position, std::nullopt);
}

bool Builder::serves(Counter answer, const GameState& position) const {
  if (draft_by_id_.contains(answer.node)) return false;
  const std::optional<GameState> next = rules_.after(position, answer.reply);
  if (!next) return false;
  proof::Pattern pattern = rules_.whole(*next);
  pattern.threats = next->threats;
  pattern.ko = next->situation.board.ko_point();
  pattern.ko_is_sure = true;
  return proof::covers(proof::pattern_of(contest_, nodes_[answer.node]), pattern);
}

std::optional<Counter> Builder::new_answer(const GameState& position, std::optional<Move> wanted) {
  Replies replies(rules_, prover_, position, wanted);
  while (const std::optional<Move> move = replies.next()) {
    const std::optional<GameState> next = rules_.after(position, *move);
    if (const std::optional<Id> node = next ? hold(*next) : std::nullopt)
      return Counter{*move, *node};
  }
  if (!contest_.must_finish()) throw Unproved::contradiction(position.situation);
  return std::nullopt;
}

bool Builder::grow(DraftNode& draft) {
  for (StrategyEdge& edge : draft.edges) take_in(draft, edge);
  for (;;) {
    const Needs before = draft.needs;
    tidy(draft);
    if (draft.rule == Rule::otherwise && !draft.otherwise) {
      if (!try_move(draft, Move::pass())) return false;
      continue;
    }
    if (draft.rule == Rule::siege || draft.waits) draft.contested |= draft.needs.zone;
    const PointSet moves =
        (draft.contested & draft.position.situation.board.empty_points()) - draft.tried;
    if (moves.empty() && draft.needs == before) return true;
    draft.tried |= moves;
    for (const Point point : moves) {
      if (!try_move(draft, point)) return false;
    }
  }
}

bool Builder::try_move(DraftNode& draft, Move move) {
  const bool retakes = retakes_ko(draft.position.situation.board, move);
  draft.banned = draft.banned || retakes;
  const std::optional<GameState> next = rules_.after(draft.position, move);
  if (!next) {
    if (retakes) {
      draft.needs.threats = std::max(draft.needs.threats, 0);
    } else {
      keep_illegal(rules_, draft.position, move.point(), draft.needs.zone);
    }
    return true;
  }
  const std::optional<Counter> found = answer(*next, draft.otherwise);
  if (!found) return false;
  if (move.is_pass()) draft.otherwise = found;
  take_in(draft, draft.edges.emplace_back(StrategyEdge{move, *found}));
  return true;
}

void Builder::take_in(DraftNode& draft, StrategyEdge& edge) {
  if (edge.settled) return;
  edge.settled = !draft_by_id_.contains(edge.answer.node);
  const GameState middle = *rules_.after(draft.position, edge.move);
  const GameState last = *rules_.after(middle, edge.answer.reply);
  Needs needs = before_move(rules_, middle, edge.answer.reply, last, needs_of(edge.answer.node));
  show_game_open(rules_, middle, needs.zone);
  // To bring a lone target back is never as good as no move.
  const Situation& now = draft.position.situation;
  needs.zone |= now.targets & now.board.empty_points();
  needs = before_move(rules_, draft.position, edge.move, middle, needs);
  if (edge.move.is_pass()) {
    protect(rules_, draft.position, contest_.winner, needs.zone);
    draft.contested |= needs.zone;
    draft.waits = needs.threats > draft.position.threats;
    if (draft.waits) needs.threats = -max_threats;
  }
  draft.needs |= needs;
  if (edge.move.is_pass() && !edge.settled && contest_.attacker_wins()) {
    show_no_life(rules_, draft.position, draft.needs.zone);
  }
}

void Builder::tidy(DraftNode& draft) {
  Needs& needs = draft.needs;
  const PointSet own = rules_.whole(draft.position).kept;
  if (needs.kept.empty() && !own.empty() && draft.otherwise) {
    const PointSet shown = own & needs.zone;
    needs.kept.insert(*(shown.empty() ? own : shown).begin());
    needs.zone |= needs.kept;
  }
  if (contest_.game.needs_every_target()) {
    needs.kept = own;
    needs.zone |= own;
  }
  show_game_open(rules_, draft.position, needs.zone);
  protect(rules_, draft.position, contest_.winner, needs.zone);
  protect(rules_, draft.position, contest_.loser(), needs.zone);
  if (draft.rule != Rule::siege || proof::is_siege(contest_, pattern_of(draft))) return;
  draft.rule = Rule::otherwise;
  draft.contested = {};
}

void Builder::finish(const DraftNode& draft) {
  const proof::Pattern pattern = pattern_of(draft);
  proof::Node& node = nodes_[draft.id];
  node.points = proof::symbols_of(contest_, pattern);
  node.threats = draft.needs.threats;
  node.ko = pattern.ko;
  node.rule = draft.rule;
  node.otherwise = draft.otherwise.value_or(Counter{});
  for (const StrategyEdge& edge : draft.edges) {
    if (!edge.move.is_pass() && edge.answer != draft.otherwise) {
      node.branches.push_back({edge.move.point(), edge.answer});
    }
  }
  finished_.push_back(draft.id);
  library_.add(draft.id);
}

void Builder::drop_last_draft() {
  draft_by_key_.erase(drafts_.back().key);
  draft_by_id_.erase(drafts_.back().id);
  drafts_.pop_back();
}

Needs Builder::needs_of(Id id) const {
  if (const auto open = draft_by_id_.find(id); open != draft_by_id_.end()) {
    return drafts_[open->second].needs;
  }
  const proof::Pattern pattern = proof::pattern_of(contest_, nodes_[id]);
  return {contest_.game.region - pattern.unknown, pattern.kept, pattern.threats};
}

proof::Pattern Builder::pattern_of(const DraftNode& draft) const {
  proof::Pattern pattern = rules_.pattern(draft.position, draft.needs.zone);
  pattern.kept = draft.needs.kept;
  if (draft.banned) pattern.ko = draft.position.situation.board.ko_point();
  return pattern;
}

void Builder::collect(proof::Strategy& strategy) {
  const auto each_answer = [](proof::Node& node, const auto& visit) {
    if (node.rule == Rule::otherwise) visit(node.otherwise);
    for (proof::Branch& branch : node.branches) visit(branch.answer);
  };
  std::vector<bool> reached(nodes_.size());
  std::vector<Id> waiting;
  const auto reach = [&](const Counter& to) {
    if (!reached[to.node]) waiting.push_back(to.node);
    reached[to.node] = true;
  };
  reach(strategy.start);
  if (strategy.after_passes) reach(*strategy.after_passes);
  while (!waiting.empty()) {
    const Id id = waiting.back();
    waiting.pop_back();
    each_answer(nodes_[id], reach);
  }

  std::vector<Id> numbers(nodes_.size());
  for (const Id id : finished_) {
    if (!reached[id]) continue;
    numbers[id] = static_cast<Id>(strategy.nodes.size());
    strategy.nodes.push_back(std::move(nodes_[id]));
  }
  const auto renumber = [&](Counter& to) { to.node = numbers[to.node]; };
  renumber(strategy.start);
  if (strategy.after_passes) renumber(*strategy.after_passes);
  for (proof::Node& node : strategy.nodes) each_answer(node, renumber);
}

}  // namespace tsumego::certificate
