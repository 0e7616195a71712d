#include "app/report/figures/answer_key.h"

#include <algorithm>
#include <deque>

#include "app/report/figures/captions.h"
#include "solver/explain/main_line.h"

namespace tsumego {
namespace {

using diagrams::Line;
using diagrams::LineKind;
using diagrams::Merit;
using verify::Step;

/// The stations of a line, from the problem's position on.
using Route = std::vector<Station>;

/// A move with which a line may leave one that is drawn.
struct Fork {
  Route route;
  Move move;
};

class KeyWriter {
 public:
  KeyWriter(Examiner& examiner, const diagrams::Selection& selection, diagrams::Study& study)
      : examiner_(examiner), author_(examiner.author()), selection_(selection), study_(study) {}

  void write(const Explanation& solved) {
    const Station& start = examiner_.start();
    read_backwards(start);
    const bool needs_move = examiner_.needs_move(start);
    study_.goal = goal_caption(examiner_.task(), start.value, needs_move);
    const bool is_hopeless = loses_outright(examiner_.student(), start.value);
    const bool has_solution = needs_move || start.value.outcome() == Outcome::ko;
    if (has_solution) {
      add_solution(solved.line);
      add_authors_lines();
    } else {
      if (start.claim() == Claim::right && !author_.book.goal.status && !author_.is_at_fault({}))
        throw Dispute{};
      study_.lines = {proved_line(examiner_.task(), LineKind::solution, {}, start.value)};
      study_.lines.front().caption =
          (is_hopeless ? "No move works. " : "No move is needed. ") + examiner_.caption(start);
    }

    const bool has_gaps = (needs_move || is_hopeless) &&
                          (has_room(LineKind::variation) || has_room(LineKind::failure));
    if (!has_gaps && !selection_.map) return;
    const bool is_best = main_.size() > 1 && main_[1].value == start.value;
    // To grade every move of the open board takes many times as long as the answer.
    const std::uint64_t nodes = selection_.map ? endless_nodes
                                : examiner_.task().goal.is_tactical()
                                    ? 30'000 + examiner_.nodes()
                                    : 1'000'000 + 20 * examiner_.nodes();
    const Explanation explanation =
        explain(examiner_.prover(), start.situation(), start.value, {selection_.map, has_gaps},
                is_best ? std::optional(main_[1].line().back()) : std::nullopt, nodes);
    if (examiner_.is_overdue() && !explanation.complete) throw OutOfTime();
    if (!explanation.complete) return add_tempting_failures(nodes / 2);
    add_solvers_lines(explanation.tree);
    add_grades(explanation);
  }

 private:
  bool has_room(LineKind kind) const {
    return std::ranges::count(study_.lines, kind, &Line::kind) < selection_.most(kind);
  }
  bool is_students_turn(const Station& station) const { return station.line().size() % 2 == 0; }

  /// The end of a right line is soon proved, and then leads the proof of its start.
  void read_backwards(const Station& station) {
    if (loses_outright(examiner_.student(), station.value)) return;
    constexpr std::uint64_t nodes_for_step = 50'000;
    const Question question = goal(examiner_.student(), station.value);
    for (const Step& step : station.steps()) {
      const std::optional<Station> next = examiner_.after_sound(station, step.move);
      if (step.claim != Claim::right || !next) continue;
      read_backwards(*next);
      if (is_students_turn(*next)) continue;
      examiner_.grader().prove_within(next->situation(), question, nodes_for_step);
      return;
    }
  }

  void add_solution(const std::vector<Move>& solvers) {
    Route route{examiner_.start()};
    follow_right_line(route);
    const bool is_authors = route.size() > 1;
    if (!is_authors) {
      if (route.back().claim() == Claim::right && author_.findings.empty()) throw Dispute{};
      follow_solver(route, solvers);
      note_forks(route);
    }
    std::optional<Line> line = finished(route, LineKind::solution, 1);
    if (!line && is_authors) throw Dispute{route[1].line()};
    // The first move of the solver's own has passed harder tests than that.
    study_.lines = {line ? *line : line_to(route.back(), LineKind::solution)};
    main_ = route;
  }

