#include "solver/analysis/choice.h"

#include <algorithm>
#include <span>

#include "solver/analysis/candidate.h"
#include "solver/analysis/first_frame.h"

namespace tsumego {
namespace {

using Outside = Evidence::Outside;

/// Beyond this, a value needs the whole table and all threads.
constexpr std::uint64_t most_nodes_alone = 5'000'000;
constexpr std::uint64_t most_nodes_for_reader = 1'500'000;
/// The reader's odds of a better defence, from which a value that leaves that open is withheld.
constexpr float distrusted = 0.7F;

/// Whether the user or the file says what is at stake.
bool is_given(const Setting& setting) { return setting.names_target() || !setting.region.empty(); }

/// A stone or two in an open fight of longer chains are hardly what the problem is about.
bool is_side_show(const Frame& frame) {
  if (frame.reading().targets.size() > 2 || frame.fence().empty()) return false;
  const PointSet others = frame.region() - frame.reading().group;
  const auto is_long = [](const PointSet& chain) { return chain.size() > 2; };
  return std::ranges::any_of((others & frame.board().stones(frame.reading().defender)).components(),
                             is_long);
}

struct RankedReading {
  Reading reading;
  float chance;
};

class Chooser {
 public:
  Chooser(Analysis& analysis, std::uint64_t nodes, Persistence persistence)
      : analysis_(analysis),
        setting_(analysis.setting()),
        framer_(analysis, nodes),
        nodes_(nodes),
        usual_(usual_budget(nodes, persistence != Persistence::none)),
        persistence_(persistence),
        readings_(shut_in_readings(setting_)) {}

  Choice choose() {
    if (readings_.empty()) return {};
    Choice choice = settle();
    const Evidence& evidence = *choice.evidence;
    choice.is_distrusted = !choice.is_undecided && evidence.bounds.exact() &&
                           !evidence.doubts.empty() && evidence.suspicion.value_or(0) > distrusted;
    choice.likeliest = choice.is_undecided ? likeliest_ : std::nullopt;
    return choice;
  }

 private:
  Choice settle() {
    const Frame frame = first_frame(setting_, readings_.front(), Fit::usual);
    if (is_given(setting_) && readings_.size() == 1 && frame.fence().empty()) {
      // Nothing is to be chosen, so all threads may start at once.
      return {analysis_.prove_value({frame, setting_.to_play},
                                    {usual_.insists ? 0 : nodes_, usual_.insists})};
    }
    Candidate first = framer_.read(frame, usual_);
    if (first.is_solved_problem()) return {first.evidence};
    if (std::optional<Evidence> other = try_other_readings(first)) return {other};
    if (first.is_problem) {
      // The guess needs its nodes before the value takes all the rest of the time.
      if (persistence_ == Persistence::on_values_and_doubts)
        analysis_.foresight().forecast(frame.reading(), setting_.to_play, usual_.reader);
      first = framer_.pursue(first.evidence.frame, usual_);
      if (first.is_problem) return {first.evidence};
      if (std::optional<Evidence> other = try_other_readings(first)) return {other};
    }

    if (std::optional<Evidence> shut_in = try_without_exits(first.evidence)) return {shut_in};

    // A kill that holds whoever has the outside needs no proof that the attacker can't wait.
    const bool is_firm_kill =
        first.defence && first.evidence.outer && first.evidence.outside == Outside::irrelevant;
    if (is_firm_kill && first.defence->outside != Outside::irrelevant) {
      if (std::optional<Evidence> net = try_escape(first, first.evidence)) return {net};
    }

    Budget to_the_end = usual_;
    to_the_end.digs_far = true;
    if (persistence_ == Persistence::on_values_and_doubts && !first.gets_out())
      to_the_end.doubts = Budget::endless;
    first = framer_.pursue(first.evidence.frame, to_the_end);
    if (first.is_problem) return {first.evidence};
    if (first.gets_out()) {
      if (std::optional<Evidence> escape = try_escape(first, *first.defence)) return {escape};
    }
    if (!first.is_in_doubt())
      return {first.evidence, has_unread_reading_ || is_side_show(first.evidence.frame)};
    // These cover the value's own doubts, which are asked after the attacker's move.
    first.evidence.doubts = first.defence->doubts;
    return {first.evidence, true};
  }

