#include "solver/verify/sentences.h"

#include <fmt/format.h>

#include <array>

#include "problems/point_names.h"

namespace tsumego::verify {

std::string correction_sentence(const Board& board, const std::vector<Correction>& corrections) {
  using Action = Correction::Action;
  std::string text;
  for (const Correction& correction : corrections) {
    const Action action = correction.action;
    if (action == Action::cut) return "Take the move out, with all that follows it.";
    if (action == Action::restate && !correction.comment.empty())
      return "Say so in the problem's comment, and mark no move right that fails.";
    if (action == Action::approve || action == Action::condemn) {
      text += fmt::format("{} {} a {} line", text.empty() ? "Make" : ", and",
                          moves_text(correction.line, board),
                          action == Action::approve ? "right" : "wrong");
    }
  }
  return text.empty() ? "Say so in the move's comment." : text + '.';
}

std::string illegal_sentence(const Board& board, Color color, Move move, Legality legality) {
  if (legality == Legality::off_board) {
    return fmt::format("{}'s move at [{}] is off the {}x{} board.", color_name(color),
                       sgf_name(move.point()), board.width(), board.height());
  }
  return fmt::format("{} {} {}.", color_name(color), move_name(move, board),
                     legality == Legality::occupied ? "is played on a stone"
                     : legality == Legality::suicide
                         ? "is suicide"
                         : "takes the ko straight back, with no threat");
}

std::string Sentences::play(std::size_t before, Move move) const {
  const std::string_view color = color_name(before % 2 == 0 ? solver : opponent(solver));
  if (move.is_pass()) return fmt::format("{}'s move elsewhere", color);
  return fmt::format("{} {}", color, move_name(move, board));
}

std::string Sentences::fate(Value value) const {
  if (value.outcome() == Outcome::ko) return "it is ko";
  if (goal.is_tactical()) {
    const bool links = goal.kind == GoalKind::connect;
    return fmt::format("{} {}", color_name(defender),
                       value == Value::dead() ? (links ? "is cut" : "is captured")
                                              : (links ? "connects" : "escapes"));
  }
  if (value == Value::seki())
    return fmt::format("{} survives without two eyes", color_name(defender));
  return fmt::format("{} {}", color_name(defender), value == Value::dead() ? "dies" : "lives");
}

std::string Sentences::places(const PointSet& points) const {
  const std::vector<PointSet> parts = points.components();
  std::string text;
  for (const PointSet& part : parts) {
    if (!text.empty()) text += &part == &parts.back() ? " and " : ", ";
    text += move_name(*part.begin(), board);
  }
  return text;
}

std::string Sentences::right_but_worse(const Sequence& line, const Sequence& refutation,
                                       Value result, Move better, Value best) const {
  return fmt::format(
      "{} is marked right, but {} {}. With {} instead, {}.", last(line),
      refutation.empty() ? "then" : "after " + play(line.size(), refutation.front()) + ',',
      fate(result), move_name(better, board), fate(best));
}

std::string Sentences::only_ko(const Sequence& line) const {
  return fmt::format("The book asks {} to {}, but {} only gets a ko, and no move does better.",
                     color_name(solver), solver == defender ? "live" : "kill", last(line));
}

std::string Sentences::wrong_but_works(const Sequence& line, Value result, bool is_marked) const {
  return fmt::format("{} is {}, but it is as good as any move: {}.", last(line),
                     is_marked ? "marked wrong" : "unmarked, and so counts as a failure",
                     fate(result));
}

std::string Sentences::works_after_all(const Sequence& line, Value result) const {
  return fmt::format("{} counted as a failure, but it works: {}.", last(line), fate(result));
}

std::string Sentences::missing_solution(const Sequence& line, Value result,
                                        bool only_reorders) const {
  return fmt::format("{} solves the problem, and the book doesn't have it: {}.{}", last(line),
                     fate(result),
                     only_reorders ? " It only changes the order of the book's moves." : "");
}

std::string Sentences::bad_defence(const Sequence& line, Value result, Move better,
                                   Value best) const {
  return fmt::format(
      "The line reaches its result only because {} errs: after it, {}. With {} instead, {}.",
      last(line), fate(result), move_name(better, board), fate(best));
}

std::string Sentences::false_status(StatusClaim claim, const Sequence& line, Value result) const {
  constexpr std::array<std::string_view, 4> claims{"the group is alive as it stands",
                                                   "the group is dead as it stands",
                                                   "no move is needed", "nothing works"};
  return fmt::format("The book says that {}, but moving first matters: with {}, {}.",
                     claims[static_cast<int>(claim)], last(line), fate(result));
}

std::string Sentences::no_solution(Value result) const {
  return fmt::format("No solution. Whatever {} plays, {}.", color_name(solver), fate(result));
}

std::string Sentences::already_settled(Value result) const {
  return fmt::format("Already settled. Even if {} plays elsewhere, {}.", color_name(solver),
                     fate(result));
}

std::string Sentences::bad_refutation(const Sequence& line, Value result, Move refuting,
                                      Value refuted) const {
  return fmt::format("{} is no refutation: after it, {}. With {} instead, {}.", last(line),
                     fate(result), move_name(refuting, board), fate(refuted));
}

std::string Sentences::refutes(const Sequence& line, Value result) const {
  return fmt::format("{} is the refutation: {}.", last(line), fate(result));
}

std::string Sentences::other_move(const Sequence& line, Value result) const {
  return fmt::format("{} works here too: {}.", last(line), fate(result));
}

std::string Sentences::missing_defence(const Sequence& line) const {
  return fmt::format("{} is harder to answer than the book's replies.", last(line));
}

std::string Sentences::ends_early(const Sequence& line) const {
  return fmt::format("The line stops at {}, before the result is plain.", last(line));
}

Reservation Sentences::leans_on(Side holder, const PointSet& posts, bool is_unread) const {
  if (goal.is_tactical()) return {"This is not read out on the whole board.", "Give more --time."};
  const std::string_view name =
      color_name(holder == Side::defender ? defender : opponent(defender));
  const std::vector<Move> points(posts.begin(), posts.end());
  return {fmt::format("This is proved only if {} holds the outside.", name),
          fmt::format("{} {} stones at {}.", is_unread ? "Give more --time, or add" : "Add", name,
                      moves_text(points, board, ", "))};
}

Reservation Sentences::leaves_survivors(const PointSet& targets) const {
  return {fmt::format("{} may live with other stones, which the book may count as life.",
                      color_name(defender)),
          fmt::format("Mark all stones that must die with MA. Those at {} were taken to.",
                      places(targets))};
}

Reservation Sentences::rests_on_guess(const PointSet& targets) const {
  const std::string_view owner = color_name(defender);
  const bool defends = solver == defender;
  if (!goal.is_tactical()) {
    return {fmt::format(
                "This takes the goal to be the life of {}'s group, which the book may not mean.",
                owner),
            fmt::format("Mark the stones at stake with MA. Those at {} were taken to be.",
                        places(targets))};
  }
  const std::string_view aim = goal.kind == GoalKind::connect ? (defends ? "connect" : "cut")
                                                              : (defends ? "escape" : "capture");
  return {
      fmt::format(
          "This takes {}'s stones at {} to be all that is at stake, which the book may not mean.",
          owner, places(targets)),
      fmt::format("Mark the stones at stake with MA, and state the goal or give --goal {}.", aim)};
}

}  // namespace tsumego::verify
