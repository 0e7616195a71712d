#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <span>
#include <utility>

#include "solver/search/ring.h"
#include "solver/search/searcher.h"
#include "solver/search/selection.h"
#include "solver/search/vector/expander.h"
#include "solver/search/vector/memory.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// Depth-first proof-number search (Nagai, 2002) on one thread. Several may share a table.
///
/// A win that rests on a repetition assumes a node of the path. It stays in the nodes of that path
/// and reaches the table only when the assumed node is won as well, which closes the set of states.
/// A cycle can inflate proof numbers, but not stall the search: each return to a node goes on down
/// to a new one, whatever the thresholds say.
template <class B>
class Dfpn {
 public:
  Dfpn(SearchContext& context, const Field<B>& field, Expander<B>& expander,
       std::span<std::byte> caches)
      : context_(context),
        techniques_(context.techniques),
        field_(field),
        expander_(expander),
        knowledge_(field, context.techniques),
        memory_(context, field, knowledge_, caches.subspan(ring_bytes(caches))),
        ring_(caches.first(ring_bytes(caches))) {
    if (!techniques_.cycle_zones || !field.goal.is_tactical()) cycle_zone_ = field.region;
  }

  /// False if the monitor stopped it.
  bool solve(const Position<B>& position, Question question, Monitor& monitor,
             ZonedProof<B>& zoned) {
    if (recall(position, question, zoned)) return true;
    monitor_ = &monitor;
    stopped_ = false;
    Result result;
    Child root;
    do {
      visit({position, question, {endless_effort, endless_effort}, 0, no_move, stack_.data()}, root,
            result);
    } while (!result.solved && !stopped_);
    report();
    zoned = result.zoned;
    return result.solved;
  }

  bool recall(const Position<B>& position, Question question, ZonedProof<B>& zoned) {
    return knowledge_.decide(position, Scrutiny::both_sides, zoned) ||
           memory_.recall(position, question, zoned);
  }

  void adopt(const Position<B>& position, Question question, int move) {
    ZonedProof<B> zoned;
    if (memory_.simulate(position, question, no_move, move, zoned))
      memory_.store(position.key(), zoned);
  }

 private:
  static constexpr int max_depth = B::capacity <= 256 ? 400 : 250;
  static constexpr std::size_t stack_bytes = std::size_t{1} << 20U;
  static constexpr std::uint32_t nodes_per_report = B::capacity <= 256 ? 32 : 4;
  /// Smaller subtrees are cheaper to search again than to give a place in the table.
  static constexpr float work_worth_storing = 16;
  /// A second opinion takes as long as about twenty nodes.
  static constexpr float work_worth_judging = 400;
  static constexpr float work_worth_judging_a_tactic = 24;
  /// With a good move order it pays to stay with a move for long.
  static constexpr float wide_slack = 2;
  /// The odds against a move from which static knowledge isn't asked whether it wins.
  static constexpr float hopeless = 32;

  struct Descent {
    const Position<B>& position;
    Question question;
    Effort limit;
    int depth;
    /// The move that answered a sibling.
    int hint;
    /// The free part of the stack of nodes.
    std::byte* memory;
  };
  struct PathStep {
    Key key;
    Question question;
    /// Hashes of both, and of the whole path up to here.
    std::uint64_t name;
    std::uint64_t trail;
  };
  struct Result {
    ZonedProof<B> zoned;
    int assumes = unconditional;
    bool solved = false;
  };

  static std::size_t ring_bytes(std::span<std::byte> caches) {
    return std::bit_floor(caches.size() / 4);
  }

  Scrutiny scrutiny_for(const Descent& at, const Child& edge) const {
    // Full life ends the game at once, so it must be seen with the defender to move as well.
    if (at.question.full_life)
      return at.position.mover == Side::defender ? Scrutiny::both_sides : Scrutiny::last_mover;
    return edge.effort.to_win > hopeless * edge.effort.to_lose ? Scrutiny::captures
                                                               : Scrutiny::last_mover;
  }