  /// The other tries of the opponent come before the other solutions.
  void add_authors_lines() {
    std::stable_partition(variations_.begin(), variations_.end(),
                          [](const Fork& fork) { return fork.route.size() % 2 == 0; });
    for (; !variations_.empty(); variations_.pop_front()) {
      auto [route, move] = variations_.front();
      const bool is_first_move = route.size() == 1;
      if (!is_first_move && !has_room(LineKind::variation)) continue;
      const std::optional<Station> next = examiner_.after(route.back(), move);
      if (!next) continue;
      if (is_students_turn(route.back()) && !examiner_.confirms(route.back(), *next)) {
        failures_.push_front({route, move});
        continue;
      }
      const std::size_t key_move = route.size();
      route.push_back(*next);
      follow_right_line(route);
      add_side_line(route, LineKind::variation, key_move);
    }
    std::ranges::stable_sort(failures_, {}, [](const Fork& fork) { return fork.route.size(); });
    for (auto [route, move] : failures_) {
      if (!has_room(LineKind::failure)) break;
      const Value best = route.back().value;
      const std::optional<Station> next = examiner_.after(route.back(), move);
      if (!next || !examiner_.falls_short(next->value, best)) continue;
      const std::size_t key_move = route.size();
      route.push_back(*next);
      follow_wrong_line(route, best);
      add_side_line(route, LineKind::failure, key_move);
    }
  }

  /// Goes on with the author's main line as far as it is sound.
  void follow_right_line(Route& route) {
    const std::size_t first = route.size() - 1;
    while (const std::optional<Station> next = right_step(route.back())) {
      // The solution has the best defence. The author's is drawn as a variation.
      if (first == 0 && !is_students_turn(route.back()) &&
          next->value.outcome() != route.back().value.outcome())
        break;
      route.push_back(*next);
    }
    note_forks(route, first);
  }

  /// Of several, the one that he doesn't rank below the others, and that is no mistake.
  std::optional<Station> right_step(const Station& station) {
    std::optional<Station> lesser;
    for (const Step& step : station.steps()) {
      if (step.claim != Claim::right) continue;
      const std::optional<Station> next = examiner_.after(station, step.move);
      if (!next || (is_students_turn(station) && !examiner_.confirms(station, *next))) continue;
      if (!step.is_conceded && is_same_result(next->value, station.value)) return next;
      if (!lesser) lesser = next;
    }
    return lesser;
  }

  void note_forks(const Route& route, std::size_t first = 0) {
    for (std::size_t i = first; i < route.size(); ++i) {
      for (const Step& step : route[i].steps()) {
        const bool is_taken = i + 1 < route.size() && route[i + 1].step == &step;
        const bool fails = step.claim == Claim::wrong && is_students_turn(route[i]);
        if (is_taken || (!fails && step.claim != Claim::right)) continue;
        (fails ? failures_ : variations_)
            .push_back(
                {{route.begin(), route.begin() + static_cast<std::ptrdiff_t>(i + 1)}, step.move});
      }
    }
  }

  /// Goes on with the author's first line in which the opponent holds the student below `best`.
  void follow_wrong_line(Route& route, Value best) {
    if (route.back().claim() != Claim::wrong) return;
    for (const Step& step : route.back().steps()) {
      const std::optional<Station> next = examiner_.after(route.back(), step.move);
      if (!next || !examiner_.falls_short(next->value, best)) continue;
      route.push_back(*next);
      follow_wrong_line(route, best);
      return;
    }
  }

  void follow_solver(Route& route, const std::vector<Move>& moves) const {
    for (const Move move : moves) {
      const std::optional<Station> next = examiner_.after_sound(route.back(), move);
      if (!next) return;
      route.push_back(*next);
    }
  }

