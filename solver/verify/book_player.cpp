#include "solver/verify/book_player.h"

#include "solver/evaluate.h"
#include "solver/explain/ko.h"
#include "solver/explain/main_line.h"

namespace tsumego::verify {

std::optional<LinePosition> BookPlayer::after(const LinePosition& position, Move move) const {
  if (position.shown.legality(position.situation.mover, move) != Legality::legal)
    return std::nullopt;
  return follow(task(), position, move);
}

std::optional<LinePosition> BookPlayer::after(const std::vector<Move>& line) const {
  const LinePosition end = follow(task(), start(), line);
  return end.line == line ? std::optional(end) : std::nullopt;
}

Value BookPlayer::value(const LinePosition& position, Side side, Value assured) {
  if (position.situation.targets.empty()) return Value::dead();
  const Bounds bounds = evaluate(
      prover_, position.situation,
      side == Side::defender ? Bounds{assured, Value::alive()} : Bounds{Value::dead(), assured});
  if (!bounds.exact()) throw OutOfTime();
  return bounds.least;
}

std::vector<Move> BookPlayer::sequel(const LinePosition& position, Value value) {
  try {
    std::vector<Move> moves = continuation(grader_, position.situation, value).moves;
    cut_to_real_board(task(), position, moves);
    return moves;
  } catch (const OutOfTime&) {
    return {};
  }
}

bool BookPlayer::is_true_seki(const LinePosition& position) {
  if (task().goal.is_tactical()) return false;
  const Sequence line = continuation(grader_, position.situation, Value::seki());
  return tell_survival(grader_, line) == Survival::seki;
}

}  // namespace tsumego::verify
