#include "report/figures/captions.h"

#include "problems/point_names.h"
#include "problems/text.h"
#include "report/wording.h"
#include "solver/explain/ko.h"

namespace tsumego {
namespace {

std::string name_of(Color color) { return std::string(color_name(color)); }

}  // namespace

std::string goal_caption(const Task& task, Value value, bool settled) {
  const Color mover = task.start.mover;
  const bool defends = mover == task.defender;
  if (settled || value != (defends ? Value::alive() : Value::dead())) {
    return name_of(mover) + " to play.";
  }
  return name_of(mover) + (defends ? " to live." : " to kill.");
}

std::string value_caption(const Task& task, Value value) {
  if (value.outcome() != Outcome::ko) return value_text(value, task.defender) + '.';
  return "Ko, for which " + name_of(task.color(value.needs())) + " needs threats.";
}

std::string result_caption(Grader& grader, const Situation& end, Value value) {
  if (value.outcome() == Outcome::seki) {
    const Survival by = tell_survival(grader, continuation(grader, end, value));
    return value_text(value, grader.task().defender, by) + '.';
  }
  if (value.outcome() == Outcome::ko) {
    if (const std::optional<KoStory> ko = tell_ko(grader, end, value)) {
      std::string kind(ko_kind_name(ko->kind));
      kind.front() = to_upper(kind.front());
      return kind + " ko: " + name_of(ko->takes_first) + " takes first.";
    }
  }
  return value_caption(grader.task(), value);
}

bool is_same_result(Value a, Value b) {
  return a.outcome() == b.outcome() && (a.outcome() != Outcome::ko || a.needs() == b.needs());
}

}  // namespace tsumego
