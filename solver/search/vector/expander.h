#pragma once

#include <cstddef>
#include <new>

#include "solver/search/selection.h"
#include "solver/search/vector/equal_moves.h"
#include "solver/search/vector/node.h"
#include "solver/search/vector/ordering.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// Turns a position into a node with its moves.
template <class B>
class Expander {
 public:
  Expander(const SearchContext& context, const Field<B>& field)
      : techniques_(context.techniques), field_(field), ordering_(context, field) {}

  /// Builds the node in `memory`, which has room for Node::most_bytes. `edge` is the move that led
  /// to the position, with the effort that was expected of it.
  OpenNode<B>& expand(const Position<B>& position, Question question, const Child& edge,
                      std::byte* memory) {
    if (field_.goal.is_tactical()) [[unlikely]] {
      OpenNode<B>& node = list_moves(position, question, false, memory);
      rate(position, question, node);
      if (techniques_.zone_first && edge.move == pass_move)
        node.focused = looks_lost(ChildChoice(node.children()).effort, 1);
      return node;
    }
    OpenNode<B>& node = list_moves(position, question, techniques_.equal_moves, memory);
    const Effort expected = edge.effort.for_opponent();
    const bool plain = techniques_.plain_losses && !edge.visited &&
                       expected.to_lose < most_for_plain_loss && looks_lost(expected, 4);
    if (plain) {
      // All moves are to be refuted, so their order isn't worth the network's time.
      const Effort each{expected.to_win, expected.to_lose / 16};
      Child* next = node.begin();
      if (node.pass_open) *next++ = {each, pass_move};
      node.open.for_each([&](std::uint16_t point) { *next++ = {each, point}; });
      node.count = static_cast<int>(next - node.begin());
    } else {
      rate(position, question, node);
    }
    if (!techniques_.zone_first) return node;
    if (plain) {
      node.focused = node.pass_open || edge.move == pass_move;
    } else if (edge.move == pass_move) {
      // Else the loser tries all useless moves in all orders, while the winner passes.
      node.focused = looks_lost(ChildChoice(node.children()).effort, 1);
    } else if (node.pass_open && position.mover == Side::defender) {
      node.focused = looks_lost(ChildChoice(node.children()).effort, 64);
    }
    return node;
  }

  void handicap(const Position<B>& position, Question question, OpenNode<B>& node) {
    find_chains(position);
    ordering_.handicap(position, chains_, question, node.children());
    node.has_handicaps = true;
  }

  /// A node with every move, outside any search. It is valid until the next call.
  OpenNode<B>& all_moves(const Position<B>& position, Question question) {
    OpenNode<B>& node = list_moves(position, question, false, spare_.data());
    rate(position, question, node);
    // However hopeless the moves of the fight look, they come before those far away.
    node.enlist(field_.region, {most_effort, 1});
    return node;
  }

  /// The features know the point of each cell afterwards.
  const Features<B>& describe(const Position<B>& position, Question question, Graph& graph) {
    find_chains(position);
    ordering_.features().describe(position, chains_, question, graph);
    return ordering_.features();
  }

 private:
  static constexpr float most_for_plain_loss = 48;

  static bool looks_lost(Effort effort, float odds) {
    return effort.to_lose * odds < effort.to_win;
  }

  void find_chains(const Position<B>& position) {
    chains_.find(field_, position, Scene<B>::surroundings(field_, position));
  }

  /// A node that has no children yet.
  OpenNode<B>& list_moves(const Position<B>& position, Question question, bool merge_equals,
                          std::byte* memory) {
    find_chains(position);
    OpenNode<B>& node = *new (memory) OpenNode<B>;
    node.open = chains_.legal();
    node.suicides = position.empty(field_) - node.open;
    node.open -= position.barred(field_);
    if (position.banned() && !holds_threat(position.mover, question))
      node.open -= B::at(position.ko);
    if (merge_equals) node.equals = drop_equal_moves(field_, position, question, node.open);
    node.must_play = field_.region;
    node.loss = Proof::outright(opponent(position.mover));
    node.pass_open = pass_matters(position.mover, position.banned(), question);
    return node;
  }

  void rate(const Position<B>& position, Question question, OpenNode<B>& node) {
    node.count =
        ordering_.rate(position, chains_, question, node.open, node.pass_open, node.begin());
  }

  Techniques techniques_;
  const Field<B>& field_;
  Ordering<B> ordering_;
  alignas(64) std::array<std::byte, OpenNode<B>::most_bytes()> spare_;
  Chains<B> chains_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
