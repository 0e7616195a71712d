#include "solver/analysis/candidates.h"

#include <algorithm>

#include "solver/analysis/filler.h"
#include "solver/analysis/first_frame.h"
#include "solver/analysis/tactical_questions.h"

namespace tsumego {
namespace {

/// A marked chain with more liberties than this is asked about for its life.
constexpr int most_liberties_unasked = 3;
/// With a wider horizon, "capture" can only mean to kill a group.
constexpr int widest_horizon_of_capture = 7;
/// To take fewer stones is not to kill.
constexpr int fewest_stones_of_kill = 3;
constexpr float least_stake_of_unasked_link = 2;
/// Of each kind and colour, without a word of the goal and with one.
constexpr std::size_t most_unasked = 4;
constexpr std::size_t most_asked = 12;

bool has_both_colors(const Board& board, const PointSet& stones) {
  return stones.intersects(board.stones(Color::black)) &&
         stones.intersects(board.stones(Color::white));
}

class CandidateList {
 public:
  explicit CandidateList(const Setting& setting)
      : setting_(setting),
        board_(setting.board),
        given_(setting.given()),
        stated_(stated_tactic(setting)) {
    if (!(given_ & board_.empty_points()).empty()) throw RequestError("the target is not a stone");
    if (stated_ && add_marked_tactic(*stated_)) return;
    if (!stated_ && setting.names_fight()) {
      if (!add_loose_chain()) add_lives();
      return;
    }
    if (setting.aim == Aim::opening_or_endgame && !setting.goal) return;
    add_lives();
    add_unmarked_tactics();
    add_pressed_chains();
  }

  std::vector<Candidate> all;

 private:
  void add(const Hypothesis& hypothesis, float stake = 0) {
    const auto is_same = [&](const Candidate& known) {
      const Hypothesis& other = known.hypothesis();
      // A race on the open board is played as a capture.
      Goal goal = hypothesis.goal;
      if (other.goal.kind == GoalKind::race && goal.kind == GoalKind::capture)
        goal.kind = GoalKind::race;
      return other.targets == hypothesis.targets && other.goal == goal &&
             other.exits == hypothesis.exits;
    };
    if (std::ranges::any_of(all, is_same)) return;
    all.push_back({first_frame(setting_, hypothesis, Fit::usual),
                   stake > 0 ? stake : static_cast<float>(hypothesis.targets.size())});
  }

  void offer(const Hypothesis& hypothesis, float stake = 0) {
    if (allows(setting_, hypothesis)) add(hypothesis, stake);
  }

  void add_lives() {
    for (const Hypothesis& hypothesis : shut_in_hypotheses(setting_))
      given_.empty() ? offer(hypothesis) : add(hypothesis);
    if (all.empty()) return;
    const Frame main = all.front().frame;
    if (main.fence().empty() || main.hypothesis().goal.kind != GoalKind::life) return;
    Hypothesis variant = main.hypothesis();
    variant.exits = Exits::everywhere;
    add(variant);
    variant.exits = Exits::nowhere;
    if (!setting_.names_fight() && setting_.to_play != variant.defender) add(variant);
  }

  /// Marked stones in the open that are short of liberties are to be caught, or to get away.
  bool add_loose_chain() {
    if (setting_.aim || setting_.goal || !setting_.region.empty() ||
        has_both_colors(board_, given_))
      return false;
    const Color owner = *board_.at(*given_.begin());
    const PointSet chain = given_.flooded(board_.stones(owner));
    if (setting_.defender.value_or(owner) != owner ||
        board_.liberties(chain).size() > most_liberties_unasked || chain.components().size() > 1 ||
        Frame(board_, hypotheses(setting_).front(), Fit::usual).shuts_in())
      return false;
    add(tactical_hypothesis(board_, GoalKind::capture, chain));
    return true;
  }

  /// True if the marks leave no other question.
  bool add_marked_tactic(GoalKind kind) {
    // Other marks than MA may only show the last move, or the other side of a race.
    const PointSet marks = given_.empty() ? setting_.hinted - board_.empty_points() : given_;
    const Color defender = setting_.defender.value_or(
        !given_.empty() && !has_both_colors(board_, given_)
            ? *board_.at(*given_.begin())
            : setting_.likely_defender.value_or(
                  kind == GoalKind::connect ? setting_.to_play : opponent(setting_.to_play)));
    const PointSet targets = marks.flooded(board_.stones(defender));
    if (!given_.empty() && targets.empty())
      throw RequestError("the target is not a stone of the defender");
    const std::size_t chains = targets.components().size();
    if (chains < (kind == GoalKind::connect && given_.empty() ? 2 : 1)) return false;
    const Hypothesis marked = tactical_hypothesis(
        board_, kind, targets,
        setting_.aim == Aim::capture_any && kind == GoalKind::capture && chains > 1);
    if (kind != GoalKind::connect && marked.goal.horizon > widest_horizon_of_capture &&
        !setting_.goal)
      add_lives();
    if (!all.empty()) return true;
    add(marked);
    return kind != GoalKind::race || !given_.empty();
  }

