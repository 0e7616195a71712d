#include "app/gtp/owl.h"

#include <algorithm>
#include <vector>

#include "solver/analysis/choice.h"
#include "solver/explain/best_moves.h"
#include "solver/explain/rationed.h"
#include "solver/status/estimate.h"

namespace tsumego::gtp {
namespace {

/// The rest of the time is for a guess.
constexpr double share_for_proof = 0.85;
constexpr std::uint64_t questions_in_time = 32;
constexpr std::uint64_t most_nodes_for_question = 500'000;

/// Of the best moves that are no delays, the defence with the most liberties, if that is cheap to
/// find.
std::optional<Move> plainest_move(Prover& kept, const Evidence& evidence) {
  Rationed prover(kept, 100'000 + evidence.cost);
  Grader grader(prover);
  const Task& task = prover.task();
  const Value value = evidence.bounds.least;
  std::optional<Move> move;
  try {
    move = grader.proved_move(task.start, value);
    if (!move->is_pass()) move = solution_move(grader, task.start, value);
    std::vector<Move> best = direct_moves(grader, task.start, value);
    std::erase_if(best, [&](Move each) { return !task.allows(task.start, each); });
    if (best.empty() || task.start.mover != task.defender) return move;
    return std::ranges::max(best, {}, [&](Move each) {
      const Situation next = task.after(task.start, each);
      return next.board.liberties(next.targets.flooded(next.board.stones(task.defender))).size();
    });
  } catch (const OutOfTime&) {
    return move;
  }
}

class OwlReader {
 public:
  OwlReader(Engine& engine, const Board& board, Point stone, Color mover, double seconds,
            const Deadline& deadline)
      : engine_(engine),
        side_(board.at(stone) == mover ? Side::defender : Side::attacker),
        seconds_(seconds),
        deadline_(deadline) {
    setting_.board = board;
    setting_.to_play = mover;
    setting_.named = {stone};
    setting_.goal = GoalKind::life;
  }

  std::optional<OwlResult> read() {
    Analysis analysis(engine_, setting_, deadline_.part(share_for_proof));
    const Choice choice = choose(analysis, {nodes_in(seconds_)});
    const Evidence& evidence = choice.evidence.value();
    const Value least = evidence.bounds.least;
    const bool is_answered = evidence.bounds.exact() && choice.withheld == Choice::Withheld::no;
    if (is_answered || least >= Value::seki()) {
      if (const std::optional<OwlResult> result = proved(analysis, evidence)) return result;
    }
    const std::optional<Estimate> guess = guess_value();
    if (!guess) return std::nullopt;
    // What the defender gets behind the attacker's fence, he has in any case.
    const Success success = success_of(side_, std::max(least, guess->value));
    const bool lacks_move =
        success != Success::fails && guess->value < least && guess->move.is_pass();
    return lacks_move ? std::nullopt : std::optional(OwlResult{success, guess->move, true});
  }

 private:
  std::optional<Estimate> guess_value() const {
    const std::uint64_t nodes = nodes_in(seconds_) / questions_in_time;
    return estimate(engine_, setting_, std::min(nodes, most_nodes_for_question), deadline_);
  }

  /// Nothing if there is no time left to find the move.
  std::optional<OwlResult> proved(Analysis& analysis, const Evidence& evidence) const {
    const Success success = success_of(side_, evidence.bounds.least);
    if (success == Success::fails)
      return OwlResult{.success = success, .is_probable = !evidence.is_firm()};
    std::optional<Move> move = evidence.attack;
    if (!move) move = plainest_move(analysis.prover(evidence.frame, setting_.to_play), evidence);
    return move ? std::optional(OwlResult{success, *move, false, !evidence.is_firm()})
                : std::nullopt;
  }

  Engine& engine_;
  Setting setting_;
  Side side_;
  double seconds_;
  Deadline deadline_;
};

}  // namespace

std::optional<OwlResult> read_owl(Engine& engine, const Board& board, Point stone, Color mover,
                                  double seconds, const Deadline& deadline) {
  return OwlReader(engine, board, stone, mover, seconds, deadline).read();
}

}  // namespace tsumego::gtp
