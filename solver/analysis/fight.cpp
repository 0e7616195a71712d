#include "solver/analysis/fight.h"

#include <algorithm>

#include "solver/analysis/candidate.h"
#include "solver/analysis/first_frame.h"
#include "solver/analysis/tactics.h"

namespace tsumego {
namespace {

/// A marked chain with more liberties than this is asked about for its life.
constexpr int most_liberties_unasked = 3;

constexpr std::uint64_t nodes_for_glimpse = 40'000;
/// A group of more stones than this is taken for the problem, if so many hang on the first move by
/// the reader's odds.
constexpr int few_stones = 4;
constexpr float least_stake_of_life = 2;

bool has_both_colors(const Board& board, const PointSet& stones) {
  return stones.intersects(board.stones(Color::black)) &&
         stones.intersects(board.stones(Color::white));
}

class FightChooser {
 public:
  FightChooser(Analysis& analysis, std::uint64_t nodes, Persistence persistence)
      : analysis_(analysis),
        setting_(analysis.setting()),
        board_(setting_.board),
        nodes_(nodes),
        persistence_(persistence),
        given_(setting_.given()) {}

  Choice choose() {
    if (!(given_ & board_.empty_points()).empty()) throw RequestError("the target is not a stone");
    if (const std::optional<GoalKind> kind = stated_tactic(setting_)) return as_stated(*kind);
    if (setting_.goal || !setting_.region.empty()) return life();
    if (!given_.empty()) return by_marks();
    if (setting_.aim == Aim::opening_or_endgame) return {};
    if (setting_.aim == Aim::best_move) {
      const Choice choice = choose_reading(analysis_, share(nodes_, 5), Persistence::none);
      return is_solved(choice) && choice.evidence->kind() != FrameKind::assumed ? life() : Choice();
    }
    if (setting_.aim == Aim::eyes) return by_eyes();
    if (setting_.aim == Aim::seki) {
      if (std::optional<Evidence> race = walled_race(Value::seki())) return {race};
    }
    const bool speaks_of_life = setting_.aim && setting_.aim != Aim::ko;
    return speaks_of_life ? life() : as_capture_if_few(by_stones());
  }

 private:
  Choice life() { return choose_reading(analysis_, nodes_, persistence_); }

  bool is_problem(const Choice& choice) {
    return choice.evidence && !choice.is_undecided &&
           (!choice.evidence->bounds.exact() ||
            Framer(analysis_, nodes_).matters(*choice.evidence));
  }

  bool is_solved(const Choice& choice) {
    return is_problem(choice) && choice.evidence->bounds.exact() && !choice.is_distrusted;
  }

  /// Between walls, static knowledge counts eyes that a pursuit would have to play out.
  std::optional<Evidence> walled_race(Value wanted) {
    for (const Reading& race : races_to_win(board_, setting_.to_play)) {
      const Evidence evidence = analysis_.prove_value(
          {first_frame(setting_, race, Fit::usual), setting_.to_play}, {share(nodes_, 5)});
      if (evidence.bounds.least == wanted && Framer(analysis_, nodes_).matters(evidence))
        return analysis_.establish({evidence.frame, setting_.to_play},
                                   usual_budget(share(nodes_, 20), false));
    }
    return std::nullopt;
  }

  Choice as_given(const Reading& reading) {
    const Budget budget = tactical_budget(nodes_, persistence_ != Persistence::none);
    const Evidence evidence = read_tactic(analysis_, {reading}, budget).evidence;
    const Side mover = setting_.to_play == reading.defender ? Side::defender : Side::attacker;
    // A problem has a solution, which may lie beyond the horizon.
    return {evidence, mover == reading.goal.pursuer() && evidence.bounds.exact() &&
                          loses_outright(mover, evidence.bounds.least)};
  }

  Color defender_in(GoalKind kind, const PointSet& marks) const {
    if (setting_.defender) return *setting_.defender;
    if (!marks.empty() && !has_both_colors(board_, marks)) return *board_.at(*marks.begin());
    return setting_.likely_defender.value_or(
        kind == GoalKind::connect ? setting_.to_play : opponent(setting_.to_play));
  }

