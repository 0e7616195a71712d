#include "solver/verify/line_checker.h"

#include <algorithm>
#include <utility>

#include "solver/explain/best_moves.h"

namespace tsumego::verify {
namespace {

using Action = Correction::Action;

/// Fewer are a throw-in.
constexpr int fewest_stones_of_trade = 3;

/// From here on a book plays threats that the task only counts.
bool is_ko_fight(const LinePosition& position, Value value) {
  return value.outcome() == Outcome::ko && position.situation.board.ko_point();
}

}  // namespace

void LineChecker::report(Kind kind, std::vector<Move> line, std::string message,
                         std::vector<Move> refutation, std::vector<Fact> facts,
                         std::vector<Correction> corrections, std::vector<Move> instead) {
  if (is_consequence_) {
    std::vector<Correction>& all = result_.mistakes.back().finding.corrections;
    all.insert(all.end(), corrections.begin(), corrections.end());
    return;
  }
  std::string offer = correction_sentence(say_.board, corrections);
  result_.mistakes.push_back({{kind,
                               Severity::fault,
                               std::move(line),
                               std::move(message),
                               std::move(refutation),
                               std::move(corrections),
                               {},
                               std::move(offer),
                               std::move(instead)},
                              std::move(facts)});
}

void LineChecker::in_consequence(const std::function<void()>& check) {
  if (!corrects_) return;
  const bool before = std::exchange(is_consequence_, true);
  check();
  is_consequence_ = before;
}

std::vector<Fact> LineChecker::as_good_as_any(const LinePosition& position,
                                              const LinePosition& next, Value value) const {
  return {{next.line, solver_, par(solver_, value)},
          {position.line, opponent(solver_), par(opponent(solver_), value)}};
}

std::optional<LinePosition> LineChecker::follow(const LinePosition& position, const Step& step) {
  if (!step.leads_to_claim || player_.is_over(position)) return std::nullopt;
  std::optional<LinePosition> next = player_.after(position, step.move);
  if (!next) give_up_line();
  return next;
}

void LineChecker::give_up_line() {
  if (!is_consequence_) ++result_.lines_beyond_frame;
}

void LineChecker::solver_turn(const Step& step, const LinePosition& position, Value value) {
  if (loses_outright(solver_, value) || is_ko_fight(position, value)) return;
  if (step.claim == Claim::right && !is_consequence_)
    result_.visits.push_back({&step, position, value});
  for (const Step& move : step.next) {
    const std::optional<LinePosition> next = follow(position, move);
    if (!next) continue;
    if (move.claim == Claim::wrong) read_backwards(move, *next, par(solver_, value));
    if (player_.secures(*next, solver_, par(solver_, value))) {
      const Value now = value.outcome() != Outcome::ko
                            ? value
                            : player_.value(*next, solver_, par(solver_, value));
      if (move.claim == Claim::wrong) {
        wrong_but_holds(move, position, *next, value, now);
      } else {
        opponent_turn(move, *next, now);
      }
    } else if (move.claim == Claim::right) {
      right_but_worse(step, move, position, *next, value);
    } else {
      failing_line(move, *next, value);
    }
  }
}

void LineChecker::read_backwards(const Step& step, const LinePosition& position, Value aim) {
  if (player_.is_over(position) || position.situation.board.ko_point()) return;
  for (const Step& move : step.next) {
    const std::optional<LinePosition> next = player_.after(position, move.move);
    if (!next) continue;
    read_backwards(move, *next, aim);
    if (next->situation.mover == say_.solver) player_.secures(*next, solver_, aim);
  }
}

void LineChecker::opponent_turn(const Step& step, const LinePosition& position, Value value) {
  if (is_ko_fight(position, value)) return;
  if (step.claim == Claim::right && !is_consequence_)
    result_.visits.push_back({&step, position, value});
  std::optional<std::pair<LinePosition, Value>> blunder;
  bool is_defended = step.claim != Claim::right || step.admits_ko || is_consequence_;
  for (const Step& reply : step.next) {
    const std::optional<LinePosition> next = follow(position, reply);
    if (!next) {
      is_defended = true;
      continue;
    }
    const Value now = player_.value(*next, solver_, value);
    is_defended |= now.outcome() == value.outcome() || reply.is_conceded;
    if (!blunder && reply.claim == Claim::right) blunder = {*next, now};
    solver_turn(reply, *next, now);
  }
  // Life by double ko is life.
  if (!is_defended && blunder && (value != Value::seki() || player_.is_true_seki(position)))
    bad_defence(position, blunder->first, value, blunder->second);
}

void LineChecker::bad_defence(const LinePosition& position, const LinePosition& next, Value value,
                              Value result) {
  const Side other = opponent(solver_);
  const std::vector<Move> better = right_line(position, value);
  const std::size_t pivot = next.line.size();
  const std::string message = say_.bad_defence(next.line, result, better[pivot - 1], value);
  report(Kind::bad_defence, next.line, message, player_.sequel(next, result),
         {{position.line, other, par(other, value)}, {next.line, solver_, par(solver_, result)}},
         {{Action::remark, next.line, pivot, message},
          {Action::approve, better, pivot, {}, value.outcome()}},
         better);
}

void LineChecker::failing_line(const Step& step, const LinePosition& position, Value missed) {
  if (position.situation.board.ko_point()) return;
  const Value aim = par(solver_, missed);
  std::vector<LinePosition> blunders;
  bool is_refuted = false;
  for (const Step& reply : step.next) {
    if (player_.is_over(position)) return;
    const std::optional<LinePosition> next = player_.after(position, reply.move);
    if (next && player_.secures(*next, solver_, aim)) {
      if (reply.claim == Claim::wrong || is_consequence_) blunders.push_back(*next);
      continue;
    }
    // Beside one reply that refutes, the others show what a mistake would cost.
    is_refuted = true;
    if (!next) {
      if (reply.leads_to_claim) give_up_line();
      continue;
    }
    for (const Step& move : reply.next) {
      if (const std::optional<LinePosition> later = follow(*next, move))
        failing_line(move, *later, missed);
    }
  }
  if (is_refuted || blunders.empty()) return;

  std::vector<Fact> facts;
  for (const LinePosition& blunder : blunders) facts.push_back({blunder.line, solver_, aim});
  const LinePosition& shown = blunders.front();
  const Value result = player_.value(shown, solver_, aim);
  const Value refuted = player_.value(position, opponent(solver_), worse(solver_, aim));
  std::vector<Move> refuting = player_.sequel(position, refuted);
  if (refuting.empty()) refuting = {player_.grader().proved_move(position.situation, refuted)};
  const std::string message = say_.bad_refutation(shown.line, result, refuting.front(), refuted);
  const std::size_t pivot = shown.line.size();
  report(Kind::bad_refutation, shown.line, message, player_.sequel(shown, result), facts,
         {{Action::remark, shown.line, pivot, message},
          {Action::condemn, joined(position.line, refuting), pivot,
           say_.refutes(joined(position.line, {refuting.front()}), refuted), refuted.outcome()}},
         joined(position.line, refuting));
}

std::vector<Move> LineChecker::right_line(const LinePosition& position, Value value) {
  const Move move = player_.grader().proved_move(position.situation, value);
  const std::optional<LinePosition> next = player_.after(position, move);
  return next ? joined(next->line, player_.sequel(*next, value)) : joined(position.line, {move});
}

void LineChecker::right_but_worse(const Step& parent, const Step& step,
                                  const LinePosition& position, const LinePosition& next,
                                  Value best) {
  const Side other = opponent(solver_);
  const Value result = player_.value(next, other, worse(solver_, par(solver_, best)));
  if (solver_ == Side::defender && result == Value::seki() && !player_.is_true_seki(next)) {
    // Life by double ko is life.
    opponent_turn(step, next, result);
    return;
  }
  const bool fails =
      loses_outright(solver_, result) || (solver_ == Side::attacker && result == Value::seki());
  std::vector<Fact> facts{{next.line, other, par(other, result)}};
  if (!loses_outright(solver_, result))
    facts.push_back({position.line, solver_, par(solver_, best)});

  const std::vector<Move> refutation = player_.sequel(next, result);
  const std::vector<Move> better = right_line(position, best);
  const std::size_t pivot = next.line.size();
  const std::string message =
      say_.right_but_worse(next.line, refutation, result, better[pivot - 1], best);
  std::vector<Correction> corrections{
      {Action::condemn, joined(next.line, refutation), pivot, message, result.outcome()}};
  const auto is_sound = [&](const Step& sibling) {
    const std::optional<LinePosition> there = player_.after(position, sibling.move);
    return sibling.claim == Claim::right && there &&
           player_.secures(*there, solver_, par(solver_, best));
  };
  if (std::ranges::none_of(parent.next, is_sound)) {
    corrections.push_back({Action::approve, better, pivot, {}, best.outcome()});
  }
  report(fails ? Kind::right_fails : Kind::right_only_ko, next.line, message, refutation, facts,
         corrections, better);
  in_consequence([&] { failing_line(step, next, best); });
}

bool LineChecker::keeps_outcome_to_an_end(const Step& step, const LinePosition& position,
                                          Value value) {
  if (step.next.empty() || player_.is_over(position)) return true;
  return std::ranges::any_of(step.next, [&](const Step& move) {
    const std::optional<LinePosition> next = player_.after(position, move.move);
    return next && player_.secures(*next, solver_, par(solver_, value)) &&
           keeps_outcome_to_an_end(move, *next, value);
  });
}

void LineChecker::wrong_but_holds(const Step& step, const LinePosition& position,
                                  const LinePosition& next, Value best, Value value) {
  // Where the book has a reason to call the move wrong, that covers the rest of its line.
  if (step.is_conceded) return;
  // A race has stones at stake on both sides, so it isn't won by giving up as many as it takes.
  const Task& task = player_.task();
  if (solver_ == Side::attacker &&
      step.stones_lost >= std::max(fewest_stones_of_trade, task.start.targets.size()))
    return;
  const bool needs_move =
      !player_.secures(player_.after_pass(position), solver_, par(solver_, best));
  // The ko is the other side's to lose, or the problem is about the kind of ko.
  if (value != best && (value.needs() != best.needs() || !needs_move)) return;
  if (!position.line.empty() && !keeps_outcome_to_an_end(step, next, best)) {
    opponent_turn(step, next, value);
  } else if (!needs_move || !delays(step.move, position, value)) {
    wrong_but_works(step, position, next, best, value);
  }
}

bool LineChecker::delays(Move move, const LinePosition& position, Value value) {
  if (move.is_pass()) return false;
  Grader& grader = player_.grader();
  const std::vector<Move> moves = best_moves(grader, position.situation, value);
  return std::ranges::count(delaying_moves(grader, position.situation, value, moves), move) > 0;
}

void LineChecker::wrong_but_works(const Step& step, const LinePosition& position,
                                  const LinePosition& next, Value best, Value value) {
  const std::vector<Move> sequel = player_.sequel(next, value);
  // One move that works in many lines is one finding.
  const auto [known, is_new] = working_.try_emplace(step.move, result_.mistakes.size());
  const bool repeats = !is_new && !position.line.empty() && !is_consequence_;
  if (is_consequence_ && is_new) working_.erase(known);
  const Correction approval{Action::approve, joined(next.line, sequel), next.line.size(),
                            repeats ? "" : say_.works_after_all(next.line, value), value.outcome()};
  if (repeats) {
    result_.mistakes[known->second].finding.corrections.push_back(approval);
  } else {
    report(Kind::wrong_works, next.line,
           say_.wrong_but_works(next.line, value, step.is_marked_wrong), sequel,
           as_good_as_any(position, next, best), {approval});
  }
  in_consequence([&] {
    opponent_turn(step, next, value);
    if (is_ko_fight(next, value) || player_.is_over(next)) return;
    // What the book took for refutations now needs answers.
    for (const Step& reply : step.next) {
      const std::optional<LinePosition> later = player_.after(next, reply.move);
      if (!later || player_.is_over(*later)) continue;
      const Value now = player_.value(*later, solver_, value);
      const std::vector<Move> line = joined(later->line, player_.sequel(*later, now));
      report(Kind::wrong_works, {}, {}, {}, {},
             {{Action::approve, line, line.size(), {}, now.outcome()}});
    }
  });
}

}  // namespace tsumego::verify
