#include "solver/analysis/choice.h"

#include <algorithm>
#include <span>

#include "solver/analysis/first_frame.h"

namespace tsumego {
namespace {

using Outside = Evidence::Outside;

/// Beyond this, a value needs the whole table and all threads.
constexpr std::uint64_t most_nodes_alone = 5'000'000;

std::uint64_t share(std::uint64_t nodes, int percent) { return nodes * percent / 100; }

/// Whether the user or the file says what is at stake.
bool is_given(const Setting& setting) { return setting.names_target() || !setting.region.empty(); }

/// A reading's value in the frame that it came to need.
struct Candidate {
  Evidence evidence;
  /// Moving first matters, or time ran out on the value.
  bool is_problem = true;
  /// If not: what is proved of the defender's moving first, where he may yet do better.
  std::optional<Evidence> defence{};

  bool is_in_doubt() const { return defence && !defence->doubts.empty(); }
  bool gets_out() const { return defence && defence->outside == Outside::decisive; }
};

class Chooser {
 public:
  Chooser(Analysis& analysis, std::uint64_t nodes, Persistence persistence)
      : analysis_(analysis),
        setting_(analysis.setting()),
        nodes_(nodes),
        usual_(usual_budget(nodes, persistence != Persistence::none)),
        persistence_(persistence),
        readings_(shut_in_readings(setting_)) {}

  Choice choose() {
    if (readings_.empty()) return {};
    const Frame frame = first_frame(setting_, readings_.front(), Fit::usual);
    if (is_given(setting_) && readings_.size() == 1 && frame.fence().empty()) {
      // Nothing is to be chosen, so all threads may start at once.
      return {analysis_.prove_value({frame, setting_.to_play},
                                    {usual_.insists ? 0 : nodes_, usual_.insists})};
    }
    Candidate first = read(frame);
    if (first.is_problem) return {first.evidence};
    if (std::optional<Evidence> other = try_other_readings(first)) return {other};

    // A kill that holds whoever has the outside needs no proof that the attacker can't wait.
    const bool is_firm_kill = first.evidence.outer && first.evidence.outside == Outside::irrelevant;
    if (is_firm_kill && first.defence->outside != Outside::irrelevant) {
      if (std::optional<Evidence> net = try_escape(first, first.evidence)) return {net};
    }

    Budget to_the_end = usual_;
    to_the_end.digs_far = true;
    if (persistence_ == Persistence::on_values_and_doubts && !first.gets_out())
      to_the_end.doubts = Budget::endless;
    first = pursue(first.evidence.frame, to_the_end);
    if (first.is_problem) return {first.evidence};
    if (first.gets_out()) {
      if (std::optional<Evidence> escape = try_escape(first, *first.defence)) return {escape};
    }
    if (!first.is_in_doubt()) return {first.evidence, has_unread_reading_};
    // These cover the value's own doubts, which are asked after the attacker's move.
    first.evidence.doubts = first.defence->doubts;
    return {first.evidence, true};
  }

 private:
  Evidence value_in(const Frame& frame, Budget budget) {
    return analysis_.prove_value({frame, setting_.to_play}, {budget.value, budget.insists});
  }

