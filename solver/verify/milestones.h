#pragma once

#include <span>
#include <vector>

#include "solver/reader/prediction.h"
#include "solver/verify/book.h"

namespace tsumego::verify {

/// A position of the book, with who wins it if the book is right.
struct Milestone {
  std::vector<Move> line;
  /// How many moves lead up to the solver's first wrong one, and include it. 0 on a right line.
  std::size_t mistake = 0;
  /// How many milestones go on from this one. They stand just before it.
  std::size_t later = 0;
  bool admits_ko = false;

  bool is_right() const { return mistake == 0; }
  bool is_end() const { return later == 0; }
  /// Whether the side that is to win has just moved.
  bool follows_winner() const { return (line.size() % 2 == 1) == is_right(); }
};

/// The positions after each wrong move and each move of the side that is to win, and the ends. Each
/// comes after those that go on from it, so that its proof can rest on theirs. They stop where a
/// side plays elsewhere, as in a ko fight.
std::vector<Milestone> milestones_of(const Book& book);

/// A first move that the book doesn't have, and so takes to be wrong.
inline Milestone unlisted(Move first) { return {{first}, 1}; }

/// The winner's moves among the `later` milestones, as a plan for the proof of `from`.
std::vector<Waypoint> plan_from(const Milestone& from, std::span<const Milestone> later);

/// Whether the book's answer may be no more than a ko.
bool admits_ko(const Book& book);

/// What the defender gets, at least, on the lines that he wins, if the solver is to get a ko.
constexpr Value bar_for_ko(Side solver) {
  return solver == Side::defender ? Value::dead().above() : Value::seki();
}
/// The same if he is to get more.
constexpr Value bar_outright(Side solver) { return bar_for_ko(opponent(solver)); }

}  // namespace tsumego::verify
