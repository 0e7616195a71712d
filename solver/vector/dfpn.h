#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <utility>

#include "solver/search/ring.h"
#include "solver/search/searcher.h"
#include "solver/vector/equal_moves.h"
#include "solver/vector/node.h"
#include "solver/vector/ordering.h"
#include "solver/vector/zone_cache.h"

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
  Dfpn(SearchContext& context, const Field<B>& field)
      : context_(context),
        field_(field),
        knowledge_(field, context.techniques),
        packer_(field.region),
        ordering_(context, field) {}

  /// False if the monitor stopped it.
  bool solve(const Position<B>& position, Question question, Monitor& monitor, Finding<B>& finding) {
    if (recall(position, question, finding)) return true;
    monitor_ = &monitor;
    stopped_ = false;
    Result result;
    Child root;
    do {
      visit(position, question, {endless_effort, endless_effort}, 0, root, stack_.data(), result);
    } while (!result.solved && !stopped_);
    report();
    finding = result.finding;
    return result.solved;
  }

  bool recall(const Position<B>& position, Question question, Finding<B>& finding) {
    if (knowledge_.decide(position, true, finding)) return true;
    Table::Entry entry;
    if (context_.table.find(position.key(), question, entry) != Table::Found::proof) return false;
    finding = {entry.proof, packer_.unpack(entry.zone)};
    return true;
  }

  /// Valid until the next call.
  Node<B>& expand_root(const Position<B>& position, Question question) {
    return expand(position, question, false, stack_.data());
  }
  void describe(const Position<B>& position, Question question, Graph& graph) {
    chains_.find(field_, position);
    ordering_.features().describe(position, chains_, question, graph);
  }
  int point_of_cell(int cell) { return ordering_.features().point(cell); }

 private:
  static constexpr float endless_effort = 1e30F;
  static constexpr float most_effort = 1e24F;
  static constexpr int max_depth = B::capacity <= 256 ? 400 : 250;
  static constexpr std::size_t stack_bytes = std::size_t{1} << 20U;
  static constexpr std::size_t largest_node = sizeof(Node<B>) + (B::capacity + 2) * sizeof(Child);
  static constexpr std::uint32_t nodes_per_report = 32;
  /// Smaller subtrees are cheaper to search again than to give a place in the table.
  static constexpr float work_worth_storing = 16;

  struct Step {
    Key key;
    Question question;
    /// Hashes of both, and of the whole path up to here.
    std::uint64_t name;
    std::uint64_t trail;
  };
  struct Result {
    Finding<B> finding;
    int assumes = unconditional;
    bool solved = false;
  };
  struct Choice {
    Child* best;
    float second;
    Effort effort;
  };

  /// Searches until the node is solved or its effort reaches `limit`. `edge` is the move that led
  /// here, and takes the new effort.
  void visit(const Position<B>& position, Question question, Effort limit, int depth, Child& edge,
             std::byte* memory, Result& result) {
    const Key key = position.key();
    context_.table.prefetch(key);
    if (++unreported_nodes_ >= nodes_per_report) check_in(depth);
    const bool fresh = !edge.visited;
    edge.visited = true;
    result.solved = true;
    result.assumes = unconditional;
    if (fresh && knowledge_.decide(position, false, result.finding)) return;
    Table::Entry entry;
    const Table::Found found = context_.table.find(key, question, entry);
    if (found == Table::Found::proof) {
      result.finding = {entry.proof, packer_.unpack(entry.zone)};
      return;
    }
    const int last_move = static_cast<int>(edge.move);
    if (context_.techniques.zone_reuse && zones_.find(position, last_move, question, result.finding)) return;
    if (fresh && question.full_life && position.mover == Side::defender &&
        knowledge_.decide(position, true, result.finding)) {
      return;
    }
    const std::uint64_t name = key.check + 0x9E3779B97F4A7C15 * (2 * question.threats + (question.full_life ? 1 : 0));
    path_[depth] = {key, question, name, depth == 0 ? name : std::rotl(path_[depth - 1].trail, 7) * 5 + name};
    if (repeats(depth, result)) return;

    result.solved = false;
    if (depth == max_depth || memory + largest_node > stack_.data() + stack_bytes) {
      edge.effort = {most_effort, most_effort};
      return;
    }
    const auto* kept = static_cast<const Node<B>*>(ring_.find(name));
    if (kept != nullptr && (kept->name != name || (kept->assumes != unconditional && kept->trail != path_[depth].trail))) {
      kept = nullptr;
    }
    if (kept == nullptr && fresh && found == Table::Found::effort && reaches(entry.effort, limit)) {
      edge.effort = entry.effort.for_opponent();
      return;
    }
    if (kept == nullptr && context_.techniques.simulation && simulate(position, question, hint_, result.finding)) {
      result.solved = true;
      unreported_places_ += context_.table.store(key, result.finding.proof, packer_.pack(result.finding.zone)) ? 1 : 0;
      return;
    }
    if (kept != nullptr) std::memcpy(memory, kept, kept->bytes());
    Node<B>& node = kept != nullptr ? *reinterpret_cast<Node<B>*>(memory) : expand(position, question, context_.techniques.equal_moves, memory);
    const std::uint64_t nodes_before = nodes_ + unreported_nodes_;
    const Effort effort = explore(position, question, limit, depth, kept != nullptr && !fresh, node, result);
    if (unwind_to_ == depth) unwind_to_ = unconditional;

    if (result.solved) {
      if (!context_.techniques.all_threat_counts) result.finding.proof.weaken_to(question.threats);
      if (result.assumes < depth) return;
      result.assumes = unconditional;
      unreported_places_ += context_.table.store(key, result.finding.proof, packer_.pack(result.finding.zone)) ? 1 : 0;
      if (context_.techniques.zone_reuse) zones_.store(position, last_move, result.finding);
      return;
    }
    node.work += static_cast<float>(nodes_ + unreported_nodes_ - nodes_before);
    edge.effort = effort.for_opponent();
    node.name = name;
    node.trail = path_[depth].trail;
    ring_.keep(name, &node, node.bytes());
    if (node.work >= g_tune[6]) {
      unreported_places_ += context_.table.store(key, question, effort, node.work) ? 1 : 0;
    }
  }

  bool repeats(int depth, Result& result) const {
    for (int earlier = depth - 4; earlier >= 0; earlier -= 2) {
      if (path_[earlier].name != path_[depth].name || path_[earlier].key != path_[depth].key) continue;
      result.finding = {Proof::outright(endless_winner(path_[depth].question)), field_.region};
      result.finding.proof.finite = false;
      result.assumes = earlier;
      return true;
    }
    return false;
  }

  Node<B>& expand(const Position<B>& position, Question question, bool merge_equals, std::byte* memory) {
    chains_.find(field_, position);
    Node<B>& node = *new (memory) Node<B>;
    node.open = chains_.legal();
    node.suicides = position.empty(field_) - node.open;
    if (position.banned() && !holds_threat(position.mover, question)) node.open -= B::at(position.ko);
    for (const Side side : {Side::attacker, Side::defender}) {
      const B plain = merge_equals ? plain_liberties(field_, position, side) : B();
      if (plain.none()) continue;
      node.equals |= plain;
      node.open -= plain - plain.lowest();
    }
    node.must_play = field_.region;
    node.loss = Proof::outright(opponent(position.mover));
    node.pass_open = pass_matters(position.mover, position.banned(), question);
    node.count = ordering_.rate(position, chains_, question, node.open, node.pass_open, node.begin());
    return node;
  }

  Effort explore(const Position<B>& position, Question question, Effort limit, int depth,
                 bool must_descend, Node<B>& node, Result& result) {
    std::byte* const below = reinterpret_cast<std::byte*>(&node) + (node.bytes() + 31) / 32 * 32;
    for (bool changed = node.count == 0;;) {
      if (changed && node.lost(field_, knowledge_, position, question)) {
        result = {{node.loss, node.zone}, node.assumes, true};
        return {};
      }
      Choice choice = choose(node);
      if ((!std::exchange(must_descend, false) && reaches(choice.effort, limit)) || stopped_ || unwind_to_ <= depth) {
        result.solved = false;
        return choice.effort;
      }
      if (context_.techniques.look_ahead && !node.probed && choice.effort.to_win >= g_tune[15] && choice.effort.to_lose >= g_tune[17]) {
        if (Child* known = probe(position, question, node, choice.effort.to_win * g_tune[16])) choice.best = known;
        else node.probed = true;
      }
      const bool shared = context_.shared;
      if (shared) avoid_busy(node, depth, choice);
      Child& child = *choice.best;
      const int move = static_cast<int>(child.move);

      // The 1 + epsilon rule (Pawlewicz and Lew, 2006).
      const float slack = context_.techniques.wide_thresholds ? g_tune[4] : 1.01F;
      const Effort child_limit{
          std::max(limit.to_lose - choice.effort.to_lose + child.effort.to_lose, child.effort.to_lose * 1.001F),
          std::max(std::min(limit.to_win, choice.second * slack), child.effort.to_win * 1.001F)};
      Position<B> next = position;
      const B captured = next.play(field_, move);
      const bool spends = move == position.ko;
      const bool forfeits = forfeits_threats(position, question, move);
      const Question asked = question_after(position, question, move);

      if (shared) busy(depth, move).fetch_add(1, std::memory_order_relaxed);
      hint_ = node.last_answer;
      visit(next, asked, child_limit, depth + 1, child, below, result);
      if (shared) busy(depth, move).fetch_sub(1, std::memory_order_relaxed);
      changed = result.solved;
      if (!changed) continue;

      Proof& proof = result.finding.proof;
      if (spends) proof.refund_threat(position.mover);
      if (proof.winner == position.mover) {
        lift(position, move, captured, next, result.finding);
        return {};
      }
      // A pass that costs the threats is a null move only if it would lose with them too.
      const bool needs_forfeit = forfeits && !proof.answers(question);
      if (needs_forfeit) proof.limit = -max_threats;
      node.last_answer = proof.move;
      node.assumes = std::min(node.assumes, result.assumes);
      node.refute(field_, &child, captured, !needs_forfeit && !spends && !next.banned(), result.finding);
    }
  }

  /// Turns the mover's win after a move into his win before it.
  void lift(const Position<B>& position, int move, const B& captured, const Position<B>& next, Finding<B>& finding) const {
    finding.proof.move = static_cast<std::uint16_t>(move);
    finding.proof.size += 1;
    if (move == pass_move) return;
    const B zone = knowledge_.close(next, position.mover, finding.zone | footprint(field_, move, captured));
    finding.zone = knowledge_.close(position, position.mover, zone);
  }

  bool simulate(const Position<B>& position, Question question, int move, Finding<B>& finding) {
    if (move >= pass_move || move == position.ko || !position.empty(field_).has(move)) return false;
    Position<B> next = position;
    const B captured = next.play(field_, move);
    const B stone = B::at(move);
    if (!stone.meets(next.safe) && !stone.flooded(next.stones(position.mover)).beside().meets(next.empty(field_))) return false;
    Table::Entry entry;
    if (context_.table.find(next.key(), question, entry) == Table::Found::proof) {
      finding = {entry.proof, packer_.unpack(entry.zone)};
      if (finding.proof.size > g_tune[20]) return false;
    } else if (!knowledge_.decide(next, false, finding) && !(context_.techniques.zone_reuse && zones_.find(next, move, question, finding))) {
      return false;
    }
    if (finding.proof.winner != position.mover) return false;
    lift(position, move, captured, next, finding);
    return true;
  }

  /// A move that is known to win already, by the table or by static knowledge.
  Child* probe(const Position<B>& position, Question question, Node<B>& node, float most) {
    for (Child& child : node) {
      if (child.effort.to_win > most) continue;
      Position<B> next = position;
      next.play(field_, child.move);
      const Question asked = question_after(position, question, child.move);
      Table::Entry entry;
      Finding<B> finding;
      if (context_.table.find(next.key(), asked, entry) == Table::Found::proof) {
        if (entry.proof.winner == position.mover) return &child;
      } else if (g_tune[18] && zones_.find(next, child.move, asked, finding) && finding.proof.winner == position.mover) {
        return &child;
      } else if (g_tune[19] && !child.visited && knowledge_.decide(next, false, finding) && finding.proof.winner == position.mover) {
        return &child;
      }
    }
    return nullptr;
  }

  static HWY_INLINE bool reaches(Effort effort, Effort limit) {
    return effort.to_win >= limit.to_win || effort.to_lose >= limit.to_lose;
  }

  static HWY_INLINE Choice choose(Node<B>& node) {
    Choice choice{node.begin(), endless_effort, {endless_effort, 0}};
    float hardest = 0;
    for (Child& child : node) {
      const float to_win = child.effort.to_win;
      choice.second = std::min(choice.second, std::max(choice.effort.to_win, to_win));
      choice.best = to_win < choice.effort.to_win ? &child : choice.best;
      choice.effort.to_win = std::min(choice.effort.to_win, to_win);
      choice.effort.to_lose += child.effort.to_lose;
      hardest = std::max(hardest, child.effort.to_lose);
    }
    choice.effort.to_lose = std::min(hardest + (choice.effort.to_lose - hardest) * g_tune[7], most_effort);
    return choice;
  }

  std::atomic<std::uint8_t>& busy(int depth, int move) {
    return context_.busy[(path_[depth].key.check + 61U * move) % context_.busy.size()];
  }

  /// Where all the moves will probably have to be refuted, a move that another thread is on gets a
  /// virtual proof number, which sends this thread to the next one.
  void avoid_busy(Node<B>& node, int depth, Choice& choice) {
    const auto taken = [&](const Child& child) {
      return busy(depth, static_cast<int>(child.move)).load(std::memory_order_relaxed) != 0;
    };
    if (choice.effort.to_lose > g_tune[5] * choice.effort.to_win || !taken(*choice.best)) return;
    Child* best = nullptr;
    float second = endless_effort;
    for (Child& child : node) {
      if (taken(child)) continue;
      if (best != nullptr) second = std::min(second, std::max(best->effort.to_win, child.effort.to_win));
      if (best == nullptr || child.effort.to_win < best->effort.to_win) best = &child;
    }
    if (best == nullptr) return;
    choice.best = best;
    choice.second = second;
  }

  void report() {
    stopped_ = !monitor_->progress(unreported_nodes_, unreported_places_) || stopped_;
    nodes_ += unreported_nodes_;
    unreported_nodes_ = unreported_places_ = 0;
  }

  void check_in(int depth) {
    report();
    if (!context_.shared || unwind_to_ != unconditional) return;
    // Another thread may have solved a node of this path.
    Table::Entry entry;
    for (int level = 0; level < depth; ++level) {
      if (context_.table.find(path_[level].key, path_[level].question, entry) == Table::Found::proof) {
        unwind_to_ = level;
        return;
      }
    }
  }

  SearchContext& context_;
  const Field<B>& field_;
  Knowledge<B> knowledge_;
  ZonePacker<B> packer_;
  Monitor* monitor_ = nullptr;
  std::uint64_t nodes_ = 0;
  std::uint32_t unreported_nodes_ = 0;
  std::uint32_t unreported_places_ = 0;
  int unwind_to_ = unconditional;
  bool stopped_ = false;
  int hint_ = no_move;
  Ordering<B> ordering_;
  Uninitialised<Step, max_depth + 1> path_;
  Chains<B> chains_;
  alignas(64) std::array<std::byte, stack_bytes> stack_;
  ZoneCache<B> zones_;
  Ring ring_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
