#include "solver/verify/fitting.h"

#include <algorithm>
#include <set>

#include "solver/analysis/first_frame.h"
#include "solver/verify/room.h"

namespace tsumego::verify {
namespace {

constexpr std::uint64_t first_look = 2000;
constexpr std::uint64_t growth = 4;
constexpr std::uint64_t short_look = 32'000;
constexpr std::uint64_t nodes_for_rivals = 150'000;

}  // namespace

Fitting::Fitting(Analysis& analysis, const Frame& start, const Book& book)
    : analysis_(analysis),
      book_(book),
      frame_(start),
      mover_(analysis.setting().to_play),
      solver_(mover_ == start.hypothesis().defender ? Side::defender : Side::attacker),
      hampered_(hampered_side(start)),
      bar_(solver_ == Side::defender && !start.hypothesis().goal.is_tactical()
               ? Value::alive()
               : bar_outright(solver_)),
      milestones_(milestones_of(book)),
      pass_(milestones_.size()) {
  milestones_.push_back(unlisted(Move::pass()));
  if (solver_ != hampered_ && !start.hypothesis().goal.is_tactical()) {
    for (const Milestone& other : unlisted_moves(start)) milestones_.push_back(other);
  }
  progress_.resize(milestones_.size());
}

void Fitting::advance(std::uint64_t nodes) {
  const std::uint64_t end = analysis_.spent() + nodes;
  const int before = misfit();
  analysis_.prover(frame_, mover_, true);
  while (analysis_.spent() < end && !analysis_.is_late()) {
    if (!has_admitted_rivals_ && !has_open(hampered_)) admit_rivals();
    const std::optional<std::size_t> index = next_milestone();
    if (!index) return;
    try_milestone(*index);
    if (progress_[*index].state == State::disproved && misfit() > before) return;
  }
}

bool Fitting::has_open(Side side) const {
  for (std::size_t i = 0; i < progress_.size(); ++i) {
    if (progress_[i].state == State::open && winner(i) == side) return true;
  }
  return false;
}

std::optional<std::size_t> Fitting::next_milestone() const {
  std::optional<std::size_t> next;
  // Of each side, the last open one so far.
  std::array<std::optional<std::size_t>, 2> last;
  for (std::size_t i = 0; i < progress_.size(); ++i) {
    if (progress_[i].state != State::open) continue;
    const std::optional<std::size_t> earlier = std::exchange(last[winner(i) == solver_ ? 1 : 0], i);
    // The pass's proof serves for most of the moves that the book leaves out.
    const bool waits = (earlier && *earlier + milestones_[i].later >= i) ||
                       (i > pass_ && progress_[pass_].state == State::open);
    // The other side's proofs are lost when the frame grows.
    const bool is_early = winner(i) != hampered_ && !has_admitted_rivals_ &&
                          (progress_[i].nodes > 0 || !milestones_[i].is_end());
    if (!waits && !is_early && (!next || progress_[i].nodes < progress_[*next].nodes)) next = i;
  }
  return next;
}

void Fitting::try_milestone(std::size_t index) {
  const Milestone& milestone = milestones_[index];
  const std::uint64_t nodes = std::max(first_look, growth * progress_[index].nodes);
  progress_[index].nodes = nodes;
  State state = judge(index, bar_, nodes);
  const auto falls_short = [&](bool is_expected) {
    return state == State::disproved ||
           (state == State::open && is_expected && nodes >= short_look);
  };
  // A book may be content with a seki or a ko.
  const auto settle_for = [&](Value bar) {
    const State then = judge(index, bar, nodes);
    if (then == State::proved) lower_bar(bar);
    if (then != State::open || state == State::disproved) state = then;
  };
  if (milestone.is_right()) {
    if (bar_ == Value::alive() && falls_short(book_.goal.aim == Aim::seki))
      settle_for(Value::seki());
    if (bar_ != bar_for_ko(solver_) && falls_short(milestone.admits_ko))
      settle_for(bar_for_ko(solver_));
  }
  progress_[index].state = state;
}

Fitting::State Fitting::judge(std::size_t index, Value bar, std::uint64_t nodes) {
  const Milestone& milestone = milestones_[index];
  const Probe asked = probe(frame_, milestone, bar);
  const std::vector<Waypoint> plan = plan_from(
      milestone, std::span(milestones_).subspan(index - milestone.later, milestone.later));
  const std::optional<Decision> decision = analysis_.ask(asked, nodes, plan).decision;
  if (decision && decision->winner == winner(index)) return State::proved;
  if (!decision && !asked.start()) return State::beyond_frame;
  if (winner(index) != hampered_ || (!decision && nodes == first_look))
    return decision ? State::disproved : State::open;
  const Room room = look_for_room(analysis_, asked, plan, nodes, decision.has_value());
  if (!room.needed) return room.is_lost ? State::disproved : State::open;
  widen(*room.needed);
  return State::proved;
}

void Fitting::lower_bar(Value bar) {
  bar_ = bar;
  reopen(opponent(solver_));
}

void Fitting::widen(const Frame& wider) {
  frame_ = wider;
  analysis_.prover(frame_, mover_, true);
  reopen(opponent(hampered_));
}

void Fitting::reopen(Side side) {
  for (std::size_t i = 0; i < progress_.size(); ++i) {
    if (winner(i) == side && progress_[i].state != State::disproved)
      progress_[i] = {State::open, progress_[i].nodes / growth};
  }
}

std::vector<Milestone> Fitting::unlisted_moves(const Frame& frame) const {
  std::vector<Milestone> others;
  for (const Point point : frame.region() & frame.board().empty_points()) {
    if (book_.start.find(point) == nullptr &&
        frame.board().legality(mover_, point) == Legality::legal)
      others.push_back(unlisted(point));
  }
  return others;
}

// A tight frame could hide that the defender wins other lines too. His wins are found far sooner
// than the attacker's, so each gets a short look in the usual frame.
void Fitting::admit_rivals() {
  has_admitted_rivals_ = true;
  const Frame usual =
      frame_.joined(first_frame(analysis_.setting(), frame_.hypothesis(), Fit::usual));
  if (frame_.holds(usual)) return;
  const bool defends = solver_ == Side::defender;
  std::vector<Milestone> rivals;
  for (const Milestone& milestone : milestones_) {
    if (defends ? milestone.mistake == milestone.line.size()
                : milestone.is_right() && milestone.follows_winner())
      rivals.push_back(milestone);
  }
  if (defends) {
    for (const Milestone& other : unlisted_moves(usual)) rivals.push_back(other);
  }
  Frame grown = frame_;
  const std::uint64_t end = analysis_.spent() + nodes_for_rivals;
  for (std::uint64_t nodes = first_look / 2; nodes <= short_look; nodes *= growth) {
    for (const Milestone& rival : rivals) {
      if (analysis_.spent() >= end) break;
      grown = analysis_.widened(grown, probe(usual, rival, bar_), nodes).value_or(grown);
    }
  }
  if (grown != frame_) widen(grown);
}

int Fitting::misfit() const {
  int right = 0;
  // A wrong move counts once, with all that follows it.
  std::set<std::size_t> mistakes;
  for (std::size_t i = 0; i < progress_.size(); ++i) {
    if (progress_[i].state != State::disproved) continue;
    const Milestone& milestone = milestones_[i];
    if (milestone.is_right()) {
      right = 1;
      continue;
    }
    std::size_t mistake = i;
    while (milestones_[mistake].line.size() > milestone.mistake) ++mistake;
    mistakes.insert(mistake);
  }
  return 3 * right + static_cast<int>(mistakes.size());
}

bool Fitting::is_refuted() const {
  if (progress_[pass_].state == State::disproved) return true;
  for (std::size_t i = 0; i < pass_; ++i) {
    if (milestones_[i].is_right() && milestones_[i].line.size() == 1 &&
        progress_[i].state != State::disproved)
      return false;
  }
  return true;
}

Lead Fitting::lead() const { return {plan_from({}, milestones_), bar_}; }

std::vector<CheckedLine> Fitting::proved_lines() const {
  std::vector<CheckedLine> lines;
  for (std::size_t end = 0; end < pass_; ++end) {
    const Milestone& last = milestones_[end];
    if (!last.is_end() || progress_[end].state != State::proved) continue;
    CheckedLine& line =
        lines.emplace_back(CheckedLine{last.line, last.is_right(), last.line.size()});
    for (std::size_t i = end + 1; i < pass_; ++i) {
      const Milestone& earlier = milestones_[i];
      if (end + earlier.later < i || earlier.is_right() != last.is_right()) continue;
      if (progress_[i].state != State::proved) break;
      line.from = earlier.line.size();
    }
    if (line.from == last.mistake) line.from = 1;
  }
  return lines;
}

}  // namespace tsumego::verify
