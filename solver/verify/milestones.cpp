#include "solver/verify/milestones.h"

#include <algorithm>

namespace tsumego::verify {
namespace {

void collect(const Step& step, const Milestone& at, std::vector<Milestone>& all) {
  const bool solver_moves = at.line.size() % 2 == 0;
  for (const Step& next : step.next) {
    if (next.claim == Claim::none || next.move.is_pass() ||
        (next.claim == Claim::wrong && next.is_conceded))
      continue;
    Milestone reached{at.line, at.mistake, 0, at.admits_ko || next.admits_ko};
    reached.line.push_back(next.move);
    if (at.is_right() && solver_moves && next.claim == Claim::wrong)
      reached.mistake = reached.line.size();
    const std::size_t before = all.size();
    collect(next, reached, all);
    reached.later = all.size() - before;
    // A line that the book leaves open with the opponent's move claims nothing.
    const bool is_open = reached.is_right() && next.claim == Claim::wrong;
    const bool is_mistake = reached.mistake == reached.line.size();
    if (!is_open && (reached.is_end() || reached.follows_winner() || is_mistake))
      all.push_back(reached);
  }
}

}  // namespace

std::vector<Milestone> milestones_of(const Book& book) {
  std::vector<Milestone> all;
  collect(book.start, {.line = {}, .admits_ko = book.goal.aim == Aim::ko}, all);
  return all;
}

std::vector<Waypoint> plan_from(const Milestone& from, std::span<const Milestone> later) {
  std::vector<Waypoint> plan;
  for (const Milestone& next : later) {
    if (next.is_right() == from.is_right() && next.follows_winner())
      plan.push_back({{next.line.begin() + std::ssize(from.line), next.line.end()}});
  }
  return plan;
}

bool admits_ko(const Book& book) {
  const auto is_outright = [](const Step& step) {
    return step.claim == Claim::right && !step.admits_ko;
  };
  return book.goal.aim == Aim::ko || std::ranges::none_of(book.start.next, is_outright);
}

}  // namespace tsumego::verify
