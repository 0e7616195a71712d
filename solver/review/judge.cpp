#include "solver/review/judge.h"

#include <algorithm>

#include "solver/analysis/first_frame.h"
#include "solver/analysis/inquiry.h"
#include "solver/solution.h"

namespace tsumego {
namespace {

constexpr std::uint64_t nodes_for_chain = 20'000;
constexpr int largest_eye_space = 12;

/// A seki is as good as two eyes here.
Outcome rank_of(const Solution& solution) {
  const Outcome outcome = solution.bounds.least.outcome();
  return outcome == Outcome::seki ? Outcome::alive : outcome;
}

class Trial {
 public:
  Trial(Engine& engine, const PlayedGame& game, const Suspect& suspect, std::uint64_t nodes,
        const Deadline& deadline)
      : engine_(engine),
        game_(game),
        suspect_(suspect),
        step_(suspect.passage.step),
        played_(game.steps[step_]),
        hypothesis_(suspect.passage.stretch->hypothesis),
        nodes_(nodes),
        deadline_(deadline) {}

  Ruling rule() {
    ruling_.mistake = suspect_.is_waste ? find_waste() : find_turn();
    return ruling_;
  }

 private:
  /// What a claim about a value needs to hold.
  enum class Assertion : std::uint8_t { at_least, at_most };

  std::optional<Misplay> find_turn() {
    const bool defends = played_.player == hypothesis_.defender;
    // Life is the quicker to prove, so it comes first.
    const std::optional<Solution> high = prove(!defends, Assertion::at_least);
    if (!high) return std::nullopt;
    ruling_.is_final = rank_of(*high) == Outcome::dead;
    if (ruling_.is_final) return std::nullopt;
    const std::optional<Solution> low = prove(defends, Assertion::at_most);
    if (!low) return std::nullopt;
    const Solution& before = defends ? *high : *low;
    const Solution& after = defends ? *low : *high;
    const std::vector<Move>& best = before.explanation.best;
    if (best.empty()) return std::nullopt;
    ruling_.is_final = true;
    if (rank_of(*low) >= rank_of(*high) || best.front() == played_.move) return std::nullopt;
    const Misplay::Kind kind = !suspect_.is_local              ? Misplay::Kind::missed
                               : rank_of(after) == Outcome::ko ? Misplay::Kind::ko
                                                               : Misplay::Kind::failed;
    return Misplay{kind,   played_, last_chance(before, after), suspect_.had_other_fight,
                   before, after};
  }

  std::optional<Misplay> find_waste() {
    const bool lives = suspect_.passage.before.outcome == Outcome::alive;
    const bool wins = lives == (played_.player == hypothesis_.defender);
    const Assertion claim = lives ? Assertion::at_least : Assertion::at_most;
    const Value value = lives ? Value::alive() : Value::dead();
    const std::optional<Solution> before = prove(false, claim);
    if (!before) return std::nullopt;
    ruling_.is_final = true;
    if (before->bounds.least != value || before->is_provisional()) return std::nullopt;
    if (lives && !is_in_eye_space(*before)) return std::nullopt;
    if (wins && !(lives ? are_eye_walls_safe() : dies_even_first())) return std::nullopt;
    const std::optional<Solution> after = prove(true, claim);
    if (!after || after->bounds != before->bounds) return std::nullopt;
    Misplay mistake{Misplay::Kind::wasted, played_, played_.number, false, *before, *after};
    mistake.before.explanation = {};
    mistake.before.explanation.best = {Move::pass()};
    mistake.before.explanation.settled = wins;
    return mistake;
  }

  bool dies_even_first() {
    const std::optional<Solution> passed =
        prove(game_.boards[step_], hypothesis_.defender, Assertion::at_most);
    return passed && passed->bounds.most == Value::dead() && !passed->is_provisional();
  }

  PointSet space_of_move() const {
    const Board& board = game_.boards[step_];
    return PointSet{played_.move.point()}.flooded(board.points() -
                                                  board.stones(hypothesis_.defender));
  }

