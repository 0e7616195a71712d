#include "solver/framing/choice.h"

#include <algorithm>
#include <utility>

#include "solver/framing/bounding.h"
#include "solver/framing/candidates.h"

namespace tsumego {
namespace {

constexpr int most_widenings = 6;
constexpr int most_exposure = 7;
constexpr Budget for_wider_frame{4'000'000, 0.5};
constexpr Budget for_other_reading{150'000, 0.15};

class Chooser {
 public:
  Chooser(Engine& engine, const Setting& setting, Deadline deadline)
      : setting_(setting),
        workshop_{engine, setting.to_play, deadline},
        readings_(readings_of(setting)) {}

  Framing choose() {
    const bool given =
        !setting_.marked.empty() || !setting_.named.empty() || !setting_.region.empty();
    const auto is_open = [&](const Reading& reading) {
      return !given && frame(reading, Doubt::little).exposure() > most_exposure;
    };
    readings_.erase(readings_.begin(), std::ranges::find_if_not(readings_, is_open));
    if (readings_.empty()) {
      Framing none;
      none.remark = "No group is shut in, so this is not a problem of life and death.";
      return none;
    }

    Trial first(workshop_, frame(readings_.front(), Doubt::little), Fence::attacker, {});
    const bool certain = given && readings_.size() == 1 && first.frame().fence().empty();
    if (!first.evaluate() || certain) return finish(first, FrameKind::assumed);
    if (first.matters()) return confirm(first);
    tried_.emplace_back(first.frame(), Fence::attacker);
    first.close();

    // Moving first doesn't matter, so the frame may be too tight, or the reading wrong.
    if (first.bounds().least != Value::alive()) {
      if (std::optional<Framing> wider = try_wider(first.frame())) return std::move(*wider);
    }
    for (std::size_t i = 1; i < readings_.size(); ++i) {
      if (is_open(readings_[i])) continue;
      for (const Doubt doubt : {Doubt::little, Doubt::much}) {
        if (auto trial = problem_in(frame(readings_[i], doubt), Fence::attacker, for_other_reading))
          return confirm(*trial);
      }
    }
    if (unsettled_doubt_) {
      unsettled_doubt_->allow({});
      return unsettled_doubt_->evaluate() ? bound(*unsettled_doubt_)
                                          : finish(*unsettled_doubt_, FrameKind::assumed);
    }
    if (escape_) {
      if (auto trial = problem_in(*escape_, Fence::defender, for_wider_frame))
        return finish(*trial, FrameKind::assumed, first.bounds());
    }
    return bound(first);
  }

 private:
  Frame frame(const Reading& reading, Doubt doubt) const {
    return frame_for(setting_, reading, doubt);
  }
  int widenings() const { return setting_.region.empty() ? most_widenings : 0; }

  /// The trial, if moving first matters in it.
  std::optional<Trial> problem_in(const Frame& frame, Fence holder, Budget budget) {
    if (std::ranges::find(tried_, std::pair(frame, holder)) != tried_.end()) return std::nullopt;
    tried_.emplace_back(frame, holder);
    Trial trial(workshop_, frame, holder, budget);
    if (trial.evaluate() && trial.matters()) return trial;
    trial.close();
    return std::nullopt;
  }

  std::optional<Framing> try_wider(const Frame& tight) {
    Frame wider = frame(tight.reading(), Doubt::much);
    for (int round = 0; round < 2 && !wider.fence().empty(); ++round) {
      Trial trial(workshop_, wider, Fence::attacker, for_wider_frame);
      if (!trial.evaluate()) {
        trial.close();
        if (round == 0) unsettled_doubt_ = std::move(trial);
        break;
      }
      if (trial.matters()) return bound(trial);
      const Bounding bounding = bound_from_above(workshop_, trial, std::min(widenings(), 2));
      trial.close();
      escape_.reset();
      if (bounding.kind == FrameKind::independent) break;
      if (bounding.other.least > trial.bounds().least) escape_ = bounding.widest;
      if (bounding.widest == wider) break;
      wider = bounding.widest;
    }
    return std::nullopt;
  }

  Framing confirm(Trial& trial) {
    const Frame doubtful = frame(trial.frame().reading(), Doubt::much);
    const bool trusts_more =
        (trial.frame().safe() - doubtful.safe()).intersects(trial.frame().region().grown());
    if (trusts_more) challenge(workshop_, trial, doubtful);
    return bound(trial);
  }

  Framing bound(Trial& trial) {
    if (trial.frame().fence().empty()) return finish(trial, FrameKind::closed);
    const Bounding bounding = bound_from_above(workshop_, trial, widenings());
    if (bounding.kind == FrameKind::assumed && !(bounding.widest == trial.frame())) {
      challenge(workshop_, trial, bounding.widest);
      if (trial.bounds().least == Value::alive()) return finish(trial, FrameKind::independent);
    }
    return finish(trial, bounding.kind, bounding.other);
  }

  Framing finish(Trial& trial, FrameKind kind, Bounds other = {}) {
    if (trial.frame().fence().empty()) kind = FrameKind::closed;
    return {trial.frame(),  {},    trial.holder(),  kind,
            trial.bounds(), other, trial.release(), workshop_.nodes};
  }

  const Setting& setting_;
  Workshop workshop_;
  std::vector<Reading> readings_;
  std::vector<std::pair<Frame, Fence>> tried_;
  /// The likeliest reading's wider frame, if its search was cut short. Its result may differ from
  /// the tight frame's, so that one can't be given.
  std::optional<Trial> unsettled_doubt_;
  /// A frame in which the defender does better by getting out.
  std::optional<Frame> escape_;
};

}  // namespace

Framing choose_frame(Engine& engine, const Setting& setting, Deadline deadline) {
  return Chooser(engine, setting, deadline).choose();
}

}  // namespace tsumego
