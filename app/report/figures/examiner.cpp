#include "app/report/figures/examiner.h"

#include <algorithm>

#include "app/report/figures/captions.h"
#include "solver/analysis/evidence.h"
#include "solver/explain/open_board.h"

namespace tsumego {

std::span<const verify::Step> Station::steps() const {
  const bool is_ko_fight = value.outcome() == Outcome::ko && situation().board.ko_point();
  if (step == nullptr || (is_ko_fight && !line().empty())) return {};
  return step->next;
}

Examiner::Examiner(Engine& engine, const Request& request, const Task& task, Value value,
                   const Author& author, const Deadline& deadline)
    : engine_(engine),
      request_(request),
      author_(author),
      deadline_(deadline),
      prover_(engine.open(task, deadline)),
      rationed_(*prover_, Budget::endless),
      grader_(rationed_),
      start_{{task.start, request.board, {}}, value, &author.book.start} {}

std::optional<Station> Examiner::after_sound(const Station& station, Move move) const {
  if (task().winner(station.situation())) return std::nullopt;
  const std::optional<LinePosition> next = follow(task(), station.position, move);
  if (!next) return std::nullopt;
  const verify::Step* step = station.steps().empty() ? nullptr : station.step->find(move);
  return Station{*next, station.value, step};
}

std::optional<Station> Examiner::after(const Station& station, Move move) {
  std::optional<Station> next = after_sound(station, move);
  if (!next) return std::nullopt;
  const Situation& before = station.situation();
  if (retakes_ko(before.board, move)) {
    next->value = grader_.grade(before, move, station.value);
  } else {
    const bool defends = before.mover == task().defender;
    next->value =
        grader_.value_of(next->situation(), defends ? Bounds{Value::dead(), station.value}
                                                    : Bounds{station.value, Value::alive()});
  }
  return next;
}

bool Examiner::needs_move(const Station& station) {
  if (loses_outright(student(), station.value)) return false;
  const std::optional<Station> idle = after(station, Move::pass());
  return idle && falls_short(idle->value, station.value);
}

bool Examiner::falls_short(Value value, Value best) const {
  return !is_same_result(value, best) && (value < best) == (student() == Side::defender);
}

bool Examiner::confirms(const Station& before, const Station& next) const {
  if (!falls_short(next.value, before.value) || next.value.outcome() == before.value.outcome())
    return true;
  if (author_.is_at_fault(next.line())) return false;
  // Life by double ko is life. Where it is a true seki, there is a finding.
  if (student() == Side::defender && next.value == Value::seki() &&
      std::ranges::count(author_.findings, next.line(), &verify::Finding::line) == 0) {
    return true;
  }
  throw Dispute{next.line()};
}

bool Examiner::has_outside() const {
  return task().goal.kind == GoalKind::life && request_.region.empty();
}

Setting Examiner::setting_at(const Board& board, Color mover, const PointSet& targets) const {
  Setting setting;
  setting.board = board;
  setting.to_play = mover;
  setting.marked = targets;
  setting.defender = task().defender;
  return setting;
}

std::optional<Decision> Examiner::escape_from(const Station& station) {
  const Situation& situation = station.situation();
  if (!has_outside() || station.value >= Value::seki() || task().winner(situation))
    return std::nullopt;
  const std::optional<Decision> decision = ask_open_board(
      engine_, setting_at(station.position.shown, situation.mover, situation.targets),
      next_outcome(station.value), &task(), deadline_, nodes_outside_);
  return decision && decision->winner == Side::defender ? decision : std::nullopt;
}

std::optional<Decision> Examiner::refute_outside(const Station& station, Point move) {
  Board board = station.position.shown;
  board.play(task().defender, move);
  Setting setting = setting_at(board, opponent(task().defender), station.situation().targets);
  setting.also_playable = PointSet{move}.grown() & board.points();
  const std::optional<Decision> decision =
      ask_open_board(engine_, setting, Value::dead().above(), nullptr, deadline_, nodes_outside_);
  return decision && decision->winner == Side::attacker ? decision : std::nullopt;
}

std::string Examiner::caption(const Station& station) {
  return result_caption(grader_, station.situation(), station.value);
}

}  // namespace tsumego
