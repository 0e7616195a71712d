#include "verify/fitting.h"

#include <algorithm>

#include "solver/analysis/first_frame.h"

namespace tsumego::verify {
namespace {

constexpr std::uint64_t first_look = 2000;
constexpr std::uint64_t last_look = 32'000;

using Moves = std::vector<Move>;

/// A right line up to a move of the solver, and what it is proved to give.
struct RightLine {
  Moves line;
  Value value = Value::alive();
};

/// A line comes after those that go on from it, so that each proof can rest on the earlier ones.
void collect_answers(const Step& step, Moves& line, std::vector<RightLine>& answers) {
  for (const Step& next : step.next) {
    if (next.claim != Claim::right) continue;
    line.push_back(next.move);
    collect_answers(next, line, answers);
    if (line.size() % 2 == 1) answers.push_back({line});
    line.pop_back();
  }
}

/// Each wrong move that leaves a right line, alone and with each reply to it.
void collect_failures(const Step& step, Moves& line, std::vector<Moves>& failures) {
  for (const Step& next : step.next) {
    line.push_back(next.move);
    if (next.claim == Claim::right) {
      collect_failures(next, line, failures);
    } else if (next.claim == Claim::wrong && line.size() % 2 == 1) {
      failures.push_back(line);
      for (const Step& reply : next.next) {
        failures.push_back(line);
        failures.back().push_back(reply.move);
      }
    }
    line.pop_back();
  }
}

class Fitter {
 public:
  Fitter(Analysis& analysis, const Reading& reading, const Book& book, Budget budget)
      : analysis_(analysis),
        book_(book),
        budget_{.value = budget.value / 8,
                .insists = budget.insists,
                .doubts = 2 * budget.doubts,
                .digs = true},
        usual_(first_frame(analysis.setting(), reading, Fit::usual)),
        frame_(first_frame(analysis.setting(), reading, Fit::tight)) {
    if (!budget.insists) budget_.value = budget.value;
    // Jumps into the room round a tight frame are seldom of use, and to refute them all can take a
    // hundred times as long as the rest.
    frame_ = frame_.with_jumps_only_at(frame_.region());
    Moves line;
    collect_answers(book.start, line, answers_);
  }

  std::optional<Evidence> fit() {
    const std::optional<Value> value = fit_answers();
    if (!value) return std::nullopt;
    if (admit_rivals(*value)) fit_answers();
    Evidence evidence{frame_, defender(), {*value, Value::alive()}};
    if (*value == Value::alive()) evidence.outside = Evidence::Outside::irrelevant;
    return evidence;
  }

 private:
  Color defender() const { return frame_.reading().defender; }

  /// What a right first move is proved to give, if that is at least seki. A line that lives in no
  /// frame is left to the check of the claims.
  std::optional<Value> fit_answers() {
    for (auto answer = answers_.begin(); answer != answers_.end();) {
      Budget left = budget_;
      left.doubts -= std::min(left.doubts, analysis_.spent());
      const Evidence evidence = analysis_.establish(
          {frame_, defender(), answer->line, {Value::seki().below(), Value::alive()}}, left);
      if (!evidence.bounds.exact()) throw OutOfTime();
      frame_ = evidence.frame;
      answer->value = evidence.bounds.least;
      if (answer->value >= Value::seki()) {
        ++answer;
      } else if (frame_.holds(usual_)) {
        answer = answers_.erase(answer);
      } else {
        // The line may need two things at once.
        const Frame lanes = frame_.joined_by_lanes(usual_);
        frame_ = frame_.holds(lanes) ? frame_.joined(usual_) : lanes;
      }
    }
    std::optional<Value> best;
    for (const auto& [line, value] : answers_) {
      if (line.size() == 1) best = std::max(best.value_or(value), value);
    }
    return best;
  }

  /// A tight frame could hide that another move lives too. Life is found far sooner than death, so
  /// each gets a short look in the usual frame. True if the frame grew.
  bool admit_rivals(Value aim) {
    const Frame before = frame_;
    const Frame wider = frame_.joined(usual_);
    if (frame_.holds(wider)) return false;
    std::vector<Moves> rivals;
    Moves line;
    collect_failures(book_.start, line, rivals);
    for (const Point point : wider.region() & wider.board().empty_points()) {
      if (book_.start.find(point) == nullptr) rivals.push_back({point});
    }
    const std::uint64_t end = analysis_.spent() + budget_.doubts / 4;
    for (std::uint64_t nodes = first_look; nodes <= last_look; nodes *= 4) {
      for (const Moves& rival : rivals) {
        if (analysis_.spent() >= end) break;
        const Probe probe{wider, Fence::attacker, defender(), rival, aim};
        if (const std::optional<Frame> needed = analysis_.widened(frame_, probe, nodes))
          frame_ = *needed;
      }
    }
    return frame_ != before;
  }

  Analysis& analysis_;
  const Book& book_;
  Budget budget_;
  Frame usual_;
  Frame frame_;
  std::vector<RightLine> answers_;
};

}  // namespace

bool can_be_fitted(const Setting& setting, const Reading& reading, const Book& book) {
  const auto is_plain_answer = [](const Step& step) {
    return step.claim == Claim::right && !step.admits_ko;
  };
  return !book.goal.status && book.goal.aim.value_or(Aim::live) == Aim::live &&
         std::ranges::any_of(book.start.next, is_plain_answer) && setting.region.empty() &&
         !reading.is_race(setting.board) && reading.defender == setting.to_play &&
         !first_frame(setting, reading, Fit::usual).fence().empty();
}

std::optional<Evidence> fit_frame(Analysis& analysis, const Reading& reading, const Book& book,
                                  Budget budget) {
  return Fitter(analysis, reading, book, budget).fit();
}

}  // namespace tsumego::verify
