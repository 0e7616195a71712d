#pragma once

#include "solver/search/cursor.h"
#include "solver/search/vector/equal_moves.h"
#include "solver/search/vector/features.h"
#include "solver/search/vector/knowledge.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

template <class B>
class WindowCursor final : public BoardCursor {
 public:
  WindowCursor(const Task& task, Symmetry view)
      : field_(task, view), knowledge_(field_, techniques_), features_(task, field_) {}

  void start_at(const Situation& situation, Question question) override {
    start_ = {field_, situation};
    first_question_ = field_.goal.asked(question);
    rewind();
  }
  void rewind() override {
    position_ = start_;
    question_ = first_question_;
  }
  void play(int move) override {
    question_ = question_after(position_.mover, position_.banned(), question_, move == pass_move,
                               move == position_.ko);
    position_.play(field_, move);
  }

  Side mover() const override { return position_.mover; }
  std::uint64_t name() const override {
    return position_.key().check + 0x9E3779B97F4A7C15 * question_.threats;
  }
  std::optional<Side> winner() const override {
    ZonedProof<B> zoned;
    if (!knowledge_.decide(position_, Scrutiny::both_sides, zoned)) return std::nullopt;
    return zoned.proof.winner;
  }

  void describe(Graph& graph, CellMoves& moves) override {
    chains_.find(field_, position_, Scene<B>::surroundings(field_, position_));
    features_.describe(position_, chains_, question_, graph);
    B open = chains_.legal() - position_.barred(field_);
    if (position_.banned() && !holds_threat(position_.mover, question_))
      open -= B::at(position_.ko);
    if (field_.goal.is_tactical()) {
      set_tactic_apart(std::span(graph.cells).first(graph.cell_count));
    } else {
      drop_equal_moves(field_, position_, question_, open);
    }
    moves[0] = no_move;
    moves[Graph::pass_cell] =
        pass_matters(position_.mover, position_.banned(), question_) ? pass_move : no_move;
    const auto words = open.words();
    for (int cell = Graph::pass_cell + 1; cell < graph.cell_count; ++cell) {
      const int point = features_.point(cell);
      moves[cell] = ((words[point >> 6] >> (point & 63)) & 1U) != 0 ? point : no_move;
    }
  }
  Move on_board(int move) const override { return field_.move(move); }

 private:
  /// Nobody asks for the zones.
  Techniques techniques_{.zones = false};
  Field<B> field_;
  Knowledge<B> knowledge_;
  Features<B> features_;
  Chains<B> chains_;
  Position<B> start_;
  Position<B> position_;
  Question first_question_;
  Question question_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
