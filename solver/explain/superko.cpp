#include "solver/explain/superko.h"

#include <algorithm>
#include <utility>

#include "solver/evaluate.h"
#include "solver/explain/grader.h"
#include "solver/explain/main_line.h"

namespace tsumego::superko {
namespace {

/// The game without history in which nobody ever holds a threat, and so no value is a ko.
class WithoutThreats final : public Prover {
 public:
  explicit WithoutThreats(Prover& prover) : prover_(prover) {}

  const Task& task() const override { return prover_.task(); }
  std::optional<Decision> prove(const Situation& situation, Question question) override {
    return coarse(prover_.prove(situation, plain(question)), question);
  }
  std::optional<Decision> recall(const Situation& situation, Question question) override {
    return coarse(prover_.recall(situation, plain(question)), question);
  }
  std::vector<Move> candidates(const Situation& situation, Question question) override {
    return prover_.candidates(situation, plain(question));
  }
  std::uint64_t nodes() const override { return prover_.nodes(); }
  void allow_nodes(std::uint64_t more) override { prover_.allow_nodes(more); }

 private:
  static Question plain(Question question) { return {0, question.full_life}; }
  static std::optional<Decision> coarse(std::optional<Decision> decision, Question question) {
    if (!decision) return decision;
    decision->bounds = {};
    if (decision->winner == Side::defender) {
      decision->bounds.least = question.full_life ? Value::alive() : Value::seki();
    } else {
      decision->bounds.most = question.full_life ? Value::seki() : Value::dead();
    }
    return decision;
  }

  Prover& prover_;
};

class SuperkoExplainer {
 public:
  SuperkoExplainer(Search& search, const Course& course, Value value, Explanation& result)
      : search_(search),
        sketcher_(search.guide()),
        course_(course),
        value_(value),
        result_(result) {}

  void explain(Detail detail) {
    if (course_.passes == 2 || course_.now.targets.empty()) return;
    const bool has_answer = !loses_outright(mover(course_), value_);
    if (has_answer) result_.best = result_.line = {keeping_move()};

    Explanation sketch;
    if (sketcher_agrees(course_)) sketch = tsumego::explain(sketcher_, course_.now, value_, detail);
    if (!sketch.complete) throw OutOfTime();
    if (value_ == Value::seki()) result_.by = sketch.by.value_or(Survival::repetition);
    if (has_answer) tell_answer(sketch);
    if (detail.all_moves) grade_moves(sketch.delays);
    if (detail.tree) tell_tree(std::move(sketch.tree));
  }

 private:
  Side mover(const Course& course) const { return search_.task().side(course.now.mover); }
  bool sketcher_agrees(const Course& course) {
    return !course.now.targets.empty() && evaluate(sketcher_, course.now) == Bounds{value_, value_};
  }
  bool keeps(const Course& course, Move move) {
    return search_.allows(course, move) &&
           search_.secures(search_.after(course, move), mover(course), value_);
  }

  Move keeping_move() {
    for (const Move move : search_.moves(course_, goal(mover(course_), value_).full_life)) {
      if (keeps(course_, move)) return move;
    }
    return Move::pass();
  }

  /// A move elsewhere is no pass: it can't end play, and no earlier position comes back after it.
  bool may_play_elsewhere() {
    const Course later = search_.start(search_.task().after(course_.now, Move::pass()));
    return search_.secures(later, mover(course_), value_);
  }

  void tell_answer(const Explanation& sketch) {
    const bool sketched = !sketch.best.empty() && keeps(course_, sketch.best.front());
    if (sketched) result_.best = result_.line = {sketch.best.front()};
    result_.settled = (sketch.settled || sketch.best.empty()) && may_play_elsewhere();

    Course course = search_.after(course_, result_.best.front());
    std::vector<Move> rest;
    if (sketched && !sketch.line.empty()) {
      rest.assign(sketch.line.begin() + 1, sketch.line.end());
    } else if (!result_.settled && sketcher_agrees(course)) {
      Grader grader(sketcher_);
      rest = continuation(grader, course.now, value_).moves;
    }
    std::vector<Move> line = result_.line;
    for (const Move move : rest) {
      if (!keeps(course, move)) break;
      line.push_back(move);
      // A line ends with a move that does something for the side that has something to keep.
      if (!move.is_pass() && !loses_outright(mover(course), value_)) result_.line = line;
      course = search_.after(course, move);
    }
  }

  void grade_moves(const std::vector<Move>& delays) {
    std::vector<Move> moves = search_.moves(course_, false);
    std::ranges::sort(moves);
    // The pass sorts first, and is listed last.
    std::rotate(moves.begin(), moves.begin() + 1, moves.end());
    for (const Move move : moves) {
      const Value value = search_.value(search_.after(course_, move));
      result_.moves.push_back({move, value});
      if (value != value_ || result_.best.empty() || move == result_.best.front()) continue;
      if (move.is_pass()) continue;
      const bool delays_only = std::ranges::find(delays, move) != delays.end();
      (delays_only ? result_.delays : result_.best).push_back(move);
    }
    result_.best.insert(result_.best.end(), result_.delays.begin(), result_.delays.end());
  }

  void keep_proved(const Course& course, std::vector<Variation>& variations) {
    std::vector<Variation> proved;
    for (Variation& variation : variations) {
      if (!search_.allows(course, variation.move)) continue;
      const Course next = search_.after(course, variation.move);
      if (search_.value(next) != variation.value) continue;
      keep_proved(next, variation.children);
      proved.push_back(std::move(variation));
    }
    variations = std::move(proved);
  }

  void tell_tree(std::vector<Variation> tree) {
    keep_proved(course_, tree);
    if (!result_.line.empty() && (tree.empty() || tree.front().move != result_.line.front())) {
      std::vector<Variation> main;
      std::vector<Variation>* end = &main;
      for (const Move move : result_.line) {
        end->push_back({move, value_, true, {}});
        end = &end->back().children;
      }
      std::erase_if(tree, [&](const Variation& other) { return other.move == main.front().move; });
      tree.insert(tree.begin(), std::move(main.front()));
    }
    result_.tree = std::move(tree);
  }

  Search& search_;
  WithoutThreats sketcher_;
  const Course& course_;
  Value value_;
  Explanation& result_;
};

}  // namespace

Explanation explain(Search& search, const Course& course, Value value, Detail detail) {
  Explanation result;
  try {
    SuperkoExplainer(search, course, value, result).explain(detail);
  } catch (const OutOfTime&) {
    result.complete = false;
  }
  return result;
}

}  // namespace tsumego::superko