  Choice as_stated(GoalKind kind) {
    const PointSet marks = given_.empty() ? setting_.hinted - board_.empty_points() : given_;
    // Other marks than MA may only show the last move, or the other side of a race.
    const Color defender = defender_in(kind, given_);
    const PointSet& own = board_.stones(defender);
    const PointSet targets = marks.flooded(own);
    if (!given_.empty() && targets.empty())
      throw RequestError("the target is not a stone of the defender");
    const bool any_target = setting_.aim == Aim::capture_any && kind == GoalKind::capture;
    const std::size_t chains = targets.components().size();
    if (kind == GoalKind::connect && !given_.empty() && chains < 2)
      return as_given(tactical_reading(board_, kind, targets));

    std::optional<Tactic> tactic;
    if (chains >= (kind == GoalKind::connect ? 2 : 1)) {
      const Reading reading = tactical_reading(board_, kind, targets, any_target && chains > 1);
      const bool is_group = kind != GoalKind::connect && reading.goal.horizon > 7 &&
                            !setting_.goal && !shut_in_readings(setting_).empty();
      if (is_group) return life();
      if (kind != GoalKind::race || !given_.empty()) return as_given(reading);
      tactic = best_tactic(analysis_, {{reading}}, share(nodes_, 25));
    }
    if (is_found(tactic)) return {tactic->evidence};
    const std::vector<Quarry> quarries = quarries_of(kind, defender, any_target);
    tactic = best_tactic(analysis_, quarries, share(nodes_, kind == GoalKind::race ? 25 : 50));
    if (is_found(tactic)) return {tactic->evidence};
    if (kind == GoalKind::race) {
      if (std::optional<Evidence> race = walled_race(Value::alive())) return {race};
    }
    // A text may speak of capture or escape, and mean a whole group.
    const bool may_be_life = !setting_.goal && (kind != GoalKind::connect || !tactic);
    if (may_be_life) {
      const Choice choice =
          tactic ? choose_reading(analysis_, share(nodes_, 20), Persistence::none) : life();
      const bool is_meant =
          is_problem(choice) &&
          (kind == GoalKind::race || choice.evidence->frame.reading().defender == defender) &&
          (!tactic || (is_solved(choice) && (choice.evidence->bounds.least == Value::dead() ||
                                             choice.evidence->bounds.least == Value::alive())));
      if (is_meant) return choice;
    }
    if (tactic && persistence_ != Persistence::none)
      tactic = best_tactic(analysis_, quarries, Budget::endless);
    return tactic ? Choice{tactic->evidence, !is_found(tactic)} : Choice();
  }

  static bool is_found(const std::optional<Tactic>& tactic) {
    return tactic && tactic->is_problem == true;
  }

  std::vector<Quarry> quarries_of(GoalKind kind, Color defender, bool any_target) const {
    if (kind == GoalKind::connect) return links_to_make(board_, defender);
    std::vector<Quarry> quarries = chains_to_catch(board_, defender, kind);
    if (kind == GoalKind::capture && defender != setting_.to_play) {
      for (Quarry& pair : pairs_to_catch(board_, defender)) {
        pair.worth = any_target ? pair.worth + 0.5F : pair.worth / 100;
        quarries.push_back(pair);
      }
      std::ranges::stable_sort(quarries, std::greater{}, &Quarry::worth);
    }
    return quarries;
  }

  /// Marked stones in the open that are short of liberties are to be caught, or to get away.
  Choice by_marks() {
    if (setting_.aim || has_both_colors(board_, given_)) return life();
    const Color owner = *board_.at(*given_.begin());
    const PointSet chain = given_.flooded(board_.stones(owner));
    const bool is_loose = setting_.defender.value_or(owner) == owner &&
                          chain.components().size() == 1 &&
                          board_.liberties(chain).size() <= most_liberties_unasked &&
                          !Frame(board_, readings(setting_).front(), Fit::usual).shuts_in();
    return is_loose ? as_given(tactical_reading(board_, GoalKind::capture, chain))
                    : as_capture_if_few(life());
  }