  float chance_of_problem(const Reading& reading) {
    Foresight& foresight = analysis_.foresight();
    const float glance = foresight.chance_of_problem(reading, setting_.to_play, usual_.reader / 64);
    return glance < likely_problem / 2
               ? glance
               : foresight.chance_of_problem(reading, setting_.to_play, usual_.reader / 16);
  }

  /// Those after the first, in the order in which the reader takes them for problems.
  std::vector<RankedReading> other_readings(const Evidence& first) {
    const PointSet& main = readings_.front().targets;
    std::vector<RankedReading> ranked;
    for (const Reading& reading : std::span(readings_).subspan(1)) {
      if (first.bounds.most == Value::dead() && (reading.targets - main).empty()) continue;
      // While the group's own fate is open, it is not given up for a small part of the fight.
      if (!first.bounds.exact() && (reading.is_part || 2 * reading.targets.size() < main.size()))
        continue;
      // A stone or two can nearly always be caught, and are seldom the point.
      const auto stones = static_cast<float>(reading.targets.size());
      ranked.push_back({reading, chance_of_problem(reading) * stones / (stones + 1.5F)});
    }
    std::ranges::stable_sort(ranked, std::greater{}, &RankedReading::chance);
    return ranked;
  }

  /// The first reading makes no problem, or none that is found in time, so it may be wrong.
  std::optional<Evidence> try_other_readings(const Candidate& first) {
    if (readings_.size() == 1) return std::nullopt;
    const Board& board = setting_.board;
    const Color defender = readings_.front().defender;
    const bool is_open = !first.evidence.bounds.exact();
    const float own = chance_of_problem(readings_.front());
    if (is_open && own > likely_problem) return std::nullopt;
    const bool colour_is_clear = 2 * outlook(board, board.stones(defender)) <
                                 outlook(board, board.stones(opponent(defender)));
    Budget brief{share(nodes_, first.is_in_doubt() ? 5 : 20), false, share(nodes_, 3)};
    brief.reader = usual_.reader / 8;
    for (const auto& [reading, chance] : other_readings(first.evidence)) {
      const bool is_likely = chance > likely_problem;
      if (!likeliest_ && chance > likely_problem + 2 * own) likeliest_ = reading;
      // A group that lives by capturing the wall is more common than a wrong guess at the colour.
      const bool is_wall = reading.defender != defender && colour_is_clear && first.is_in_doubt();
      // Before a problem is denied its solution, every chain of some size is read.
      const bool is_far_fetched =
          reading.is_remote && (first.is_in_doubt() || reading.targets.size() < 3);
      if (!is_likely && (is_open || is_far_fetched || is_wall)) continue;
      const Frame frame = first_frame(setting_, reading, Fit::usual);
      if (!is_likely) {
        const Evidence glimpse = framer_.pursue(frame, brief).evidence;
        has_unread_reading_ |= !glimpse.bounds.exact() || analysis_.is_late();
        if (!framer_.matters(glimpse, true)) continue;
      }
      const Candidate other = framer_.read(frame, usual_);
      const bool is_firm =
          other.evidence.kind() != FrameKind::assumed && other.evidence.doubts.empty();
      if (other.is_solved_problem() &&
          (is_firm || !reading.is_part || reading.targets.size() > 1)) {
        if (std::optional<Evidence> life = try_life_by_capture(first, other.evidence)) return life;
        if (chance > 2 * likely_problem || framer_.matters(other.evidence, true))
          return other.evidence;
        has_unread_reading_ = true;
      }
      has_unread_reading_ |= !other.evidence.bounds.exact() || other.is_in_doubt();
    }
    return std::nullopt;
  }

  /// To catch stones of the wall is mostly the way in which the first group lives.
  std::optional<Evidence> try_life_by_capture(const Candidate& first, const Evidence& capture) {
    const Frame& frame = first.evidence.frame;
    if (!capture.attack || frame.reading().defender != setting_.to_play ||
        !capture.frame.region().intersects(frame.region()))
      return std::nullopt;
    const Probe both{frame.joined(capture.frame.with_exits({})),
                     Fence::attacker,
                     setting_.to_play,
                     {*capture.attack},
                     Value::seki()};
    const std::optional<Frame> needed = analysis_.widened(frame, both, share(nodes_, 10));
    if (!needed) return std::nullopt;
    const Lead lead{{{both.line}}, both.value};
    const Evidence life =
        analysis_.prove_value({*needed, setting_.to_play}, {share(nodes_, 15)}, lead);
    if (!framer_.matters(life)) return std::nullopt;
    return analysis_.establish({*needed, setting_.to_play}, usual_);
  }