  /// Other solutions show their main lines only.
  void add_solvers_lines(const std::vector<Variation>& tree) {
    if (!tree.empty() && tree.front().right) {
      Route route{examiner_.start()};
      for (const Variation* main = &tree.front(); !main->children.empty();
           main = &main->children.front()) {
        const std::size_t depth = route.size();
        follow_solver(route, {main->move});
        if (route.size() == depth || depth >= main_.size() ||
            route.back().line() != main_[depth].line())
          break;
        if (is_students_turn(route.back())) continue;
        for (const Variation& defence : main->children) add_branch(route, defence);
      }
    }
    for (const Variation& first : tree) {
      // Only a fault that is proved lets the key gainsay the author.
      const Step* step = examiner_.start().step->find(first.move);
      const bool is_denied = first.right ? examiner_.start().claim() == Claim::right
                                         : step != nullptr && step->claim == Claim::right;
      if (!is_denied || author_.is_at_fault({first.move}) || author_.is_at_fault({}))
        add_branch({examiner_.start()}, first);
    }
  }

  /// For when the moves can't all be graded.
  void add_tempting_failures(std::uint64_t nodes) {
    const Station& start = examiner_.start();
    examiner_.grader().allow_nodes(nodes);
    try {
      for (const Move move :
           tempting_moves(examiner_.grader(), start.situation(), start.value, {})) {
        if (!has_room(LineKind::failure)) break;
        const std::optional<Station> next =
            start.step->find(move) == nullptr ? examiner_.after(start, move) : std::nullopt;
        if (next && examiner_.falls_short(next->value, start.value))
          add_branch({start}, {move, next->value, false, {}});
      }
    } catch (const OutOfTime&) {
      // The key is whole without them.
    }
    examiner_.grader().allow_nodes(endless_nodes);
  }

  void add_branch(Route route, const Variation& branch) {
    const LineKind kind = branch.right ? LineKind::variation : LineKind::failure;
    const std::size_t key_move = route.size();
    std::optional<Station> next = examiner_.after_sound(route.back(), branch.move);
    if (!next || is_drawn(next->line())) return;
    if (!has_room(kind) && (kind == LineKind::failure || key_move > 1)) return;
    next->value = branch.value;
    next->step = nullptr;
    route.push_back(*next);
    std::vector<Move> moves;
    for (const Variation* node = &branch; !node->children.empty(); node = &node->children.front())
      moves.push_back(node->children.front().move);
    follow_solver(route, moves);
    add_side_line(route, kind, key_move);
  }

  bool is_drawn(const std::vector<Move>& moves) const {
    return std::ranges::any_of(study_.lines, [&](const Line& line) {
      return std::ranges::mismatch(moves, line.plays, {}, {}, &diagrams::Play::move).in1 ==
             moves.end();
    });
  }

  /// Another first move that works is named beside the solution, if it gets no figure.
  void add_side_line(Route& route, LineKind kind, std::size_t key_move) {
    const bool is_same = is_same_result(route[key_move].value, route[key_move - 1].value);
    const Move move = route[key_move].line().back();
    std::optional<Line> line = finished(route, kind, key_move);
    if (!line) return;
    line->key_move = static_cast<int>(key_move);
    line->key_remark = std::to_string(key_move) + (kind == LineKind::failure ? " fails."
                                                   : key_move % 2 == 1       ? " works too."
                                                   : is_same                 ? " is another try."
                                                                             : " is a mistake.");
    if (kind == LineKind::failure && route.size() > key_move + 1) {
      const bool is_on_main =
          main_.size() > key_move && main_[key_move - 1].line() == route[key_move - 1].line();
      line->key_remark = refutation_caption(
          examiner_.task(), route[key_move].position, route[key_move + 1].position,
          is_on_main ? std::optional(main_[key_move].line().back()) : std::nullopt);
    }
    std::vector<Point>& alternatives = study_.lines.front().alternatives;
    if (has_room(kind)) {
      study_.lines.push_back(*line);
    } else if (kind == LineKind::variation && !move.is_pass() &&
               std::ranges::count(alternatives, move.point()) == 0) {
      alternatives.push_back(move.point());
    }
  }

  /// An author stops where his point is made, unless he gives only the first move or leaves a
  /// move unanswered. The reader is left to see a ladder out, but a student is not.
  bool needs_sequel(const Route& route, LineKind kind, std::size_t key_move) const {
    const Station& end = route.back();
    if (end.step == nullptr) return route.size() == key_move + 1;
    const bool is_unanswered = is_students_turn(end) != (kind == LineKind::failure);
    return route.size() == 2 || is_unanswered || !end.step->next.empty() ||
           examiner_.task().goal.kind == GoalKind::capture;
  }

