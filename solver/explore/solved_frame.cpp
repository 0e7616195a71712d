#include "solver/explore/solved_frame.h"

#include <algorithm>
#include <utility>

#include "solver/analysis/horizon.h"
#include "solver/explore/scene.h"

namespace tsumego {
namespace {

using Line = Explorer::Line;

/// Moves are graded in rounds, so that a hard one doesn't hold the others up.
constexpr std::uint64_t first_grading_round = 4000;
constexpr std::uint64_t grading_growth = 8;
constexpr std::uint64_t nodes_for_sequel = 500;
constexpr std::uint64_t least_look_outside = 1000;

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

}  // namespace

SolvedFrame::SolvedFrame(Engine& engine, Request request, Line start)
    : engine_(engine),
      request_(std::move(request)),
      start_(std::move(start)),
      nodes_(nodes_in(request_.seconds)) {}

void SolvedFrame::solve(double seconds, const Deadline& deadline) {
  prover_ = nullptr;
  solutions_.clear();
  grades_.clear();
  fully_graded_.clear();
  ways_out_.clear();
  request_.seconds = seconds;
  nodes_given_ = nodes_in(seconds);
  nodes_ = std::max(nodes_, nodes_given_);
  Solution& solution = solutions_[start_];
  if (!start_.empty() && request_.defender &&
      !request_.marked.intersects(request_.board.stones(*request_.defender))) {
    solution = unframed(request_);
    solution.remark = "The stones at stake have been captured.";
    return;
  }
  solution = tsumego::solve(engine_, request_, deadline, kept_);
  was_called_off_ = engine_.interrupted() && solution.certainty != Certainty::proved;
  if (!solution.unknown) prover_ = &kept_.analysis->prover(kept_.evidence->frame, request_.to_play);
}

bool SolvedFrame::may_gain_from(double seconds) const {
  return was_called_off_ ||
         (solution().certainty != Certainty::proved && nodes_given_ < nodes_in(seconds));
}

bool SolvedFrame::leads_to(const Line& line) const { return starts_with(line, start_); }

Line SolvedFrame::own_moves(const Line& line) const {
  return {line.begin() + std::ssize(start_), line.end()};
}

std::optional<LinePosition> SolvedFrame::position_after(const Line& line) const {
  if (prover_ == nullptr) return std::nullopt;
  return LinePlayer(*prover_, solution().situation.board).after(own_moves(line));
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

LinePlayer SolvedFrame::player_until(const Deadline& deadline, std::uint64_t nodes) const {
  prover_->allow_until(deadline);
  return {*prover_, solution().situation.board, nodes};
}

bool SolvedFrame::is_beyond_sight(Value value) const {
  const Task& task = prover_->task();
  return task.goal.is_tactical() && !loses_outright(opponent(task.goal.pursuer()), value) &&
         task.goal.horizon < least_horizon(task, task.start);
}

std::optional<std::vector<Doubt>> SolvedFrame::doubts_after(const Line& line, Value value,
                                                            const Deadline& deadline) {
  const Frame& frame = kept_.evidence->frame;
  Evidence evidence{frame, kept_.evidence->mover, {value, value}};
  Budget budget{.doubts = std::max(least_look_outside, solution().nodes / 40)};
  // The kept analysis would close the prover for this.
  Analysis aside(engine_, kept_.setting, deadline);
  if (aside.challenge({frame, evidence.mover, own_moves(line)}, evidence, budget))
    return std::nullopt;
  return solution_of(evidence).doubts;
}

bool SolvedFrame::answers(const Line& line, const Deadline& deadline) {
  if (line == start_) return true;
  if (const auto known = solutions_.find(line); known != solutions_.end() && !known->second.unknown)
    return true;
  const std::optional<LinePosition> end = position_after(line);
  // Beyond a fence, a stone may matter however far away it is.
  if (!end || (!solution().fence.empty() && !holds(line)) ||
      std::ranges::any_of(ways_out_, [&](const Line& way) { return starts_with(line, way); }))
    return false;

  Prover& prover = *prover_;
  const Task& task = prover.task();
  const std::uint64_t nodes = prover.nodes();
  Solution next = solution_of(*kept_.evidence);
  next.situation = end->situation;
  next.situation.board = end->shown;
  next.bounds = player_until(deadline).grader().bounds_of(end->situation);
  if (next.bounds.exact() && is_beyond_sight(next.bounds.least)) return false;
  explain_on_board(prover, end->situation, {}, std::nullopt, next);

  // What is known of the outside holds for the first position, and after the attacker's solution.
  const std::optional<Move> attack = kept_.evidence->attack;
  if (!attack || line != with(start_, *attack)) {
    next.forget_outside(next.bounds);
    next.doubts.clear();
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

TriedMove SolvedFrame::regraded(const Line& line, const TriedMove& tried, bool is_solution,
                                const Deadline& deadline) {
  const Move move = tried.line.front();
  if (retakes_ko(position_after(line)->situation.board, move)) return tried;
  const Line whole = with(line, move);
  Analysis aside(engine_, kept_.setting, deadline);
  const std::optional<Bounds> real =
      aside.regrade(*kept_.evidence, {own_moves(whole), tried.value, is_solution}, nodes_);
  if (aside.is_overdue() || (real && !real->exact())) throw OutOfTime();
  if (!real) return tried;
  ways_out_.push_back(whole);
  std::erase_if(solutions_, [&](const auto& known) { return starts_with(known.first, whole); });
  return {real->least, {move}};
}

void SolvedFrame::grade_in_frame(const Line& line, const Deadline& deadline,
                                 const Explorer::Listener& listener) {
  const Solution& solved = solution(line);
  const Explanation& told = solved.explanation;
  const LinePosition position = position_after(line).value();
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

  std::vector<TriedMove> unsure;
  for (std::uint64_t nodes = first_grading_round; !open.empty();
       nodes = std::min(grading_growth * nodes, endless_nodes)) {
    for (const Move move : std::exchange(open, {})) {
      if (engine_.interrupted() || deadline.has_passed()) throw OutOfTime();
      try {
        LinePlayer player = player_until(deadline, nodes);
        const LinePosition next = player.after(position, move).value();
        TriedMove tried{player.grade(position, next, best), {move}};
        player.grader().allow_nodes(nodes_for_sequel);
        if (!move.is_pass() && !retakes_ko(position.situation.board, move))
          std::ranges::copy(player.sequel(next, tried.value), std::back_inserter(tried.line));
        const bool is_kill = checks_kills && tried.value == best && !move.is_pass();
        is_kill || is_beyond_sight(tried.value) ? unsure.push_back(tried) : tell(tried);
      } catch (const OutOfTime&) {
        open.push_back(move);
      }
    }
  }
  for (const TriedMove& tried : unsure) tell(regraded(line, tried, true, deadline));
}

bool SolvedFrame::grade(const Line& line, const Deadline& deadline,
                        const Explorer::Listener& listener) {
  if (solution(line).unknown) return false;
  try {
    grade_in_frame(line, deadline, listener);
    // The frame was chosen for the best move, and may leave the defender too little after another.
    for (TriedMove& tried : grades_[line]) {
      if (fully_graded_.contains(line)) break;
      const TriedMove real = regraded(line, tried, false, deadline);
      if (real.value != tried.value) listener(tried = real, 0);
    }
  } catch (const OutOfTime&) {
    return false;
  }
  fully_graded_.insert(line);
  return true;
}

}  // namespace tsumego