  /// A stone or two in the open are caught, and not killed. That also needs no fence.
  Choice as_capture_if_few(const Choice& choice) {
    if (!choice.evidence || choice.evidence->frame.fence().empty()) return choice;
    const Reading& reading = choice.evidence->frame.reading();
    if (reading.goal.kind != GoalKind::life || reading.defender == setting_.to_play ||
        reading.group.size() > 2 ||
        board_.liberties(reading.targets).size() > most_liberties_unasked)
      return choice;
    const std::optional<Tactic> tactic =
        best_tactic(analysis_, {{tactical_reading(board_, GoalKind::capture, reading.targets)}},
                    share(nodes_, 5));
    return is_found(tactic) ? Choice{tactic->evidence} : choice;
  }

  /// A lesson may ask for one eye, of a group that lives anyway or is not shut in.
  Choice by_eyes() {
    if (!is_solved(choose_reading(analysis_, share(nodes_, 30), Persistence::none))) {
      const std::optional<Tactic> tactic =
          best_tactic(analysis_, eyes_to_spoil(board_), share(nodes_, 10));
      if (is_found(tactic)) return {tactic->evidence};
    }
    return life();
  }

  float chance_of_problem(const Reading& reading) {
    return analysis_.foresight().chance_of_problem(reading, setting_.to_play,
                                                   usual_budget(nodes_).reader / 16);
  }

  /// Whether the stones look like a problem of life, which a few weak stones in it don't change.
  bool looks_like_life(const Reading& reading) {
    const Evidence glimpse =
        analysis_.prove_value({first_frame(setting_, reading, Fit::usual), setting_.to_play},
                              {std::min(share(nodes_, 3), nodes_for_glimpse)});
    if (Framer(analysis_, nodes_).matters(glimpse)) return true;
    const int stones = reading.targets.size();
    return stones > few_stones &&
           static_cast<float>(stones) * chance_of_problem(reading) > least_stake_of_life;
  }

  /// Life comes first, as a capture or a link can be found in many a problem of life too.
  Choice by_stones() {
    const std::vector<Reading> groups = shut_in_readings(setting_);
    if (!groups.empty() && (first_frame(setting_, groups.front(), Fit::usual).fence().empty() ||
                            looks_like_life(groups.front())))
      return life();
    const std::optional<Tactic> tactic =
        best_tactic(analysis_, unasked_quarries(board_, setting_.to_play),
                    share(nodes_, groups.empty() ? 70 : 15));
    if (!is_found(tactic)) return life();
    const Choice choice = choose_reading(analysis_, share(nodes_, 50), Persistence::none);
    if (!choice.evidence) return {tactic->evidence};
    const Reading& group = choice.evidence->frame.reading();
    if (static_cast<float>(group.targets.size() + 1) < tactic->worth) return {tactic->evidence};
    if (is_solved(choice)) return choice;
    // That life is slower to prove doesn't make the capture or the link the point.
    const bool is_unread =
        !choice.evidence->bounds.exact() && chance_of_problem(group) > likely_problem;
    return is_unread ? life() : Choice{tactic->evidence};
  }

  Analysis& analysis_;
  const Setting& setting_;
  const Board& board_;
  std::uint64_t nodes_;
  Persistence persistence_;
  PointSet given_;
};

}  // namespace

std::optional<GoalKind> stated_tactic(const Setting& setting) {
  const PointSet& given = setting.given();
  std::optional<GoalKind> kind = setting.goal;
  if (!kind && setting.aim) {
    const Aim aim = *setting.aim;
    if (aim == Aim::capture || aim == Aim::capture_any || aim == Aim::escape)
      kind = GoalKind::capture;
    if (aim == Aim::connect || aim == Aim::cut) kind = GoalKind::connect;
    if (aim == Aim::win_race) kind = GoalKind::race;
  }
  // Targets of both colours make a race between walls.
  const bool is_walled =
      has_both_colors(setting.board, given) && (!setting.goal || kind == GoalKind::race);
  return kind == GoalKind::life || is_walled ? std::nullopt : kind;
}

Choice choose_fight(Analysis& analysis, std::uint64_t nodes, Persistence persistence) {
  return FightChooser(analysis, nodes, persistence).choose();
}

}  // namespace tsumego
