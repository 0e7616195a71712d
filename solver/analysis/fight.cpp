#include "solver/analysis/fight.h"

#include <algorithm>

#include "solver/analysis/candidate.h"
#include "solver/analysis/first_frame.h"
#include "solver/analysis/tactics.h"

namespace tsumego {
namespace {

/// A marked chain with more liberties than this is asked about for its life.
constexpr int most_liberties_unasked = 3;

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
        given_(setting_.named.empty() ? setting_.marked : setting_.named) {}

  Choice choose() {
    if (!(given_ & board_.empty_points()).empty()) throw RequestError("the target is not a stone");
    if (const std::optional<GoalKind> kind = stated_tactic(setting_)) return as_stated(*kind);
    if (setting_.goal || !setting_.region.empty()) return life();
    if (!given_.empty()) return by_marks();
    if (setting_.aim == Aim::opening_or_endgame) return {};
    if (setting_.aim == Aim::best_move) {
      const Choice choice = life();
      return is_problem(choice) ? choice : Choice();
    }
    const bool speaks_of_life = setting_.aim && setting_.aim != Aim::ko;
    return speaks_of_life ? life() : by_stones();
  }

 private:
  Choice life() { return choose_reading(analysis_, nodes_, persistence_); }

  bool is_problem(const Choice& choice) {
    return choice.evidence && !choice.is_undecided &&
           (!choice.evidence->bounds.exact() || Framer(analysis_, nodes_).matters(*choice.evidence));
  }

  Choice as_given(const Reading& reading) {
    const Budget budget = tactical_budget(nodes_, persistence_ != Persistence::none);
    const Evidence evidence = read_tactic(analysis_, {reading}, budget).evidence;
    const Side mover = setting_.to_play == reading.defender ? Side::defender : Side::attacker;
    // A problem has a solution, which may lie beyond the horizon.
    return {evidence, mover == reading.goal.pursuer() && evidence.bounds.exact() && loses_outright(mover, evidence.bounds.least)};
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
    tactic = best_tactic(analysis_, quarries, share(nodes_, 50));
    if (is_found(tactic)) return {tactic->evidence};
    // A text may speak of capture or escape, and mean a whole group.
    const bool may_be_life = !setting_.goal && (kind != GoalKind::connect || !tactic);
    if (may_be_life) {
      const Choice choice =
          tactic ? choose_reading(analysis_, share(nodes_, 20), Persistence::none) : life();
      const bool is_meant = is_problem(choice) && (!tactic || choice.evidence->bounds.exact()) &&
                            (kind == GoalKind::race || choice.evidence->frame.reading().defender == defender);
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
    return is_loose ? as_given(tactical_reading(board_, GoalKind::capture, chain)) : life();
  }

  Choice by_stones() {
    if (!std::getenv("DUMP")) return life();
    const auto nm = [&](std::optional<Move> m) { return !m || m->is_pass() ? std::string("-") : std::string{char('a' + m->point().x), char('a' + m->point().y)}; };
    std::string out = "{\"readings\":[";
    int n = 0;
    for (const Reading& r : shut_in_readings(setting_)) {
      if (n++ > 3) break;
      const float p = analysis_.foresight().chance_of_problem(r, setting_.to_play, 12000);
      const auto seen = analysis_.foresight().forecast(r, setting_.to_play, 12000);
      int solved = 0; std::optional<Move> mv;
      if (n == 1) { const Frame fr = first_frame(setting_, r, Fit::usual); const Evidence e = analysis_.prove_value({fr, setting_.to_play}, {40000}); solved = !e.bounds.exact() ? 0 : Framer(analysis_, nodes_).matters(e) ? 1 : -1; }
      out += std::string(n > 1 ? 1 : 0, ',') + std::string(1, '[') + std::to_string(p) + "," + std::to_string(r.targets.size()) + "," + std::to_string(r.is_part) + ",\"" + nm(seen && !seen->hunch.line.empty() ? std::optional(seen->hunch.line.front()) : std::nullopt) + "\"," + std::to_string(solved) + "," + std::to_string(outlook(board_, r.group)) + "]";
    }
    out += "],\"tactics\":[";
    n = 0;
    for (const GoalKind kind : {GoalKind::capture, GoalKind::connect}) for (const Color d : {opponent(setting_.to_play), setting_.to_play}) {
      int k = 0;
      for (const Quarry& q : kind == GoalKind::connect ? links_to_make(board_, d) : chains_to_catch(board_, d, GoalKind::race)) {
        if (k++ >= (kind == GoalKind::connect ? 2 : 3) || q.worth < 1.5) break;
        const Tactic t = read_tactic(analysis_, q, {.value = 40000, .doubts = 1});
        std::optional<Move> mv = t.evidence.attack;
        if (t.is_problem == true && !mv) { auto& pr = analysis_.prover(t.evidence.frame, setting_.to_play, true); auto v = pr.prove(pr.task().start, (d == setting_.to_play ? t.evidence.bounds.least : t.evidence.bounds.least.above()).question()); if (v) mv = v->move; }
        out += std::string(n++ ? 1 : 0, ',') + std::string(1, '[') + std::to_string((int)kind) + "," + std::to_string(d == setting_.to_play) + "," + std::to_string(t.worth) + "," + std::to_string(q.reading.targets.size()) + "," + std::to_string(t.is_problem ? (int)*t.is_problem : -1) + ",\"" + nm(mv) + "\"," + std::to_string(t.evidence.cost) + "," + std::to_string(board_.liberties(q.reading.targets).size()) + "]";
      }
    }
    fprintf(stderr, "%s]}\n", out.c_str());
    return {};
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
  const PointSet& given = setting.named.empty() ? setting.marked : setting.named;
  std::optional<GoalKind> kind = setting.goal;
  if (!kind && setting.aim) {
    const Aim aim = *setting.aim;
    if (aim == Aim::capture || aim == Aim::capture_any || aim == Aim::escape)
      kind = GoalKind::capture;
    if (aim == Aim::connect || aim == Aim::cut) kind = GoalKind::connect;
    if (aim == Aim::win_race) kind = GoalKind::race;
  }
  // Targets of both colours make a race between walls.
  const bool is_walled = has_both_colors(setting.board, given) &&
                         (!setting.goal || kind == GoalKind::race);
  return kind == GoalKind::life || is_walled ? std::nullopt : kind;
}

Choice choose_fight(Analysis& analysis, std::uint64_t nodes, Persistence persistence) {
  return FightChooser(analysis, nodes, persistence).choose();
}

}  // namespace tsumego
