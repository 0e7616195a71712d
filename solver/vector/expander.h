#pragma once

#include <cstddef>
#include <new>

#include "solver/vector/equal_moves.h"
#include "solver/vector/node.h"
#include "solver/vector/ordering.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// Turns a position into a node with its moves.
template <class B>
class Expander {
 public:
  Expander(const SearchContext& context, const Field<B>& field)
      : field_(field), ordering_(context, field) {}

  /// Builds the node in `memory`, which has room for Node::most_bytes.
  Node<B>& expand(const Position<B>& position, Question question, bool merge_equals,
                  std::byte* memory) {
    chains_.find(field_, position);
    Node<B>& node = *new (memory) Node<B>;
    node.open = chains_.legal();
    node.suicides = position.empty(field_) - node.open;
    if (position.banned() && !holds_threat(position.mover, question))
      node.open -= B::at(position.ko);
    for (const Side side : {Side::attacker, Side::defender}) {
      const B plain = merge_equals ? plain_liberties(field_, position, side) : B();
      if (plain.none()) continue;
      node.equals |= plain;
      node.open -= plain - plain.lowest();
    }
    node.must_play = field_.region;
    node.loss = Proof::outright(opponent(position.mover));
    node.pass_open = pass_matters(position.mover, position.banned(), question);
    node.count =
        ordering_.rate(position, chains_, question, node.open, node.pass_open, node.begin());
    return node;
  }

  /// A node with every move, outside any search. It is valid until the next call.
  Node<B>& all_moves(const Position<B>& position, Question question) {
    return expand(position, question, false, spare_.data());
  }

  /// The features know the point of each cell afterwards.
  const Features<B>& describe(const Position<B>& position, Question question, Graph& graph) {
    chains_.find(field_, position);
    ordering_.features().describe(position, chains_, question, graph);
    return ordering_.features();
  }

 private:
  const Field<B>& field_;
  Ordering<B> ordering_;
  alignas(64) std::array<std::byte, Node<B>::most_bytes()> spare_;
  Chains<B> chains_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
