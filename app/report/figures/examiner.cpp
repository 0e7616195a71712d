#include "app/report/figures/examiner.h"

#include <algorithm>

#include "app/report/figures/captions.h"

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
      player_(*prover_, request.board),
      start_{player_.start(), value, &author.book.start} {}

std::optional<Station> Examiner::after_sound(const Station& station, Move move) const {
  if (task().winner(station.situation())) return std::nullopt;
  const std::optional<LinePosition> next = player_.after(station.position, move);
  if (!next) return std::nullopt;
  const verify::Step* step = station.steps().empty() ? nullptr : station.step->find(move);
  return Station{*next, station.value, step};
}

std::optional<Station> Examiner::after(const Station& station, Move move) {
  std::optional<Station> next = after_sound(station, move);
  if (next) next->value = player_.grade(station.position, next->position, station.value);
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

std::optional<OpenValue> Examiner::on_real_board(const Station& station) {
  constexpr std::uint64_t nodes_for_way_out = 100'000;
  const Situation& situation = station.situation();
  const bool has_outside = task().goal.kind == GoalKind::life && request_.region.empty();
  if (!has_outside || station.value >= Value::seki() || task().winner(situation))
    return OpenValue{station.value};
  return read_open_board(engine_, task(),
                         {station.position.shown, situation.mover, situation.targets},
                         station.value, nodes_for_way_out, deadline_, nodes_outside_);
}

bool Examiner::holds(const Station& station) {
  const std::optional<OpenValue> real = on_real_board(station);
  return real && real->value.outcome() == station.value.outcome();
}

std::optional<OpenValue> Examiner::after_outside(const Station& station, Point move,
                                                 std::optional<Move> usual, std::uint64_t nodes) {
  const Color mover = station.situation().mover;
  // Where the task takes it for a move elsewhere, the attacker has his proof already.
  if (mover == task().defender && usual && !task().region.contains(move)) {
    const std::optional<Station> next = after(station, move);
    const std::optional<Station> end = next ? after(*next, *usual) : std::nullopt;
    if (end && falls_short(end->value, station.value) && holds(*end))
      return OpenValue{end->value, usual};
  }
  Situation shown{station.position.shown, opponent(mover), station.situation().targets};
  shown.board.play(mover, move);
  return read_open_board(engine_, task(), shown, std::nullopt, nodes, deadline_, nodes_outside_);
}

std::string Examiner::caption(const Station& station) {
  return result_caption(grader(), station.situation(), station.value);
}

}  // namespace tsumego
