#include "verify/sentences.h"

#include <fmt/core.h>

#include <array>

#include "problems/point_names.h"

namespace tsumego::verify {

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
  if (value == Value::seki())
    return fmt::format("{} survives without two eyes", color_name(defender));
  return fmt::format("{} {}", color_name(defender), value == Value::dead() ? "dies" : "lives");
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

std::string Sentences::wrong_but_works(const Sequence& line, Value result) const {
  return fmt::format("{} is marked wrong, but it is as good as any move: {}.", last(line),
                     fate(result));
}

std::string Sentences::missing_solution(const Sequence& line, Value result) const {
  return fmt::format("{} solves the problem, and the book doesn't have it: {}.", last(line),
                     fate(result));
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

std::string Sentences::leans_on(Side holder) const {
  return fmt::format(" This is proved only if {} holds the outside.",
                     color_name(holder == Side::defender ? defender : opponent(defender)));
}

std::string Sentences::leaves_survivors() const {
  return fmt::format(" {} may live with other stones, which the book may count as life.",
                     color_name(defender));
}

std::string Sentences::rests_on_guess() const {
  return fmt::format(
      " This takes the goal to be the life of {}'s group, which the book may not mean.",
      color_name(defender));
}

}  // namespace tsumego::verify
