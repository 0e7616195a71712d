#include "solver/search/superko/search.h"

#include <algorithm>
#include <utility>

namespace tsumego::superko {
namespace {

/// Bounds the stack.
constexpr int deepest = 128;
constexpr std::size_t most_key_bytes = std::size_t{16} << 20U;

std::array<StrategyCheck, 2> checks_for(GuidedTask& guided, bool full_life) {
  return {StrategyCheck(guided, Side::attacker, full_life),
          StrategyCheck(guided, Side::defender, full_life)};
}

}  // namespace

Search::Search(const Engine& engine, Prover& guide, const Deadline& deadline)
    : guided_(engine, guide, deadline),
      checks_{checks_for(guided_, false), checks_for(guided_, true)} {}

Course Search::start(const Situation& situation, std::span<const Board> earlier) const {
  Course course{situation, {}};
  for (const Board& board : earlier) course.seen.push_back(guided_.stones(board));
  // A ko ban tells what stood before.
  const std::optional<Point> ko = situation.board.ko_point();
  if (ko && task().allows(situation, *ko, true) && !task().allows(situation, *ko)) {
    course.seen.push_back(guided_.stones(task().after(situation, *ko).board));
  }
  course.seen.push_back(guided_.stones(situation.board));
  forget_unreachable(course);
  return course;
}

bool Search::allows(const Course& course, Move move) const {
  if (course.passes == 2 || !task().allows(course.now, move)) return false;
  if (move.is_pass()) return true;
  const Stones next = guided_.stones(task().after(course.now, move).board);
  return std::ranges::find(course.seen, next) == course.seen.end();
}

Course Search::after(const Course& course, Move move) const {
  Course next{task().after(course.now, move), course.seen};
  if (move.is_pass()) {
    next.passes = course.passes + 1;
  } else {
    next.seen.push_back(guided_.stones(next.now.board));
    forget_unreachable(next);
  }
  return next;
}

void Search::forget_unreachable(Course& course) const {
  const Color defender = task().defender;
  const Color attacker = opponent(defender);
  const PointSet safe_defenders = guided_.safe_stones(course.now.board, defender);
  const PointSet safe_attackers = guided_.safe_stones(course.now.board, attacker);
  const PointSet chain = guided_.only_target_chain(course.now);
  std::erase_if(course.seen, [&](const Stones& earlier) {
    const PointSet defenders = guided_.points_of(defender, earlier);
    // Until play ends with the capture of that chain, all of it stands.
    const bool has_part_of_chain = chain.intersects(defenders) && !(chain - defenders).empty();
    return has_part_of_chain || !(safe_defenders - defenders).empty() ||
           !(safe_attackers - guided_.points_of(attacker, earlier)).empty();
  });
}

std::vector<Move> Search::moves(const Course& course, bool full_life) {
  const Situation& now = course.now;
  std::vector<Move> moves;
  const auto add = [&](Move move) {
    if (std::ranges::find(moves, move) == moves.end() && allows(course, move)) {
      moves.push_back(move);
    }
  };
  if (const std::optional<Move> advice = guided_.visit(now, full_life).move) add(*advice);
  if (!now.targets.empty()) std::ranges::for_each(guide().candidates(now, {0, full_life}), add);
  for (const Point point : now.board.empty_points() & task().region) add(point);
  add(Move::pass());
  return moves;
}

Side Search::winner(const Course& course, bool full_life) {
  Course open = course;
  if (course.passes == 2) open.now.mover = task().defender;
  const bool defender_may_end = course.passes > 0 && open.now.mover == task().defender;
  if (defender_may_end && !full_life && !guided_.targets(course.now).empty()) return Side::defender;
  open.passes = 0;
  for (int depth = 2; depth <= deepest; depth += 1 + depth / 2) {
    if (const std::optional<Side> side = explore(open, full_life, depth)) return *side;
  }
  throw OutOfTime();
}

Value Search::value(const Course& course, Bounds& known) {
  // Full life settles both questions, so it is asked first where the guide expects survival.
  const bool hopeful = guided_.visit(course.now, false).winner == Side::defender;
  for (const bool full_life : {hopeful, !hopeful}) {
    if (known.exact()) break;
    if (winner(course, full_life) == Side::defender) {
      known.least = full_life ? Value::alive() : Value::seki();
    } else {
      known.most = full_life ? Value::seki() : Value::dead();
    }
  }
  return known.least;
}

Value Search::value(const Course& course) {
  Bounds known;
  return value(course, known);
}

bool Search::secures(const Course& course, Side side, Value value) {
  return loses_outright(side, value) || winner(course, goal(side, value).full_life) == side;
}

std::optional<Side> Search::explore(const Course& course, bool full_life, int depth) {
  const Situation& now = course.now;
  if (guided_.targets(now).empty()) return Side::attacker;
  if (!guided_.living_stones(now).empty()) return Side::defender;

  std::vector<Stones> seen = course.seen;
  std::ranges::sort(seen);
  std::string key = guided_.key(now) + (full_life ? 'l' : 's');
  for (const Stones& stones : seen) key += stones;
  if (const auto found = winners_.find(key); found != winners_.end()) return found->second;

  std::optional<Side> side = guided_.visit(now, full_life).winner;
  if (!checks_[full_life ? 1 : 0][static_cast<int>(*side)].proves(now, course.seen)) {
    side = depth > 0 ? try_moves(course, full_life, depth) : std::nullopt;
  }
  if (!side) return side;
  key_bytes_ += key.size();
  if (key_bytes_ > most_key_bytes) {
    winners_.clear();
    key_bytes_ = key.size();
  }
  winners_.emplace(std::move(key), *side);
  return side;
}

std::optional<Side> Search::try_moves(const Course& course, bool full_life, int depth) {
  const Side mover = task().side(course.now.mover);
  std::optional<Side> result = opponent(mover);
  for (const Move move : moves(course, full_life)) {
    // The holder would answer a pass by ending play, so only he passes, and never twice running.
    if (move.is_pass() && mover != holder(full_life)) continue;
    const std::optional<Side> side = explore(after(course, move), full_life, depth - 1);
    if (side == mover) return side;
    if (!side) result.reset();
  }
  return result;
}

}  // namespace tsumego::superko