  /// Searches until the node is solved or its effort reaches the limit. `edge` is the move that led
  /// here, and takes the new effort.
  void visit(const Descent& at, Child& edge, Result& result) {
    const Position<B>& position = at.position;
    const Key key = position.key();
    context_.table.prefetch(key);
    if (++nodes_ - reported_ >= nodes_per_report) check_in(at.depth);
    const int pages = memory_.pages_for(edge, position.mover);
    const bool fresh = !edge.visited;
    edge.visited = true;
    result.solved = true;
    result.assumes = unconditional;
    if (fresh && knowledge_.decide(position, scrutiny_for(at, edge), result.zoned)) return;
    Effort stored;
    const Table::Found found =
        memory_.find(key, position, at.question, pages, result.zoned, stored);
    if (found == Table::Found::proof || enter_path(at, key, result)) return;

    const OpenNode<B>* kept = find_kept(path_[at.depth]);
    // Only a mover who is expected to win has an answer to try.
    if (kept == nullptr && techniques_.simulation && edge.effort.to_win >= edge.effort.to_lose &&
        memory_.simulate(position, at.question, edge.move, at.hint, result.zoned)) {
      return memory_.store(key, result.zoned);
    }
    result.solved = false;
    if (at.depth == max_depth ||
        at.memory + OpenNode<B>::most_bytes() > stack_.data() + stack_bytes) {
      edge.effort = {most_effort, most_effort};
    } else if (kept == nullptr && fresh && found == Table::Found::effort &&
               reaches(stored, at.limit)) {
      edge.effort = stored.for_opponent();
    } else if (kept == nullptr) {
      const Child arrival{edge.effort, edge.move, !fresh};
      search(at, expander_.expand(position, at.question, arrival, at.memory), false, edge, result);
    } else {
      search(at, *static_cast<OpenNode<B>*>(std::memcpy(at.memory, kept, kept->bytes())), !fresh,
             edge, result);
    }
  }

  /// Returns true, with the result, if the state is on the path already.
  bool enter_path(const Descent& at, Key key, Result& result) {
    const std::uint64_t name = key.check + 0x9E3779B97F4A7C15 * (2 * at.question.threats +
                                                                 (at.question.full_life ? 1 : 0));
    const std::uint64_t above = at.depth == 0 ? cycle_zones_tried_ : path_[at.depth - 1].trail;
    path_[at.depth] = {key, at.question, name, std::rotl(above, 7) * 5 + name};
    for (int earlier = at.depth - 4; earlier >= 0; earlier -= 2) {
      if (path_[earlier].name != name || path_[earlier].key != key) continue;
      result.zoned = {Proof::outright(endless_winner(at.question)), cycle_zone_};
      result.zoned.proof.finite = false;
      result.assumes = earlier;
      return true;
    }
    return false;
  }

  const OpenNode<B>* find_kept(const PathStep& step) const {
    const auto* kept = static_cast<const OpenNode<B>*>(ring_.find(step.name));
    if (kept == nullptr || kept->name != step.name) return nullptr;
    return kept->assumes == unconditional || kept->trail == step.trail ? kept : nullptr;
  }

  /// Explores the node, and keeps what came of it.
  HWY_INLINE void search(const Descent& at, OpenNode<B>& node, bool must_descend, Child& edge,
                         Result& result) {
    const Effort effort = explore(at, node, must_descend, result);
    if (unwind_to_ == at.depth) unwind_to_ = unconditional;
    const PathStep& step = path_[at.depth];
    if (result.solved) {
      if (!techniques_.all_threat_counts) result.zoned.proof.weaken_to(at.question.threats);
      if (result.assumes < at.depth) return;
      if (result.assumes == at.depth && !result.zoned.zone.within(cycle_zone_))
        return widen_cycles(at.depth, result);
      result.assumes = unconditional;
      memory_.store(step.key, result.zoned);
      memory_.note(at.position, edge.move, result.zoned);
      return;
    }
    edge.effort = effort.for_opponent();
    node.name = step.name;
    node.trail = step.trail;
    ring_.keep(step.name, &node, node.bytes());
    if (node.work >= work_worth_storing) memory_.store(step.key, at.question, effort, node.work);
  }

  /// The repetitions in a proof were given less than its zone, so it is void, and so is all that
  /// rests on a repetition. New trails make the search forget just that.
  void widen_cycles(int depth, Result& result) {
    cycle_zone_ |= result.zoned.zone;
    ++cycle_zones_tried_;
    result.solved = false;
    if (depth > 0) unwind_to_ = 0;
  }

