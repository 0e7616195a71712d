#include "solver/verify/claims.h"

#include <algorithm>

#include "solver/explain/best_moves.h"
#include "solver/verify/line_checker.h"
#include "solver/verify/mirror.h"

namespace tsumego::verify {
namespace {

using Action = Correction::Action;

/// Checks what the book says of the position as a whole, and has its lines followed.
class ClaimChecker {
 public:
  ClaimChecker(LinePlayer& player, const Book& book, Value value, bool corrects, ClaimCheck& result)
      : player_(player),
        book_(book),
        value_(value),
        start_(player.start()),
        passed_(player.after_pass(start_)),
        say_{start_.shown, start_.situation.mover, player.task().defender, player.task().goal},
        solver_(player.task().side(say_.solver)),
        lines_(player, say_, corrects, result) {}

  void check_claims() {
    const std::optional<StatusClaim> status = book_.goal.status;
    const bool is_hopeless =
        loses_outright(solver_, value_) ||
        (promises_all() && solver_ == Side::attacker && value_ == Value::seki());
    const bool is_settled = !is_hopeless && player_.secures(passed_, solver_, value_);
    if (status && holds(*status, is_hopeless, is_settled)) {
      if (!is_hopeless) follow_lines();
    } else if (is_hopeless) {
      if (status || book_.goal.aim || book_.start.claim == Claim::right) report_no_solution();
    } else if (is_settled) {
      report_settled();
    } else {
      follow_lines();
      if (!status) check_promise();
      check_solutions();
    }
  }

 private:
  void follow_lines() { lines_.solver_turn(book_.start, start_, value_); }

  /// Whether the goal is life or death outright, for these very stones.
  bool promises_all() const {
    return book_.goal.aim == (solver_ == Side::defender ? Aim::live : Aim::kill) &&
           !book_.start.admits_ko && !player_.task().goal.is_tactical();
  }

  bool holds(StatusClaim status, bool is_hopeless, bool is_settled) {
    if (status == StatusClaim::settled) return is_settled || is_hopeless;
    if (status == StatusClaim::no_solution) {
      return is_hopeless || (promises_all() && value_.outcome() == Outcome::ko);
    }
    const Side side = status == StatusClaim::alive ? Side::defender : Side::attacker;
    return player_.secures(side == solver_ ? passed_ : start_, side,
                           side == Side::defender ? Value::seki() : Value::dead());
  }

  void report_no_solution() {
    const std::string message = say_.no_solution(value_);
    std::vector<Correction> corrections{{Action::restate, {}, 0, message}};
    std::vector<Move> shown;
    for (const Step& step : book_.start.next) {
      if (step.claim != Claim::right) continue;
      std::vector<Move> line{step.move};
      Value result = value_;
      if (const std::optional<LinePosition> next = player_.after(start_, step.move)) {
        result = player_.value(*next, opponent(solver_), value_);
        line = joined(line, player_.sequel(*next, result));
      }
      corrections.push_back(
          {Action::condemn, line, 1, "This fails like every other move.", result.outcome()});
      if (shown.empty()) shown = line;
    }
    lines_.report(Kind::no_solution, {}, message, shown, {{{}, opponent(solver_), value_}},
                  corrections);
  }

  void report_settled() {
    const std::string message = say_.already_settled(value_);
    lines_.report(
        Kind::already_settled, {}, message, joined(passed_.line, player_.sequel(passed_, value_)),
        lines_.as_good_as_any(start_, passed_, value_), {{Action::restate, {}, 0, message}});
    lines_.in_consequence([&] { follow_lines(); });
  }

  void check_promise() {
    if (!promises_all() || value_.outcome() != Outcome::ko) return;
    for (const Step& step : book_.start.next) {
      if (step.claim != Claim::right || step.admits_ko) continue;
      const std::optional<LinePosition> next = player_.after(start_, step.move);
      if (!next || !player_.secures(*next, solver_, par(solver_, value_))) continue;
      const std::string message = say_.only_ko(next->line);
      const Value value = player_.value(*next, solver_, par(solver_, value_));
      lines_.report(Kind::right_only_ko, next->line, message, player_.sequel(*next, value),
                    lines_.as_good_as_any(start_, *next, value_),
                    {{Action::remark, next->line, 1, message}});
    }
  }

  /// Whether a right line has this move second, and the two exchanges can be swapped.
  bool only_reorders(Move move) {
    for (const Step& first : book_.start.next) {
      for (const Step& reply : first.next) {
        const Step* second = reply.find(move);
        if (second == nullptr || second->claim != Claim::right) continue;
        const auto swaps = [&](Move answer) {
          const std::optional<LinePosition> end = player_.after({move, answer, first.move});
          return end && player_.secures(*end, solver_, par(solver_, value_));
        };
        if (second->next.empty() ? swaps(reply.move) : swaps(second->next.front().move))
          return true;
      }
    }
    return false;
  }

  void check_solutions() {
    Grader& grader = player_.grader();
    std::vector<Move> solutions = best_moves(grader, start_.situation, value_);
    bool denies_status = book_.goal.status.has_value();
    const auto is_given = [&](Move move) {
      return !denies_status &&
             (book_.start.find(move) != nullptr || mirrors_right_move(book_.start, start_, move));
    };
    if (std::ranges::all_of(solutions, is_given)) return;
    for (const Move delay : delaying_moves(grader, start_.situation, value_, solutions)) {
      std::erase(solutions, delay);
    }
    for (const Move move : solutions) {
      const std::optional<LinePosition> next = player_.after(start_, move);
      if (!next || is_given(move)) continue;
      const std::vector<Move> sequel = player_.sequel(*next, value_);
      const std::string message =
          denies_status ? say_.false_status(*book_.goal.status, next->line, value_)
                        : say_.missing_solution(next->line, value_, only_reorders(move));
      std::vector<Fact> facts = lines_.as_good_as_any(start_, *next, value_);
      std::vector<Correction> corrections{
          {Action::approve, joined(next->line, sequel), 1, message, value_.outcome()}};
      if (denies_status) {
        corrections.push_back({Action::restate, {}, 0, {}});
        facts.push_back({passed_.line, opponent(solver_), worse(solver_, value_)});
      }
      lines_.report(Kind::missing_solution, next->line, message, sequel, facts, corrections);
      denies_status = false;
    }
  }

  LinePlayer& player_;
  const Book& book_;
  Value value_;
  LinePosition start_;
  LinePosition passed_;
  Sentences say_;
  Side solver_;
  LineChecker lines_;
};

}  // namespace

bool accepts_answer(const ClaimCheck& claims) {
  return std::ranges::none_of(
      claims.mistakes, [](const Mistake& mistake) { return denies_answer(mistake.finding.kind); });
}

bool is_no_problem(const ClaimCheck& claims) {
  return std::ranges::any_of(claims.mistakes, [](const Mistake& mistake) {
    const Kind kind = mistake.finding.kind;
    return kind == Kind::no_solution || kind == Kind::already_settled;
  });
}

int discord(const ClaimCheck& claims) {
  int total = claims.lines_beyond_frame;
  for (const Mistake& mistake : claims.mistakes)
    total += denies_answer(mistake.finding.kind) ? 3 : 1;
  return is_no_problem(claims) ? total + 4 : total;
}

ClaimCheck check_claims(LinePlayer& player, const Book& book, Value value, bool corrects) {
  ClaimCheck result;
  try {
    ClaimChecker(player, book, value, corrects, result).check_claims();
  } catch (const OutOfTime&) {
    result.is_complete = false;
  }
  return result;
}

}  // namespace tsumego::verify
