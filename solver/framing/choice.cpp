#include "solver/framing/choice.h"

#include <algorithm>
#include <span>
#include <utility>

#include "solver/framing/candidates.h"
#include "solver/framing/inquiry.h"
#include "solver/framing/survey.h"

namespace tsumego {
namespace {

constexpr int most_changes = 12;
constexpr std::uint64_t endless = Budget().nodes / 8;
constexpr Budget for_usual_frame{2'000'000, 0.3};
constexpr Budget for_narrow_frame{2'000'000, 0.25};
constexpr Budget for_narrow_frames_doubts{2'000'000, 0.6};
constexpr Budget for_other_reading{300'000, 0.15};
constexpr Budget for_other_readings_doubts{20'000, 0.1};
constexpr Budget for_escape{4'000'000, 0.5};

/// A check may cost some times what the value did.
Budget for_confirming(const Trial& trial) { return {10'000 + 8 * trial.nodes(), 0.3}; }

Budget for_bounding(const Trial& trial) { return {250'000 + 10 * trial.nodes(), 0.5}; }

class Chooser {
 public:
  Chooser(Engine& engine, const Setting& setting, Deadline deadline, Scrutiny scrutiny)
      : setting_(setting),
        workshop_{engine, setting.to_play, deadline},
        scrutiny_(scrutiny),
        given_(setting.names_target() || !setting.region.empty()),
        readings_(readings_of(setting)) {}

  Framing choose() {
    readings_.erase(readings_.begin(), std::ranges::find_if_not(readings_, [&](const Reading& r) {
                      return is_open(r);
                    }));
    if (readings_.empty()) {
      Framing none;
      none.remark = "No group is shut in, so this is not a problem of life and death.";
      return none;
    }
    const Reading& likeliest = readings_.front();
    if (given_ && readings_.size() == 1) {
      const Frame frame = frame_for(setting_, likeliest, Doubt::little);
      if (frame.fence().empty()) return solve_in(frame);
    }

    Inquiry first(workshop_, setting_, likeliest, Doubt::little, for_usual_frame);
    if (!first.trial().bounds().exact()) {
      if (std::optional<Framing> narrow = try_narrow_frame(first.trial()))
        return std::move(*narrow);
      first.resume();
    }
    if (find_problem(first, {endless, 0.4})) return finish(first);
    first.trial().close();
    if (std::optional<Framing> other = try_other_readings(first)) return std::move(*other);
    return last_resorts(first);
  }

 private:
  bool is_open(const Reading& reading) const {
    return !given_ && !frame_for(setting_, reading, Doubt::little).shuts_in();
  }

  /// Lets the frame grow until it stands, with the budget `to_find` for as long as moving first
  /// doesn't matter. True if it matters in the end, or if time ran out on a value.
  bool find_problem(Inquiry& inquiry, Budget to_find) {
    for (int changes = 0; inquiry.trial().bounds().exact(); ++changes) {
      Trial& trial = inquiry.trial();
      if (changes == most_changes) return trial.matters();
      if (!trial.matters()) {
        if (!inquiry.challenge(to_find)) return false;
        continue;
      }
      if (trial.frame().reading().targets == readings_.front().targets) overturned_ = trial.frame();
      if (inquiry.challenge(for_confirming(trial))) continue;
      if (inquiry.doubt_moves(trial.attacking_solutions(scrutiny_ == Scrutiny::all_moves)) &&
          inquiry.challenge(for_confirming(trial))) {
        continue;
      }
      if (!inquiry.bound(for_bounding(trial))) break;
    }
    return true;
  }

  std::optional<Framing> try_narrow_frame(Trial& usual) {
    // Only in a composed problem is it a sign of the right frame that moving first matters.
    if (given_ || frame_for(setting_, readings_.front(), Doubt::none) == usual.frame())
      return std::nullopt;
    Inquiry narrow(workshop_, setting_, readings_.front(), Doubt::none, for_narrow_frame);
    if (narrow.trial().bounds().least < usual.bounds().least || !narrow.trial().matters(true))
      return std::nullopt;
    usual.close();
    while (narrow.challenge(for_narrow_frames_doubts) && narrow.trial().matters()) {
    }
    if (find_problem(narrow, for_other_readings_doubts)) return finish(narrow);
    overturned_.reset();
    return std::nullopt;
  }

  /// Moving first doesn't matter in the first reading, so that may be wrong.
  std::optional<Framing> try_other_readings(Inquiry& first) {
    const Board& board = setting_.board;
    const Reading& likeliest = readings_.front();
    const bool dies = first.trial().bounds().least == Value::dead();
    const bool colour_is_clear = 2 * outlook(board, board.stones(likeliest.defender)) <
                                 outlook(board, board.stones(opponent(likeliest.defender)));
    for (const Reading& reading : std::span(readings_).subspan(1)) {
      if (dies && (reading.targets - likeliest.targets).empty()) continue;
      // A group that lives by capturing the wall is more common than a wrong guess at the colour.
      if (reading.defender != likeliest.defender && colour_is_clear && first.open_doubt()) continue;
      if (is_open(reading)) continue;
      Inquiry other(workshop_, setting_, reading, Doubt::little, for_other_reading);
      if (find_problem(other, for_other_readings_doubts) && other.trial().matters(true)) {
        return finish(other);
      }
    }
    return std::nullopt;
  }

  Framing last_resorts(Inquiry& first) {
    if (overturned_) return solve_in(*overturned_, first.trial().bounds());
    const auto gets_out = [&] { return first.bounding().state() == Bounding::State::fails; };
    if (find_problem(first, {endless, gets_out() ? 0.5 : 1})) return finish(first);
    if (!given_ && first.doubt_further() && find_problem(first, {endless, 1})) return finish(first);
    first.trial().close();
    if (gets_out()) {
      Trial escape(workshop_, first.bounding().widest(), Fence::defender, for_escape);
      if (escape.evaluate() && escape.matters())
        return finish(escape, FrameKind::assumed, first.trial().bounds());
    }
    // The result may differ in a frame that is still in doubt, so this one can't be given.
    if (const std::optional<Frame> doubt = first.open_doubt()) return solve_in(*doubt);
    return finish(first);
  }

  Framing solve_in(const Frame& frame, Bounds other = {}) {
    Trial trial(workshop_, frame, Fence::attacker, {});
    trial.evaluate();
    return finish(trial, FrameKind::assumed, other);
  }

  Framing finish(Inquiry& inquiry) {
    Trial& trial = inquiry.trial();
    if (!trial.frame().exits().empty())
      return finish(trial, FrameKind::assumed, inquiry.without_exits());
    const bool holds = trial.bounds().least == Value::alive() || inquiry.bounding().is_proved();
    return holds ? finish(trial, FrameKind::independent)
                 : finish(trial, FrameKind::assumed, inquiry.bounding().other());
  }

  Framing finish(Trial& trial, FrameKind kind, Bounds other = {}) {
    if (trial.frame().fence().empty()) kind = FrameKind::closed;
    const Fence holder = trial.frame().exits().empty() ? trial.holder() : Fence::defender;
    return {trial.frame(),  {},    holder,          kind,
            trial.bounds(), other, trial.release(), workshop_.nodes};
  }

  const Setting& setting_;
  Workshop workshop_;
  Scrutiny scrutiny_;
  /// The user or the file says what is at stake.
  bool given_;
  std::vector<Reading> readings_;
  /// The likeliest reading's last frame in which moving first mattered.
  std::optional<Frame> overturned_;
};

}  // namespace

Framing choose_frame(Engine& engine, const Setting& setting, Deadline deadline, Scrutiny scrutiny) {
  return Chooser(engine, setting, deadline, scrutiny).choose();
}

}  // namespace tsumego