  /// Plays the line out, and takes back what is not true of the real board. Nothing if that takes
  /// the key move back.
  std::optional<Line> finished(Route& route, LineKind kind, std::size_t key_move) {
    const Station authors_end = route.back();
    if (needs_sequel(route, kind, key_move)) {
      follow_solver(route, continuation(examiner_.grader(), authors_end.situation(),
                                        authors_end.value, route.size() - 1)
                               .moves);
    }
    // A line ends with the move of the side that it goes well for.
    const std::size_t least =
        kind == LineKind::failure || key_move % 2 == 0 ? key_move + 1 : key_move;
    const auto is_unanswered = [&] {
      return route.size() > least + 1 &&
             loses_outright(opponent(examiner_.grader().mover(route.back().situation())),
                            route.back().value);
    };
    if (is_unanswered() && route.back().step == nullptr) route.pop_back();
    const bool attacker_wins =
        (kind == LineKind::failure) == (examiner_.student() == Side::defender);
    while (attacker_wins && !examiner_.holds(route.back())) {
      if (route.size() <= least + 1) return std::nullopt;
      route.pop_back();
      if (is_unanswered()) route.pop_back();
    }
    if (key_move % 2 == 0 && route.size() == key_move + 1 && route.back().step == nullptr)
      return std::nullopt;

    Line line = line_to(route.back(), kind);
    const bool is_authors = authors_end.step != nullptr && authors_end.step->next.empty() &&
                            (authors_end.claim() == Claim::wrong) == (kind == LineKind::failure);
    if (is_authors && route.size() > authors_end.line().size())
      author_.add_comment(authors_end.line(), line);
    return line;
  }

  Line line_to(const Station& end, LineKind kind) {
    Line line = proved_line(examiner_.task(), kind, end.line(), end.value);
    line.caption = reason_caption(examiner_.task(), end.position, end.value);
    if (line.caption.empty()) line.caption = examiner_.caption(end);
    return line;
  }

  void add_grades(Explanation explanation) {
    const Side side = examiner_.student();
    const Value best = examiner_.start().value;
    const auto delays = [&](Move move) { return std::ranges::count(explanation.delays, move) > 0; };
    std::ranges::stable_sort(explanation.moves, [&](const GradedMove& a, const GradedMove& b) {
      if (a.value == b.value) return delays(a.move) < delays(b.move);
      return (a.value > b.value) == (side == Side::defender);
    });
    const diagrams::Window window = diagrams::window_for(study_);
    for (const auto& [move, value] : explanation.moves) {
      if (move.is_pass() || !window.contains(move.point())) continue;
      const std::string text =
          delays(move) ? "Only delays." : value_caption(examiner_.task(), value);
      auto grade = std::ranges::find(study_.grades, text, &diagrams::Grade::result);
      if (grade == study_.grades.end()) {
        const Merit merit = loses_outright(side, value)      ? Merit::fails
                            : value == best && !delays(move) ? Merit::best
                                                             : Merit::lesser;
        grade = study_.grades.insert(grade, {{}, merit, text});
      }
      grade->points.push_back(move.point());
    }
  }

  Examiner& examiner_;
  const Author& author_;
  const diagrams::Selection& selection_;
  diagrams::Study& study_;
  Route main_;
  std::deque<Fork> variations_;
  std::deque<Fork> failures_;
};

}  // namespace

void write_key(Examiner& examiner, const Explanation& solved, const diagrams::Selection& selection,
               diagrams::Study& study) {
  KeyWriter(examiner, selection, study).write(solved);
}

Line proved_line(const Task& task, LineKind kind, const std::vector<Move>& moves, Value value) {
  using diagrams::Fate;
  const Fate fate = value == Value::dead()           ? Fate::dies
                    : value.outcome() == Outcome::ko ? Fate::ko
                                                     : Fate::survives;
  return {kind, diagrams::alternating(task.start.mover, moves), value_caption(task, value), fate};
}

}  // namespace tsumego
