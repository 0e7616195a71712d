#include "solver/explain/line_player.h"

#include "solver/explain/ko.h"
#include "solver/explain/main_line.h"

namespace tsumego {

std::optional<LinePosition> LinePlayer::after(const std::vector<Move>& line) const {
  const LinePosition end = follow(task(), start(), line);
  return end.line == line ? std::optional(end) : std::nullopt;
}

Value LinePlayer::value(const LinePosition& position, Side side, Value assured) {
  return grader_.value_of(position.situation, side == Side::defender
                                                  ? Bounds{assured, Value::alive()}
                                                  : Bounds{Value::dead(), assured});
}

Value LinePlayer::grade(const LinePosition& position, const LinePosition& next, Value best) {
  const Situation& before = position.situation;
  const Move move = next.line.back();
  // These change the threats, which the next position doesn't show.
  if (retakes_ko(before.board, move) || (move.is_pass() && before.after_quiet_pass))
    return grader_.grade(before, move, best);
  return value(next, opponent(grader_.mover(before)), best);
}

std::vector<Move> LinePlayer::sequel(const LinePosition& position, Value value) {
  try {
    std::vector<Move> moves = continuation(grader_, position.situation, value).moves;
    cut_to_real_board(task(), position, moves);
    return moves;
  } catch (const OutOfTime&) {
    return {};
  }
}

bool LinePlayer::is_true_seki(const LinePosition& position) {
  if (task().goal.is_tactical()) return false;
  const Sequence line = continuation(grader_, position.situation, Value::seki());
  return tell_survival(grader_, line) == Survival::seki;
}

}  // namespace tsumego
