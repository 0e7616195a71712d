#include "cli/gtp_owl.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "solver/framing/candidates.h"
#include "solver/framing/corridors.h"
#include "solver/framing/doubts.h"

namespace tsumego::cli {
namespace {

constexpr std::uint64_t first_round_nodes = 4000;
constexpr std::uint64_t growth = 4;
constexpr std::uint64_t nodes_for_doubt = 16'000;
constexpr std::uint64_t nodes_for_main_doubt = 256'000;
constexpr double time_share_of_doubts = 0.3;
constexpr Budget for_better_move{200'000, 0.2};
constexpr Budget for_corridors{2'000'000, 0.5};

std::optional<Move> winning_move(Prover& prover, Question question) {
  const std::optional<Verdict> verdict = prover.recall(prover.task().start, question);
  return verdict ? verdict->move : std::nullopt;
}

/// Whether the second line is fenced off where no attacking stone stands by, even diagonally.
bool has_open_side(const Frame& frame) {
  const Board& board = frame.board();
  const PointSet& attackers = board.stones(opponent(frame.reading().defender));
  const PointSet second = inner_lines(board, 1) - inner_lines(board, 2);
  return std::ranges::any_of(
      frame.fence() & second & (frame.region() & second).grown(), [&](Point post) {
        return std::ranges::none_of(attackers, [&](Point stone) {
          return std::abs(stone.x - post.x) <= 1 && std::abs(stone.y - post.y) <= 1;
        });
      });
}

}  // namespace

Owl::Owl(Engine& engine, const Setting& setting, const Reading& reading, Deadline deadline)
    : workshop_{engine, setting.to_play, deadline},
      frame_(frame_for(setting, reading, Doubt::none)),
      usual_(frame_for(setting, reading, Doubt::little)),
      wary_(frame_for(setting, reading, Doubt::much)) {}

std::optional<gtp::Attempt> Owl::read() {
  if (!move_to(frame_, {}) || !settle()) return std::nullopt;
  if (!next_code(found_.bounds.least)) {
    // With more room he may have full life, or a plainer move.
    if (defends() && !frame_.holds(usual_)) move_to(with_usual(), for_better_move);
    return found_.attempt;
  }
  if (!frame_.holds(usual_)) {
    // A kill that is proved in the tight frame alone is often false, so it is never given.
    const bool moved = move_to(with_usual(), holds_in_usual_ ? for_better_move : Budget());
    if (!holds_in_usual_) return std::nullopt;
    if ((moved || must_clear_doubts()) && !settle()) return std::nullopt;
  }
  if (must_clear_doubts()) {
    // An open side can hide a way out that needs more room than any one doubt gives.
    Frame roomy = frame_;
    roomy.take_in(wary_, wary_.region());
    roomy.widen(roomy.fence());
    if (workshop_.is_past(workshop_.deadline) || !move_to(roomy, {})) return std::nullopt;
  }
  const Frame along_edge = with_short_corridors(with_usual());
  if (next_code(found_.bounds.least) && along_edge != with_usual())
    move_to(along_edge, for_corridors);
  return found_.attempt;
}

Frame Owl::with_usual() const {
  Frame frame = frame_;
  frame.take_in(usual_, usual_.region());
  return frame;
}

bool Owl::must_clear_doubts() const {
  return defends() && !sure_defence_ && holds_in_usual_ && has_open_side(usual_);
}

bool Owl::move_to(const Frame& frame, Budget budget) {
  const std::optional<Finding> found = examine(workshop_, frame, found_.bounds.least, budget);
  if (!found) return false;
  frame_ = frame;
  found_ = *found;
  holds_in_usual_ = frame_.holds(usual_);
  if (defends() && found_.attempt.success != gtp::Success::fails)
    sure_defence_ = found_.attempt.move;
  return true;
}

bool Owl::settle() {
  while (const std::optional<Frame> needed = challenge()) {
    if (!move_to(*needed, {})) return false;
  }
  return true;
}

std::optional<Frame> Owl::challenge() {
  const std::optional<Value> better = next_code(found_.bounds.least);
  if (!better) return std::nullopt;
  const Frame usual = with_usual();
  const Frame along_edge = with_short_corridors(usual);
  std::vector<Frame> doubts = doubts_of(frame_, usual_, wary_);
  if (along_edge != usual) doubts.push_back(along_edge);
  const std::optional<Move> attack = defends() ? std::nullopt : std::optional(found_.attempt.move);
  const auto is_main = [&](const Frame& doubt) {
    if (!holds_in_usual_) return doubt == usual;
    // Before a group is given up, every way out gets a longer look.
    return doubt == along_edge || (defends() && !sure_defence_);
  };

  const bool endless = must_clear_doubts();
  const Deadline end = workshop_.after_share(endless ? 1 : time_share_of_doubts);
  const std::uint64_t last_round = endless ? Budget().nodes / growth : nodes_for_main_doubt;
  for (std::uint64_t nodes = first_round_nodes; nodes <= last_round; nodes *= growth) {
    for (auto doubt = doubts.begin(); doubt != doubts.end() && !workshop_.is_past(end);) {
      Trial check(workshop_, *doubt, Fence::attacker, {nodes, 1, end});
      PointSet zone;
      const std::optional<Side> winner = check.ask(better->question(), attack, &zone);
      if (winner == Side::defender) {
        if (defends()) {
          const std::optional<Move> move = winning_move(*check.release(), better->question());
          if (move) sure_defence_ = move;
        }
        Frame needed = frame_;
        needed.take_in(*doubt, zone);
        return frame_.holds(needed) ? *doubt : needed;
      }
      if (winner && doubt->holds(usual)) holds_in_usual_ = true;
      const bool goes_on = nodes < nodes_for_doubt || is_main(*doubt);
      doubt = !winner && goes_on ? doubt + 1 : doubts.erase(doubt);
    }
  }
  return std::nullopt;
}

}  // namespace tsumego::cli
