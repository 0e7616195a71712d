#include "solver/explain/ko.h"

#include <algorithm>

namespace tsumego {
namespace {

/// The same stones with no ko ban, and `color` to play.
Situation turn_of(Color color, Situation situation) {
  situation.board.lift_ko();
  situation.mover = color;
  situation.after_quiet_pass = false;
  return situation;
}

/// Whether the side that has just taken a ko ends the fight with one more move.
bool one_move_ends_it(Grader& grader, const Situation& taken) {
  const Color taker = opponent(taken.mover);
  const Side side = grader.task().side(taker);
  return grader.secures(turn_of(taker, taken), side,
                        side == Side::attacker ? Value::dead() : Value::seki());
}

/// What kind of ko it is for the side that has just taken it.
KoKind kind_for_taker(Grader& grader, const Situation& taken) {
  if (one_move_ends_it(grader, taken)) return KoKind::direct;
  const Task& task = grader.task();
  const Situation again = turn_of(opponent(taken.mover), taken);
  for (const Point capture : ko_captures(task, again)) {
    if (one_move_ends_it(grader, task.after(again, capture))) return KoKind::two_stage;
  }
  // The mark of the ten-thousand-year ko: the attacker can connect it and leave a seki.
  const Point ko = *taken.board.ko_point();
  if (grader.mover(again) == Side::attacker && task.allows(again, ko)) {
    const Situation connected = task.after(again, ko);
    const bool shares_liberties = !connected.board.chain(ko).intersects(task.safe);
    if (shares_liberties && grader.secures(connected, Side::attacker, Value::seki()) &&
        grader.secures(turn_of(again.mover, connected), Side::defender, Value::seki())) {
      return KoKind::ten_thousand_year;
    }
  }
  return KoKind::approach;
}

/// Whether the mover has to meet the capture of one ko, and can do so by taking another.
bool answers_with_another_ko(Grader& grader, const Situation& taken, Value value) {
  const auto keeps = [&](Move move) { return grader.keeps(taken, move, value); };
  return std::ranges::any_of(ko_captures(grader.task(), taken), keeps) && !keeps(Move::pass());
}

/// The situation just after the ko is taken, by the mover if he can.
std::optional<Situation> with_ko_taken(const Task& task, const Situation& situation) {
  if (situation.board.ko_point()) return situation;
  for (const Color color : {situation.mover, opponent(situation.mover)}) {
    const Situation turn = turn_of(color, situation);
    const std::vector<Point> captures = ko_captures(task, turn);
    if (!captures.empty()) return task.after(turn, captures.front());
  }
  return std::nullopt;
}

}  // namespace

std::vector<Point> ko_captures(const Task& task, const Situation& situation) {
  const Board& board = situation.board;
  const PointSet empty = board.empty_points();
  std::vector<Point> captures;
  for (const Point point : (empty & task.region) - board.stones(situation.mover).grown()) {
    const auto is_empty = [&](Point next) { return empty.contains(next); };
    if (std::ranges::none_of(board.neighbours(point), is_empty) && task.allows(situation, point) &&
        task.after(situation, point).board.ko_point()) {
      captures.push_back(point);
    }
  }
  return captures;
}

bool ko_decides(Grader& grader, const Situation& situation, Value value) {
  const std::optional<Point> ko = situation.board.ko_point();
  const Value better = grader.mover(situation) == Side::defender ? value.above() : value.below();
  return ko && grader.keeps(turn_of(situation.mover, situation), *ko, better);
}

std::optional<KoStory> tell_ko(Grader& grader, const Situation& end, Value value) {
  const std::optional<Situation> taken = with_ko_taken(grader.task(), end);
  if (!taken) return std::nullopt;
  const Situation retaken = grader.task().after(*taken, *taken->board.ko_point());
  KoKind kind = kind_for_taker(grader, *taken);
  if (retaken.board.ko_point()) {
    const KoKind other = kind_for_taker(grader, retaken);
    if (kind == KoKind::direct || (kind == KoKind::approach && other != KoKind::direct)) {
      kind = other;
    }
  }
  if (kind != KoKind::direct && answers_with_another_ko(grader, *taken, value)) {
    kind = KoKind::double_ko;
  }
  return KoStory{kind, opponent(taken->mover)};
}

Survival tell_survival(Grader& grader, const Sequence& line) {
  const Task& task = grader.task();
  const auto is_double_ko = [&](const Situation& taken) {
    return answers_with_another_ko(grader, taken, Value::seki());
  };
  if (line.end.board.ko_point() && line.end.mover == task.defender && is_double_ko(line.end)) {
    return Survival::double_ko;
  }
  const auto starts_double_ko = [&](const Situation& attack) {
    return std::ranges::any_of(ko_captures(task, attack), [&](Point capture) {
      return is_double_ko(task.after(attack, capture));
    });
  };
  const Situation attack = turn_of(opponent(task.defender), line.end);
  if (starts_double_ko(attack)) return Survival::double_ko;
  // A defender who holds both kos can let the first one go.
  for (const Point first : ko_captures(task, attack)) {
    const Situation later = turn_of(attack.mover, task.after(attack, first));
    if (grader.secures(later, Side::defender, Value::seki()) && starts_double_ko(later)) {
      return Survival::double_ko;
    }
  }
  return line.circle > 0 ? Survival::repetition : Survival::seki;
}

}  // namespace tsumego
