#include "solver/explain/intuition.h"

#include "solver/reader/tree.h"

namespace tsumego {

Intuition::Intuition(const Task& task) : task_(task) {}
Intuition::~Intuition() = default;

FirstLook Intuition::look(const Situation& situation, Question question) {
  if (!cursor_) {
    if (task_.goal.is_tactical() || !ReadingTree::can_read(task_)) return {};
    cursor_ = vector_targets().front()->cursor(
        task_, Symmetry::upright(task_.start.board, task_.defender));
  }
  cursor_->start_at(situation, question);
  return first_look_at(*cursor_);
}

}  // namespace tsumego
