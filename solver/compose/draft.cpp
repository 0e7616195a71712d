#include "solver/compose/draft.h"

#include <algorithm>
#include <cmath>

#include "solver/analysis/first_frame.h"
#include "solver/explain/best_moves.h"
#include "solver/explore/scene.h"
#include "solver/solution.h"

namespace tsumego::compose {
namespace {

/// What it takes to frame a draft, in the nodes that take as long.
constexpr std::uint64_t nodes_to_frame = 100;
/// A screening gets this part of the time, and a proof that one.
constexpr double share_to_screen = 0.004;
constexpr double share_to_prove = 0.15;

Aim aim_of(const Goal& goal, Side side) {
  const bool defends = side == Side::defender;
  if (goal.kind == GoalKind::race) return Aim::win_race;
  if (goal.kind == GoalKind::life) return defends ? Aim::live : Aim::kill;
  if (goal.kind == GoalKind::connect) return defends ? Aim::connect : Aim::cut;
  return defends ? Aim::escape : goal.any_target ? Aim::capture_any : Aim::capture;
}

void set_aim(Setting& setting, Aim aim) {
  setting.aim = aim;
  setting.likely_defender = defender_for(aim, setting.to_play);
}

/// The targets are whole chains, of the stones that are still there.
bool keep_targets(const Setting& before, Setting& setting) {
  setting.marked = {};
  for (const Color color : {Color::black, Color::white}) {
    const PointSet own = before.marked & before.board.stones(color);
    const PointSet left = own.flooded(setting.board.stones(color));
    if (left.empty() != own.empty()) return false;
    setting.marked |= left;
  }
  return true;
}

}  // namespace

Draft Draft::of(const Solution& solution) {
  Draft draft;
  Setting& setting = draft.setting;
  setting.board = solution.situation.board;
  setting.to_play = solution.situation.mover;
  setting.marked = solution.situation.targets - setting.board.empty_points();
  set_aim(setting, aim_of(solution.task->goal, solution.task->side(setting.to_play)));
  return draft;
}

std::optional<Draft> Draft::with(Change change) const {
  Draft next = *this;
  Board& board = next.setting.board;
  board.set(change.point, change.adds ? std::optional(change.color) : std::nullopt);
  next.changes.push_back(change);
  for (const Point stone :
       (PointSet{change.point}.grown() & board.points()) - board.empty_points()) {
    if (board.liberties(board.chain(stone)).empty()) return std::nullopt;
  }
  return keep_targets(setting, next.setting) ? std::optional(next) : std::nullopt;
}

std::optional<Draft> Draft::after(Move move) const {
  const bool is_life = setting.aim == Aim::live || setting.aim == Aim::kill;
  if (setting.board.legality(setting.to_play, move) != Legality::legal) return std::nullopt;
  Draft next = *this;
  Setting& later = next.setting;
  later.board.play(setting.to_play, move);
  later.to_play = opponent(setting.to_play);
  if (!is_life || later.board.ko_point() || !keep_targets(setting, later)) return std::nullopt;
  set_aim(later, setting.aim == Aim::live ? Aim::kill : Aim::live);
  return next;
}

std::vector<Change> Draft::changes_on(const PointSet& points) const {
  std::vector<Change> all;
  for (const Point point : points) {
    if (const std::optional<Color> stone = setting.board.at(point)) {
      all.push_back({point, *stone, false});
    } else {
      for (const Color color : {Color::black, Color::white}) all.push_back({point, color, true});
    }
  }
  return all;
}

PointSet Draft::in_atari(const PointSet& points) const {
  PointSet stones;
  for (const Color color : {Color::black, Color::white}) {
    for (const PointSet& chain : points.flooded(setting.board.stones(color)).components()) {
      if (setting.board.liberties(chain).size() == 1) stones |= chain;
    }
  }
  return stones;
}

PointSet points_to_change(const Solution& solution) {
  const Board& board = solution.situation.board;
  PointSet scene = scene_of_fight(*solution.task, solution.situation);
  if (solution.frame != FrameKind::closed) {
    const PointSet group = scene & board.stones(solution.task->defender);
    const PointSet near = (group | solution.situation.targets).grown().grown();
    scene &= near | (board.points() - board.empty_points());
  }
  return (scene | (scene.grown() - board.empty_points())) & board.points();
}

std::vector<Move> solutions_of(const Solution& solution) {
  const Explanation& told = solution.explanation;
  if (solution.unknown || told.settled || told.best.empty()) return {};
  std::vector<Move> moves;
  for (const auto& [move, value] : told.moves) {
    const bool is_as_good = value.outcome() == solution.bounds.least.outcome();
    if (is_as_good && std::ranges::count(told.delays, move) == 0) moves.push_back(move);
  }
  return moves;
}

DraftTester::DraftTester(Engine& engine, double seconds)
    : engine_(engine),
      seconds_(seconds),
      deadline_(engine.has_clock() ? deadline_in(seconds) : Deadline()) {}

bool DraftTester::is_spent() const {
  return engine_.interrupted() || deadline_.has_passed() ||
         (!engine_.has_clock() && spent_ >= nodes_in(seconds_));
}

Solution DraftTester::solve_within(const Setting& setting, double seconds, Detail detail) {
  Request request;
  static_cast<Setting&>(request) = setting;
  request.seconds = seconds;
  request.detail = detail;
  Workings workings;
  const Deadline end =
      engine_.has_clock() ? deadline_.within(seconds) : engine_.deadline_in(seconds);
  Solution solution = solve(engine_, request, end, workings);
  spent_ += solution.nodes + 10 * nodes_to_frame;
  return solution;
}

Solution DraftTester::solve_fully(const Setting& setting) {
  return solve_within(setting, share_to_prove * seconds_, {true, true});
}

std::optional<Promise> DraftTester::screen(const Draft& draft) {
  const Setting& setting = draft.setting;
  const double seconds = share_to_screen * (seconds_ > 0 ? seconds_ : Request().seconds);
  const auto promise = [](Move move, Value value, Side side) {
    return Promise{move, value, loses_outright(opponent(side), value)};
  };
  spent_ += nodes_to_frame;
  if (setting.aim != Aim::live && setting.aim != Aim::kill) {
    // Only the analysis knows the frames and horizons of these.
    const Solution solution = solve_within(setting, 5 * seconds, {.all_moves = true});
    const std::vector<Move> moves = solutions_of(solution);
    if (moves.size() != 1) return std::nullopt;
    Promise found =
        promise(moves.front(), solution.bounds.least, solution.task->side(setting.to_play));
    found.depth = static_cast<double>(solution.explanation.line.size());
    found.temptation = 0.5;
    return found;
  }
  const Task task = first_frame(setting, hypotheses(setting).front(), Fit::usual)
                        .task(setting.to_play, Fence::attacker);
  if (task.start.targets.empty()) return std::nullopt;
  const std::unique_ptr<Prover> prover =
      engine_.open_alone(task, deadline_, Symmetry::upright(setting.board, task.defender));
  Grader grader(*prover, nodes_in(seconds));
  std::optional<Promise> found;
  try {
    const Side side = task.side(setting.to_play);
    const Value value = grader.value_of(task.start, {});
    const bool needs_move =
        !loses_outright(side, value) && !grader.keeps(task.start, Move::pass(), value);
    const std::vector<Move> moves =
        needs_move ? direct_moves(grader, task.start, value) : std::vector<Move>();
    if (moves.size() == 1) {
      found = promise(moves.front(), value, side);
      found->depth = std::log2(grader.prove(task.start, goal(side, value)).size);
      for (const FirstLook::Instinct& tried :
           grader.look(task.start, goal(side, value)).instincts) {
        if (tried.move != found->move && !tried.move.is_pass())
          found->temptation = std::max(found->temptation, tried.share);
      }
    }
  } catch (const OutOfTime&) {
    found.reset();
  }
  spent_ += prover->nodes();
  return found;
}

std::optional<Solution> DraftTester::prove(const Draft& draft, Certainty least) {
  // Most drafts that fail do so before all moves are graded.
  const Solution first = solve_within(draft.setting, share_to_prove * seconds_, {});
  if (first.certainty > least || first.explanation.settled) return std::nullopt;
  // A proved life says nothing of the wall, through which the wrong moves may get out.
  if (first.frame != FrameKind::closed && draft.setting.aim == Aim::live) {
    const std::optional<Draft> waited = draft.after(Move::pass());
    if (!waited || solve_within(waited->setting, share_to_prove * seconds_, {}).certainty > least)
      return std::nullopt;
  }
  Solution solution = solve_fully(draft.setting);
  if (solution.certainty > least || solutions_of(solution).size() != 1) return std::nullopt;
  return solution;
}

}  // namespace tsumego::compose