  /// That the defender is safe at an exit is only a premise. Where it alone spoils the problem, the
  /// author didn't share it.
  std::optional<Evidence> try_without_exits(const Evidence& spoilt) {
    if (spoilt.frame.exits().empty() || spoilt.frame.is_open() || setting_.names_target() ||
        setting_.to_play == spoilt.frame.reading().defender)
      return std::nullopt;
    const Query query{spoilt.frame.with_exits({}), setting_.to_play};
    Evidence shut_in = analysis_.prove_with_reader(query, usual_);
    if (!framer_.matters(shut_in)) return std::nullopt;
    shut_in.other = spoilt.bounds;
    shut_in.doubts = {{{Doubt::Subject::edge, spoilt.frame.exits()}, spoilt.frame}};
    return shut_in;
  }

  /// The problem may be to reach the open board, or to prevent that: the defender holds the whole
  /// fence of the frame in which the outside was looked at.
  std::optional<Evidence> try_escape(const Candidate& first, const Evidence& looked_at) {
    const Frame& outer = *looked_at.outer;
    if (outer.fence().empty()) return std::nullopt;
    const Query open{outer.with_exits(outer.fence()), setting_.to_play};
    if (!framer_.matters(analysis_.prove_value(open, {usual_.value}))) return std::nullopt;
    Evidence escape =
        analysis_.establish(open, {usual_.value, false, share(nodes_, 5), usual_.value});
    if (!framer_.matters(escape)) return std::nullopt;
    escape.other = first.evidence.bounds;
    return escape;
  }

  Analysis& analysis_;
  const Setting& setting_;
  Framer framer_;
  std::uint64_t nodes_;
  Budget usual_;
  Persistence persistence_;
  std::vector<Reading> readings_;
  bool has_unread_reading_ = false;
  std::optional<Reading> likeliest_;
};

}  // namespace

std::vector<Reading> shut_in_readings(const Setting& setting) {
  std::vector<Reading> all = readings(setting);
  if (is_given(setting)) return all;
  std::erase_if(all, [&](const Reading& reading) {
    return !Frame(setting.board, reading, Fit::usual).shuts_in();
  });
  if (!all.empty() && all.front().is_remote) return {};
  return all;
}

Budget usual_budget(std::uint64_t nodes, bool insists) {
  return {.value = std::min(share(nodes, 30), most_nodes_alone),
          .insists = insists,
          .doubts = share(nodes, 30),
          .outside = share(nodes, 15),
          .reader = std::min(share(nodes, 20), most_nodes_for_reader)};
}

Choice choose_reading(Analysis& analysis, std::uint64_t nodes, Persistence persistence) {
  return Chooser(analysis, nodes, persistence).choose();
}

std::optional<OtherReading> other_problem(Analysis& analysis, const Reading& chosen,
                                          std::uint64_t nodes) {
  const Setting& setting = analysis.setting();
  if (is_given(setting)) return std::nullopt;
  for (const Reading& reading : shut_in_readings(setting)) {
    // A few stones in or beside an eye can nearly always be caught or saved.
    const bool is_small =
        reading.targets.size() < 4 || 2 * reading.targets.size() < chosen.targets.size();
    if (reading.is_part || is_small || reading.group.intersects(chosen.group) ||
        analysis.foresight().chance_of_problem(reading, setting.to_play, nodes / 400) < distrusted)
      continue;
    const bool defends = setting.to_play == reading.defender;
    const Side mover = defends ? Side::defender : Side::attacker;
    Probe probe{first_frame(setting, reading, Fit::usual),
                Fence::attacker,
                setting.to_play,
                {},
                defends ? Value::alive() : Value::dead().above()};
    const std::optional<Verdict> won = analysis.ask(probe, share(nodes, 2)).verdict;
    if (!won || won->winner != mover || !won->move) continue;
    probe.line = {Move::pass()};
    if (analysis.ask(probe, share(nodes, 2)).is_won_by(opponent(mover)))
      return OtherReading{reading.defender, reading.targets, won->bounds.least, *won->move};
  }
  return std::nullopt;
}

}  // namespace tsumego
