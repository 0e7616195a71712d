#include "solver/superko.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "solver/explain/real_board.h"
#include "solver/explain/superko.h"
#include "solver/solution.h"

namespace tsumego::superko {
namespace {

/// Nothing changes outside the region, so a position that differs there can't recur.
std::vector<Board> earlier_boards(const Request& request, const PointSet& region) {
  std::vector<Board> boards;
  for (const Board& board : request.earlier) {
    const auto agrees = [&](Color color) {
      return board.stones(color) - region == request.board.stones(color) - region;
    };
    if (agrees(Color::black) && agrees(Color::white)) boards.push_back(board);
  }
  return boards;
}

/// One task of a request, with the search for it.
class SuperkoProver {
 public:
  SuperkoProver(const Engine& engine, Prover& guide, const Request& request,
                const Deadline& deadline, std::uint64_t& nodes)
      : search_(engine, guide, deadline), nodes_(nodes) {
    const Task& task = guide.task();
    course_ = search_.start(task.start, earlier_boards(request, task.region));
    for (std::size_t i = 0; i < request.play.size(); ++i) {
      if (!search_.allows(course_, request.play[i])) {
        throw RequestError(fmt::format("move {} of --play {}", i + 1,
                                       course_.passes == 2 ? "comes after two passes end play"
                                                           : "repeats an earlier position"));
      }
      course_ = search_.after(course_, request.play[i]);
    }
  }
  SuperkoProver(const SuperkoProver&) = delete;
  SuperkoProver& operator=(const SuperkoProver&) = delete;
  ~SuperkoProver() { nodes_ += search_.nodes(); }

  Bounds evaluate() {
    Bounds known;
    try {
      search_.value(course_, known);
    } catch (const OutOfTime&) {
      // What is proved so far stands.
    }
    return known;
  }
  /// Nothing if time runs out.
  std::optional<bool> attacker_captures() {
    try {
      return search_.winner(course_, false) == Side::attacker;
    } catch (const OutOfTime&) {
      return std::nullopt;
    }
  }
  Explanation explain(Value value, Detail detail) {
    return superko::explain(search_, course_, value, detail);
  }

 private:
  Search search_;
  Course course_;
  std::uint64_t& nodes_;
};

/// With the roles swapped, the other chain is dead exactly when the defender can take it.
void look_for_capture(Engine& engine, const Request& request, const Deadline& deadline,
                      Solution& solution) {
  solution.captures = false;
  if (solution.bounds.least != Value::alive()) return;
  Task swapped = *solution.task;
  swapped.defender = opponent(swapped.defender);
  const std::unique_ptr<Prover> guide = engine.open(swapped, deadline);
  SuperkoProver prover(engine, *guide, request, deadline, solution.nodes);
  solution.captures = prover.attacker_captures();
  solution.nodes += guide->nodes();
  if (!solution.captures.value_or(false) || solution.situation.mover == swapped.defender) return;
  prefer_capture(prover.explain(Value::dead(), {}), solution.explanation);
}

/// What framing proved of the fence holds for the other game, so it is proved again for this one.
void check_fence(Engine& engine, const Request& request, const Frame& frame, std::uint64_t nodes,
                 const Deadline& deadline, Solution& solution) {
  if (solution.shares_fence()) return;
  if (!solution.needs_no_fence()) {
    const Fence other =
        solution.fence_holder == Fence::attacker ? Fence::defender : Fence::attacker;
    const std::unique_ptr<Prover> guide =
        engine.open_alone(frame.with_exits({}).task(request.to_play, other), deadline, {});
    guide->allow_nodes(nodes);
    solution.other_bounds =
        SuperkoProver(engine, *guide, request, deadline, solution.nodes).evaluate();
    solution.nodes += guide->nodes();
    if (solution.other_bounds != solution.bounds) return;
  }
  solution.frame = FrameKind::independent;
}

}  // namespace

void solve_framed(Engine& engine, const Request& request, const Frame& frame, Analysis& analysis,
                  const Deadline& deadline, Solution& solution) {
  solution.other_bounds = {};
  if (solution.frame != FrameKind::closed) solution.frame = FrameKind::assumed;
  {
    SuperkoProver prover(engine, analysis.prover(frame, request.to_play), request, deadline,
                         solution.nodes);
    solution.bounds = prover.evaluate();
    if (solution.bounds.exact()) {
      solution.explanation = prover.explain(solution.bounds.least, request.detail);
    }
  }
  if (!is_answered(solution, request.detail)) {
    solution.unknown = UnknownReason::time;
    return;
  }
  const Task& task = *solution.task;
  if (task.goal.has_rival_targets()) {
    look_for_capture(engine, request, deadline, solution);
  }
  cut_to_real_board(task, {task.fenced(solution.situation), solution.situation.board, {}},
                    solution.explanation);
  if (solution.frame != FrameKind::closed && request.play.empty()) {
    check_fence(engine, request, frame, nodes_in(request.seconds) / 4, deadline, solution);
  }
}

}  // namespace tsumego::superko
