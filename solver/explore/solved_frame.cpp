#include "solver/explore/solved_frame.h"

#include <algorithm>
#include <utility>

#include "solver/analysis/horizon.h"
#include "solver/evaluate.h"
#include "solver/explain/main_line.h"
#include "solver/explain/rationed.h"
#include "solver/explore/scene.h"

namespace tsumego {
namespace {

using Line = Explorer::Line;

/// Moves are graded in rounds, so that a hard one doesn't hold the others up.
constexpr std::uint64_t first_grading_round = 4000;
constexpr std::uint64_t grading_growth = 8;
constexpr std::uint64_t nodes_for_sequel = 500;
constexpr std::uint64_t least_look_outside = 1000;
constexpr std::uint64_t look_outside_per_move = 500;

bool starts_with(const Line& line, const Line& start) {
  return line.size() >= start.size() && std::equal(start.begin(), start.end(), line.begin());
}

Line with(Line line, Move move) {
  line.push_back(move);
  return line;
}

/// Those that do the same in the task and on the real board.
std::vector<Move> moves_of_fight(const Task& task, const LinePosition& position,
                                 const Line& main_line) {
  std::vector<Move> moves;
  if (position.situation.targets.empty()) return moves;
  PointSet points = scene_of_fight(task, position.situation);
  for (const Move move : main_line) {
    if (!move.is_pass()) points.insert(move.point());
  }
  for (const Point point : points) {
    if (follow(task, position, point)) moves.emplace_back(point);
  }
  return with(moves, Move::pass());
}

Line line_from(Prover& prover, const LinePosition& position, Move move, Value value) {
  Line line{move};
  const Task& task = prover.task();
  if (!task.allows(position.situation, move) || move.is_pass()) return line;
  Rationed rationed(prover, nodes_for_sequel);
  Grader grader(rationed);
  try {
    const Sequence sequel = continuation(grader, task.after(position.situation, move), value);
    line.insert(line.end(), sequel.moves.begin(), sequel.moves.end());
  } catch (const OutOfTime&) {
    // The value stands without it.
  }
  cut_to_real_board(task, position, line, 1);
  return line;
}

}  // namespace

SolvedFrame::SolvedFrame(Engine& engine, const Request& request, Line start,
                         const Deadline& deadline)
    : engine_(engine), start_(std::move(start)), nodes_(nodes_in(request.seconds)) {
  Solution& solution = solutions_[start_];
  if (!start_.empty() && request.defender &&
      !request.marked.intersects(request.board.stones(*request.defender))) {
    solution = unframed(request);
    solution.remark = "The stones at stake have been captured.";
    return;
  }
  solution = solve(engine, request, deadline, kept_);
  was_called_off_ = engine.interrupted();
  if (!solution.unknown) prover_ = &kept_.analysis->prover(kept_.evidence->frame, request.to_play);
}

bool SolvedFrame::leads_to(const Line& line) const { return starts_with(line, start_); }

Line SolvedFrame::own_moves(const Line& line) const {
  return {line.begin() + std::ssize(start_), line.end()};
}

std::optional<LinePosition> SolvedFrame::position_after(const Line& line) const {
  if (prover_ == nullptr) return std::nullopt;
  const Task& task = prover_->task();
  const Line moves = own_moves(line);
  const LinePosition end = follow(task, {task.start, solution().situation.board, {}}, moves);
  return end.line == moves ? std::optional(end) : std::nullopt;
}

bool SolvedFrame::holds(const Line& line) const {
  if (!position_after(line)) return false;
  const Task& task = prover_->task();
  Situation situation = task.start;
  for (const Move move : own_moves(line)) {
    if (!move.is_pass() && !scene_of_fight(task, situation).contains(move.point())) return false;
    situation = task.after(situation, move);
  }
  return true;
}

Prover& SolvedFrame::prover_until(const Deadline& deadline) {
  prover_->allow_until(deadline);
  prover_->allow_nodes(Budget::endless);
  return *prover_;
}

bool SolvedFrame::is_beyond_sight(Value value) const {
  const Task& task = prover_->task();
  return task.goal.is_tactical() && !loses_outright(opponent(task.goal.pursuer()), value) &&
         task.goal.horizon < least_horizon(task, task.start);
}

const std::vector<WiderFrame>& SolvedFrame::wider_frames() {
  if (!wider_frames_) wider_frames_ = doubts_of(kept_.setting, kept_.evidence->frame);
  return *wider_frames_;
}

Probe SolvedFrame::probe_for_better(const Frame& wider, const Line& line, Value value) const {
  return {wider, Fence::attacker, kept_.evidence->mover, own_moves(line), next_outcome(value)};
}

std::optional<std::vector<Doubt>> SolvedFrame::doubts_after(const Line& line, Value value,
                                                            const Deadline& deadline) {
  std::vector<Doubt> open;
  if (value == Value::alive()) return open;
  // The kept analysis would close the prover for this.
  Analysis aside(engine_, kept_.setting, deadline);
  const std::uint64_t nodes = std::max(least_look_outside, solution().nodes / 40);
  for (const auto& [doubt, frame] : wider_frames()) {
    const ProbeResult result =
        aside.ask(probe_for_better(frame, line, value), nodes / wider_frames().size());
    if (result.is_won_by(Side::defender)) return std::nullopt;
    if (!result.decision) open.push_back(doubt);
  }
  return open;
}

bool SolvedFrame::answers(const Line& line, const Deadline& deadline) {
  if (line == start_) return !was_called_off_;
  if (const auto known = solutions_.find(line); known != solutions_.end() && !known->second.unknown)
    return true;
  const std::optional<LinePosition> end = position_after(line);
  // Beyond a fence, a stone may matter however far away it is.
  if (!end || (!solution().fence.empty() && !holds(line)) ||
      std::ranges::any_of(ways_out_, [&](const Line& way) { return starts_with(line, way); }))
    return false;

  Prover& prover = prover_until(deadline);
  const Task& task = prover.task();
  const std::uint64_t nodes = prover.nodes();
  Solution next = solution_of(*kept_.evidence);
  next.situation = end->situation;
  next.situation.board = end->shown;
  next.bounds = evaluate(prover, end->situation);
  if (next.bounds.exact() && is_beyond_sight(next.bounds.least)) return false;
  explain_on_board(prover, end->situation, {}, std::nullopt, next);

  // What is known of the outside holds for the first position, and after the attacker's solution.
  const std::optional<Move> attack = kept_.evidence->attack;
  if (!attack || line != with(start_, *attack)) {
    next.other_bounds = {};
    next.doubts.clear();
    if (!next.fence.empty() || task.goal.is_tactical())
      next.frame = next.needs_no_fence() ? FrameKind::independent : FrameKind::assumed;
    if (!next.unknown && !next.situation.targets.empty()) {
      const std::vector<Move>& best = next.explanation.best;
      const bool attacks = next.situation.mover != task.defender && !best.empty();
      const std::optional<std::vector<Doubt>> doubts =
          doubts_after(attacks ? with(line, best.front()) : line, next.bounds.least, deadline);
      if (!doubts) return false;
      next.doubts = *doubts;
    }
  }
  if (!next.unknown && !next.situation.targets.empty() && task.goal.has_rival_targets())
    look_for_capture(engine_, end->situation, deadline, next);
  next.nodes += prover.nodes() - nodes;
  next.clues = solution().clues;
  next.rival = solution().rival;
  next.assess();
  solutions_[line] = next;
  return true;
}

Value SolvedFrame::real_value(const Line& line, Value value, const Deadline& deadline) {
  const Evidence& evidence = *kept_.evidence;
  const bool is_tactical = prover_->task().goal.is_tactical();
  Analysis aside(engine_, kept_.setting, deadline);
  const Bounds range = is_tactical ? Bounds() : Bounds{value, Value::alive()};
  const Bounds real =
      aside.establish_line({evidence.frame, evidence.mover, own_moves(line), range}, nodes_).bounds;
  if (!real.exact() || engine_.interrupted()) throw OutOfTime();
  if (real.least.outcome() == value.outcome()) return value;
  ways_out_.push_back(line);
  std::erase_if(solutions_, [&](const auto& known) { return starts_with(known.first, line); });
  return real.least;
}

void SolvedFrame::grade_in_frame(const Line& line, const Deadline& deadline,
                                 const Explorer::Listener& listener) {
  const Solution& solved = solution(line);
  const Explanation& told = solved.explanation;
  const LinePosition position = position_after(line).value();
  const Situation& situation = position.situation;
  const Value best = solved.bounds.least;
  // As in `solve`, a second solution must stand the same test as the first.
  const bool checks_kills = line == start_ && kept_.evidence->attack && !told.settled &&
                            best != Value::alive() && !solved.fence.empty();

  std::vector<TriedMove>& graded = grades_[line];
  std::vector<Move> open = moves_of_fight(prover_->task(), position, told.line);
  int left = static_cast<int>(open.size());
  for (const TriedMove& known : graded) {
    std::erase(open, known.line.front());
    listener(known, --left);
  }
  const auto tell = [&](const TriedMove& move) { listener(graded.emplace_back(move), --left); };
  if (!told.line.empty() && std::erase(open, told.line.front()) > 0) tell({best, told.line});

  std::vector<GradedMove> unsure;
  for (std::uint64_t nodes = first_grading_round; !open.empty();
       nodes = std::min(grading_growth * nodes, Budget::endless)) {
    for (const Move move : std::exchange(open, {})) {
      if (engine_.interrupted() || deadline.has_passed()) throw OutOfTime();
      try {
        Rationed rationed(prover_until(deadline), nodes);
        const Value value = Grader(rationed).grade(situation, move, best);
        const bool is_kill = checks_kills && value == best && !move.is_pass();
        if ((is_kill || is_beyond_sight(value)) && !retakes_ko(situation.board, move)) {
          unsure.push_back({move, value});
        } else {
          tell({value, line_from(*prover_, position, move, value)});
        }
      } catch (const OutOfTime&) {
        open.push_back(move);
      }
    }
  }
  for (const auto& [move, value] : unsure) {
    const Value real = real_value(with(line, move), value, deadline);
    tell({real, real == value ? line_from(*prover_, position, move, real) : Line{move}});
  }
}

void SolvedFrame::regrade_in_wider_frames(const Line& line, const Deadline& deadline,
                                          const Explorer::Listener& listener) {
  const Situation situation = position_after(line).value().situation;
  std::vector<TriedMove>& graded = grades_[line];
  std::set<TriedMove*> suspects;
  {
    Analysis aside(engine_, kept_.setting, deadline);
    for (const WiderFrame& wider : wider_frames()) {
      for (TriedMove& tried : graded) {
        const Move move = tried.line.front();
        if (tried.value == Value::alive() || retakes_ko(situation.board, move)) continue;
        const Probe probe = probe_for_better(wider.frame, with(line, move), tried.value);
        if (aside.ask(probe, look_outside_per_move).is_won_by(Side::defender))
          suspects.insert(&tried);
      }
    }
    if (aside.is_overdue()) throw OutOfTime();
  }
  for (TriedMove* const tried : suspects) {
    const Move move = tried->line.front();
    const Value real = real_value(with(line, move), tried->value, deadline);
    if (real != tried->value) listener(*tried = {real, {move}}, 0);
  }
}

bool SolvedFrame::grade(const Line& line, const Deadline& deadline,
                        const Explorer::Listener& listener) {
  if (solution(line).unknown) return false;
  try {
    grade_in_frame(line, deadline, listener);
    if (!fully_graded_.contains(line)) regrade_in_wider_frames(line, deadline, listener);
  } catch (const OutOfTime&) {
    return false;
  }
  fully_graded_.insert(line);
  return true;
}

}  // namespace tsumego