  Effort explore(const Descent& at, OpenNode<B>& node, bool must_descend, Result& result) {
    const Position<B>& position = at.position;
    const std::uint64_t nodes_before = nodes_;
    const bool is_tactical = field_.goal.is_tactical();
    for (bool changed = node.count == 0 || ((node.focused || is_tactical) && node.work == 0);;
         changed = result.solved) {
      if (changed && node.lost(field_, knowledge_, position, at.question)) {
        result = {{node.loss, node.zone}, node.assumes, true};
        return {};
      }
      if (changed && node.focused) node.focus();
      if (changed && is_tactical) node.enlist(node.has_null ? node.must_play : node.zone);
      const float work = node.work + static_cast<float>(nodes_ - nodes_before);
      if (work >= (is_tactical ? work_worth_judging_a_tactic : work_worth_judging) &&
          !node.has_handicaps && context_.second_opinion != nullptr)
        expander_.handicap(position, at.question, node);
      ChildChoice selection(node.children());
      // A win that has cost much already is seldom as near as it looks.
      const Effort effort{std::max(selection.effort.to_win, work), selection.effort.to_lose};
      const bool over_limit = !std::exchange(must_descend, false) && reaches(effort, at.limit);
      if (over_limit || stopped_ || unwind_to_ <= at.depth) {
        result.solved = false;
        node.work = work;
        return effort;
      }
      avoid_others(at, node, selection);

      Child& child = *selection.best;
      const int move = child.move;
      Position<B> next = position;
      const B captured = next.play(field_, move);
      Effort limit =
          selection.child_limit(at.limit, techniques_.wide_thresholds ? wide_slack : 1.01F);
      const bool shared = context_.shared;
      if (shared) busy(at.depth, move).fetch_add(1, std::memory_order_relaxed);
      const bool spends = move == position.ko;
      const Question question =
          question_after(position.mover, position.banned(), at.question, move == pass_move, spends);
      std::byte* const below = at.memory + (node.bytes() + alignof(OpenNode<B>) - 1) /
                                               alignof(OpenNode<B>) * alignof(OpenNode<B>);
      const float handicap = power_of_two(child.handicap);
      limit.to_lose /= handicap;
      child.effort.to_win /= handicap;
      visit({next, question, limit, at.depth + 1, node.last_answer, below}, child, result);
      child.effort.to_win = std::min(child.effort.to_win * handicap, most_effort);
      if (shared) busy(at.depth, move).fetch_sub(1, std::memory_order_relaxed);
      if (!result.solved) continue;

      Proof& proof = result.zoned.proof;
      if (spends) proof.refund_threat(position.mover);
      if (proof.winner == position.mover) {
        knowledge_.lift(position, move, captured, next, result.zoned);
        return {};
      }
      // A pass that costs the threats is a null move only if it would lose with them too.
      const bool needs_forfeit =
          move == pass_move && question != at.question && !proof.answers(at.question);
      if (needs_forfeit) proof.limit = -max_threats;
      // To bring a lone target back is never as good as no move.
      if (is_tactical) result.zoned.zone |= position.targets - position.defenders;
      node.assumes = std::min(node.assumes, result.assumes);
      node.refute(field_, &child, captured, !needs_forfeit && !spends && !next.banned(),
                  result.zoned);
    }
  }

  HWY_INLINE void avoid_others(const Descent& at, OpenNode<B>& node, ChildChoice& selection) {
    // Threads part only where all the moves will probably have to be refuted.
    if (context_.shared && selection.effort.to_lose <= selection.effort.to_win) {
      selection.avoid(node.children(), [&](const Child& child) {
        return busy(at.depth, child.move).load(std::memory_order_relaxed) != 0;
      });
    }
  }

  std::atomic<std::uint8_t>& busy(int depth, int move) {
    return context_
        .busy[(path_[depth].name + static_cast<std::uint64_t>(move)) % context_.busy.size()];
  }

  void report() {
    const auto nodes = static_cast<std::uint32_t>(nodes_ - std::exchange(reported_, nodes_));
    stopped_ = !monitor_->progress(nodes, memory_.take_places()) || stopped_;
  }

  void check_in(int depth) {
    report();
    if (!context_.shared) return;
    memory_.exchange();
    if (unwind_to_ != unconditional) return;
    // Another thread may have solved a node of this path.
    Table::Entry entry;
    for (int level = 0; level < depth; ++level) {
      if (context_.table.find(path_[level].key, path_[level].question, entry) ==
          Table::Found::proof) {
        unwind_to_ = level;
        return;
      }
    }
  }

  SearchContext& context_;
  Techniques techniques_;
  const Field<B>& field_;
  Expander<B>& expander_;
  Knowledge<B> knowledge_;
  Monitor* monitor_ = nullptr;
  std::uint64_t nodes_ = 0;
  std::uint64_t reported_ = 0;
  int unwind_to_ = unconditional;
  bool stopped_ = false;
  /// The zone of a repetition. It must hold that of the proof which the repetition assumes.
  B cycle_zone_;
  std::uint64_t cycle_zones_tried_ = 0;
  Uninitialised<PathStep, max_depth + 1> path_;
  alignas(64) std::array<std::byte, stack_bytes> stack_;
  Memory<B> memory_;
  Ring ring_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