  void add_unmarked_tactics() {
    if (setting_.goal == GoalKind::life) return;
    const bool has_group = !all.empty();
    const std::size_t most = stated_ ? most_asked : most_unasked;
    const Board printed = without(board_, filler_of(board_));
    for (const Color defender : {opponent(setting_.to_play), setting_.to_play}) {
      std::vector<Prey> chains = chains_to_catch(printed, defender);
      // A lone stone in the open can nearly always be caught or saved.
      if (!stated_ && !has_group)
        std::erase_if(chains, [](const Prey& prey) { return prey.stones.size() < 2; });
      for (const Prey& prey : first_of(chains, most)) {
        const GoalKind kind = stated_.value_or(prey.is_racing ? GoalKind::race : GoalKind::capture);
        if (kind != GoalKind::connect)
          offer(tactical_hypothesis(board_, kind, prey.stones), prey.stake);
      }
      if (stated_ == GoalKind::capture && defender != setting_.to_play) {
        for (const Prey& pair : first_of(pairs_to_catch(printed, defender), most))
          offer(tactical_hypothesis(board_, GoalKind::capture, pair.stones, true), pair.stake);
      }
      if (stated_.value_or(GoalKind::connect) != GoalKind::connect) continue;
      for (const Prey& link : first_of(links_to_make(printed, defender), most)) {
        if (stated_ || link.stake >= least_stake_of_unasked_link)
          offer(tactical_hypothesis(board_, GoalKind::connect, link.stones), link.stake);
      }
    }
    if (setting_.aim == Aim::eyes) {
      for (const Hypothesis& corner : eyes_to_spoil(printed)) offer(corner);
    }
    for (const Hypothesis& race : races_to_win(printed, setting_.to_play)) offer(race);
  }

  void add_pressed_chains() {
    constexpr int most_liberties_to_catch = 6;
    for (const Color color : both_colors) {
      const PointSet& own = board_.stones(color);
      for (const PointSet& chain :
           first_of(chains_of(board_, setting_.pressed.flooded(own)), most_unasked)) {
        Setting marked = setting_;
        marked.defender.reset();
        marked.marked = chain;
        Hypothesis life = hypotheses(marked).front();
        life.is_part = true;
        if (Frame(board_, life, Fit::usual).shuts_in()) offer(life);
        if (board_.liberties(chain).size() <= most_liberties_to_catch)
          offer(tactical_hypothesis(board_, GoalKind::capture, chain));
      }
      const std::vector<PointSet> prey =
          first_of(chains_of(board_, setting_.prey.flooded(own)), most_unasked);
      for (std::size_t one = 0; one < prey.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other)
          offer(tactical_hypothesis(board_, GoalKind::capture, prey[one] | prey[other], true),
                static_cast<float>(prey[one].size()));
      }
    }
  }

  template <class Stones>
  static std::vector<Stones> first_of(std::vector<Stones> list, std::size_t most) {
    list.resize(std::min(list.size(), most));
    return list;
  }

  const Setting& setting_;
  const Board& board_;
  PointSet given_;
  std::optional<GoalKind> stated_;
};

}  // namespace

std::vector<Candidate> candidates(const Setting& setting) { return CandidateList(setting).all; }

bool allows(const Setting& setting, const Hypothesis& hypothesis) {
  const Goal& goal = hypothesis.goal;
  const bool is_race = hypothesis.is_race(setting.board);
  const bool is_life = !goal.is_tactical() && !is_race;
  const bool is_link = goal.kind == GoalKind::connect;
  if (setting.defender.value_or(hypothesis.defender) != hypothesis.defender) return false;
  const bool is_trifle =
      (hypothesis.is_part || !is_life) && hypothesis.targets.size() < fewest_stones_of_kill;
  if (setting.aim == Aim::kill && is_trifle) return false;
  if (setting.goal) return setting.goal == (is_race ? GoalKind::race : goal.kind);
  if (!setting.aim) return true;

  const bool fits_side =
      setting.likely_defender.value_or(hypothesis.defender) == hypothesis.defender;
  switch (*setting.aim) {
    case Aim::live:
      return fits_side && is_life;
    // A text may speak of capture or escape, and mean a whole group.
    case Aim::kill:
    case Aim::capture:
    case Aim::capture_any:
    case Aim::escape:
      return fits_side && !is_race && !is_link;
    case Aim::connect:
    case Aim::cut:
      return fits_side && is_link;
    case Aim::win_race:
      return !is_link && (!goal.is_tactical() || hypothesis.defender != setting.to_play);
    case Aim::seki:
      return !goal.is_tactical();
    case Aim::eyes:
      return is_life || hypothesis.is_cut_at_one_point();
    case Aim::best_move:
    case Aim::opening_or_endgame:
      return is_life;
    case Aim::ko:
      break;
  }
  return true;
}

std::optional<GoalKind> stated_tactic(const Setting& setting) {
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
      has_both_colors(setting.board, setting.given()) && (!setting.goal || kind == GoalKind::race);
  return kind == GoalKind::life || is_walled ? std::nullopt : kind;
}

std::vector<Hypothesis> shut_in_hypotheses(const Setting& setting) {
  std::vector<Hypothesis> all = hypotheses(setting);
  if (setting.names_fight()) return all;
  std::erase_if(all, [&](const Hypothesis& hypothesis) {
    return !Frame(setting.board, hypothesis, Fit::usual).shuts_in();
  });
  return all;
}

}  // namespace tsumego