  /// A move at a border gains points, though the group lives anyway.
  bool is_in_eye_space(const Solution& before) const {
    const PointSet space = space_of_move();
    return space.size() <= largest_eye_space && (space - before.task->region).empty() &&
           (hypothesis_.group - game_.boards[step_ + 1].stones(hypothesis_.defender)).empty();
  }

  /// If not, the move saves a few stones.
  bool are_eye_walls_safe() {
    const Board& board = game_.boards[step_];
    const PointSet& own = board.stones(played_.player);
    const PointSet space = space_of_move();
    return std::ranges::all_of(space.grown().flooded(own).components(), [&](const PointSet& chain) {
      const Setting setting = setting_for(board, chain, opponent(played_.player));
      Analysis analysis(engine_, setting, deadline_);
      const Frame frame(board, {played_.player, hypothesis_.group | chain, chain}, Fit::usual);
      const ProbeResult result = analysis.ask(
          {frame, Fence::attacker, setting.to_play, {}, Value::alive()}, nodes_for_chain);
      ruling_.nodes += analysis.spent();
      return result.is_won_by(Side::defender);
    });
  }

  int last_chance(const Solution& before, const Solution& after) const {
    const PointSet fight =
        (before.task->region | after.task->region).grown() | suspect_.passage.stretch->footprint;
    int last = played_.number;
    for (int step = step_ + 1; step < game_.size(); ++step) {
      if (changes(game_.boards[step_], game_.boards[step + 1]).intersects(fight)) break;
      if (game_.steps[step].player == played_.player)
        last = std::max(last, game_.steps[step].number);
    }
    return last;
  }

  /// Life by an exit is a premise that a move in the fight is not measured by.
  bool bears(const Evidence& evidence, Assertion claim) const {
    return claim == Assertion::at_least ? evidence.frame.exits().empty() || !suspect_.is_local
                                        : evidence.holds_outside();
  }

  std::optional<Solution> prove(bool is_after, Assertion claim) {
    return prove(game_.boards[step_ + (is_after ? 1 : 0)],
                 is_after ? opponent(played_.player) : played_.player, claim);
  }

  std::optional<Solution> prove(const Board& board, Color mover, Assertion claim) {
    const Setting setting =
        setting_for(board, hypothesis_.targets & board.stones(hypothesis_.defender), mover);
    ruling_.is_final = setting.marked.empty();
    if (ruling_.is_final) return std::nullopt;
    Analysis analysis(engine_, setting, deadline_);
    const Evidence evidence =
        inquire(analysis, first_frame(setting, hypotheses(setting).front(), Fit::usual), nodes_);
    ruling_.nodes += analysis.spent();
    if (!evidence.bounds.exact() || analysis.is_late()) return std::nullopt;
    if (evidence.bounds.least < Value::seki() || claim == Assertion::at_least) {
      ruling_.is_final = evidence.outside == Evidence::Outside::decisive && evidence.doubts.empty();
      if (!bears(evidence, claim)) return std::nullopt;
      ruling_.is_final = false;
    }
    Solution solution = solution_of(evidence);
    if (solution.task->start.targets.empty()) return std::nullopt;
    const std::uint64_t searched = analysis.nodes();
    explain_on_board(analysis.prover(evidence.frame, mover, true), solution.task->start, {},
                     evidence.attack, solution, nodes_ / 2 + 2 * evidence.cost);
    solution.unknown.reset();
    solution.nodes = analysis.nodes();
    ruling_.nodes += solution.nodes - searched;
    return solution;
  }

  Engine& engine_;
  const PlayedGame& game_;
  const Suspect& suspect_;
  int step_;
  const PlayedMove& played_;
  const Hypothesis& hypothesis_;
  std::uint64_t nodes_;
  Deadline deadline_;
  Ruling ruling_;
};

}  // namespace

Ruling judge(Engine& engine, const PlayedGame& game, const Suspect& suspect, std::uint64_t nodes,
             const Deadline& deadline) {
  return Trial(engine, game, suspect, nodes, deadline).rule();
}

}  // namespace tsumego