  /// Whether the mover gets something that he wouldn't get by passing: that makes it a problem.
  /// Life is soon found where there is any, so a short look at the defender's pass suffices,
  /// unless it is to be `sure`.
  bool matters(const Evidence& evidence, bool sure = false) {
    const bool defends = setting_.to_play == evidence.frame.reading().defender;
    const Side mover = defends ? Side::defender : Side::attacker;
    const Value value = evidence.bounds.least;
    if (!evidence.bounds.exact() || loses_outright(mover, value)) return false;
    // If passing were as good, the proof of that would be no harder than a few of the value's.
    const std::uint64_t nodes =
        std::min((sure || !defends ? 200'000 : 2000) + 4 * evidence.cost, share(nodes_, 20));
    const Probe pass{evidence.frame,
                     Fence::attacker,
                     setting_.to_play,
                     {Move::pass()},
                     defends ? value : value.above()};
    const ProbeResult passed = analysis_.ask(pass, nodes);
    return sure ? passed.is_won_by(opponent(mover)) : !passed.is_won_by(mover);
  }

  /// Starts in the usual frame, or if that is too hard, in a tight one where moving first matters.
  Candidate read(const Frame& usual) {
    const Evidence known = value_in(usual, {usual_.value});
    const Frame tight = first_frame(setting_, usual.reading(), Fit::tight);
    if (!known.bounds.exact() && tight != usual) {
      const Evidence narrow = value_in(tight, {usual_.value * 2 / 3});
      if (narrow.bounds.least >= known.bounds.least && matters(narrow, true)) {
        Candidate candidate = pursue(tight, usual_);
        if (candidate.is_problem) return candidate;
      }
    }
    return pursue(usual, usual_);
  }

  /// Lets the frame grow until it stands. For as long as moving first doesn't matter, it digs for
  /// a defence that would make it matter.
  Candidate pursue(Frame frame, Budget budget) {
    const Color defender = frame.reading().defender;
    Budget digging = budget;
    digging.digs = true;
    std::optional<Bounds> without_exits;
    while (true) {
      Candidate found{value_in(frame, budget)};
      const Bounds bounds = found.evidence.bounds;
      if (!bounds.exact()) return found;
      found.is_problem = matters(found.evidence);
      if (frame.exits().empty()) without_exits = bounds;
      if (!found.is_problem && bounds.least != Value::alive()) {
        found.defence =
            analysis_.establish({frame, defender, {}, {bounds.least, Value::alive()}}, digging);
        if (found.defence->frame != frame) {
          frame = found.defence->frame;
          continue;
        }
      }
      found.evidence = analysis_.establish({frame, setting_.to_play}, budget);
      if (found.evidence.frame != frame) {
        frame = found.evidence.frame;
        found = {found.evidence};
        if (!matters(found.evidence) && found.evidence.bounds.exact()) continue;
      }
      if (!frame.exits().empty() && without_exits) found.evidence.other = *without_exits;
      return found;
    }
  }

  /// Moving first doesn't matter in the first reading, so that may be wrong.
  std::optional<Evidence> try_other_readings(const Candidate& first) {
    const Board& board = setting_.board;
    const Reading& likeliest = readings_.front();
    const bool dies = first.evidence.bounds.least == Value::dead();
    const bool colour_is_clear = 2 * outlook(board, board.stones(likeliest.defender)) <
                                 outlook(board, board.stones(opponent(likeliest.defender)));
    const Budget brief{share(nodes_, first.is_in_doubt() ? 8 : 20), false, share(nodes_, 3)};
    for (const Reading& reading : std::span(readings_).subspan(1)) {
      if (dies && (reading.targets - likeliest.targets).empty()) continue;
      // A group that lives by capturing the wall is more common than a wrong guess at the colour.
      if (reading.defender != likeliest.defender && colour_is_clear && first.is_in_doubt())
        continue;
      const Frame frame = first_frame(setting_, reading, Fit::usual);
      const Evidence glimpse = pursue(frame, brief).evidence;
      has_unread_reading_ |= !glimpse.bounds.exact() || analysis_.is_late();
      if (!matters(glimpse, true)) continue;
      const Candidate other = pursue(frame, usual_);
      // One stone of a group can nearly always be caught in a frame, and is seldom the point.
      const bool is_firm =
          other.evidence.kind() != FrameKind::assumed && other.evidence.doubts.empty();
      if (other.is_problem && (is_firm || !reading.is_part || reading.targets.size() > 1))
        return other.evidence;
    }
    return std::nullopt;
  }

  /// The problem may be to reach the open board, or to prevent that: the defender holds the whole
  /// fence of the frame in which the outside was looked at.
  std::optional<Evidence> try_escape(const Candidate& first, const Evidence& looked_at) {
    const Frame& outer = *looked_at.outer;
    if (outer.fence().empty()) return std::nullopt;
    const Frame open = outer.with_exits(outer.fence());
    if (!matters(value_in(open, {usual_.value}))) return std::nullopt;
    Evidence escape = analysis_.establish({open, setting_.to_play},
                                          {usual_.value, false, share(nodes_, 5), usual_.value});
    if (!matters(escape)) return std::nullopt;
    escape.other = first.evidence.bounds;
    return escape;
  }

  Analysis& analysis_;
  const Setting& setting_;
  std::uint64_t nodes_;
  Budget usual_;
  Persistence persistence_;
  std::vector<Reading> readings_;
  bool has_unread_reading_ = false;
};

}  // namespace

std::vector<Reading> shut_in_readings(const Setting& setting) {
  std::vector<Reading> all = readings(setting);
  if (is_given(setting)) return all;
  std::erase_if(all, [&](const Reading& reading) {
    return !Frame(setting.board, reading, Fit::usual).shuts_in();
  });
  return all;
}

Budget usual_budget(std::uint64_t nodes, bool insists) {
  return {std::min(share(nodes, 30), most_nodes_alone), insists, share(nodes, 30),
          share(nodes, 15)};
}

Choice choose_reading(Analysis& analysis, std::uint64_t nodes, Persistence persistence) {
  return Chooser(analysis, nodes, persistence).choose();
}

}  // namespace tsumego
