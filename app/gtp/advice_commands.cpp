#include <fmt/format.h>

#include <algorithm>

#include "app/gtp/live_analysis.h"
#include "app/gtp/protocol.h"
#include "app/gtp/state.h"
#include "board/scoring.h"
#include "problems/text.h"

namespace tsumego::gtp {
namespace {

/// Time without a number of stones is shared out as if for this many.
constexpr int moves_to_come = 20;

/// Some is kept back for the reply to arrive.
double seconds_a_move(int seconds, int stones) {
  return std::max(0.01, 0.8 * seconds / (stones > 0 ? stones : moves_to_come));
}

std::string time_settings(SessionState& state, Arguments arguments) {
  const int main_time = read_number(arguments[0]);
  const int period = read_number(arguments[1]);
  const int stones = read_number(arguments[2]);
  std::optional<double> seconds;
  if (period > 0 && stones > 0) seconds = seconds_a_move(period, stones);
  if (period == 0 && main_time > 0) seconds = seconds_a_move(main_time, 0);
  state.move_seconds = {seconds, seconds};
  return {};
}

std::string time_left(SessionState& state, Arguments arguments) {
  const Color color = read_color(arguments[0]);
  const int seconds = read_number(arguments[1]);
  state.move_seconds[static_cast<int>(color)] = seconds_a_move(seconds, read_number(arguments[2]));
  return {};
}

Move choose_move(SessionState& state, Color color) {
  double seconds = state.options.seconds;
  if (const std::optional<double> clock = state.move_seconds[static_cast<int>(color)]) {
    seconds = seconds > 0 ? std::min(seconds, *clock) : *clock;
  }
  Hints hints = state.hints;
  hints.marked &= state.game.board().points() - state.game.board().empty_points();
  return state.adviser.move(state.game, color, hints, seconds);
}

std::string suggest_move(SessionState& state, Arguments arguments) {
  return vertex_text(choose_move(state, read_color(arguments[0])), state.game.board());
}

std::string generate_move(SessionState& state, Arguments arguments) {
  const Color color = read_color(arguments[0]);
  const Move move = choose_move(state, color);
  state.game.play(color, move);
  return vertex_text(move, state.game.board());
}

std::string report_uncertainty(SessionState& state, Arguments arguments) {
  const std::string word = lowered(arguments[0]);
  if (word != "on" && word != "off")
    throw Rejection("syntax error", fmt::format("'{}' is not on or off", excerpt(arguments[0])));
  state.reports_uncertainty = word == "on";
  return {};
}

/// A guess goes only to a client that can read its mark.
std::string as_guess(const SessionState& state, const std::string& text) {
  if (state.reports_uncertainty) return text + " uncertain";
  throw Rejection(
      "unknown", fmt::format("nothing firm was proved. The guess is {}. --time allows more", text));
}

std::string result_text(SessionState& state, const std::optional<OwlResult>& result) {
  if (!result) throw Rejection("unknown", "nothing was proved in time. --time allows more");
  const std::string text = result->success == Success::fails
                               ? "0"
                               : fmt::format("{} {}", static_cast<int>(result->success),
                                             vertex_text(result->move, state.game.board()));
  return result->is_guess || (result->is_probable && state.reports_uncertainty)
             ? as_guess(state, text)
             : text;
}

std::string attempt_text(SessionState& state, const std::string& vertex, bool defends) {
  const Board& board = state.game.board();
  const Point stone = read_stone(vertex, board);
  const Color owner = *board.at(stone);
  return result_text(state, state.adviser.attempt(board, stone, defends ? owner : opponent(owner),
                                                  state.options.seconds));
}

template <GoalKind Kind, Side Mover>
std::string pursue(SessionState& state, Arguments vertices) {
  const Board& board = state.game.board();
  PointSet stones;
  for (const std::string& vertex : vertices) stones.insert(read_stone(vertex, board));
  const Color owner = *board.at(*stones.begin());
  if (stones.intersects(board.stones(opponent(owner))))
    throw Rejection("vertices must have same color");
  const Color mover = Mover == Side::defender ? owner : opponent(owner);
  return result_text(state,
                     state.adviser.pursue(board, Kind, stones, mover, state.options.seconds));
}

std::string owl_attack(SessionState& state, Arguments arguments) {
  return attempt_text(state, arguments[0], false);
}

std::string owl_defend(SessionState& state, Arguments arguments) {
  return attempt_text(state, arguments[0], true);
}

std::string dragon_text(SessionState& state, const Dragon& dragon) {
  constexpr std::array names{"alive", "critical", "dead", "unknown"};
  const Board& board = state.game.board();
  std::string text = names[static_cast<int>(dragon.status)];
  if (dragon.status == Dragon::Safety::critical)
    text += fmt::format(" {} {}", vertex_text(dragon.attack, board),
                        vertex_text(dragon.defence, board));
  return dragon.is_probable && state.reports_uncertainty ? as_guess(state, text) : text;
}

std::string dragon_status(SessionState& state, Arguments arguments) {
  const Board& board = state.game.board();
  const double seconds = state.options.seconds;
  if (!arguments.empty()) {
    return dragon_text(state,
                       state.adviser.dragon(board, read_stone(arguments[0], board), seconds));
  }
  std::string text;
  for (const Dragon& dragon : state.adviser.dragons(board, seconds)) {
    text += fmt::format("{}: {}\n", vertex_text(dragon.stone, board), dragon_text(state, dragon));
  }
  return text;
}

const Ending& ending_of(SessionState& state) {
  const Board& board = state.game.board();
  if (!state.ending || !same_stones(state.ending->first, board)) {
    state.ending.emplace(board, state.adviser.ending(board, state.options.seconds));
  }
  return state.ending->second;
}

Score score_of(SessionState& state) {
  const Ending& ending = ending_of(state);
  return count(state.game, ending.dead, ending.seki, ending.to_fill);
}

std::string final_score(SessionState& state, Arguments /*none*/) {
  return score_of(state).result();
}

constexpr auto final_statuses = std::to_array<std::string_view>(
    {"alive", "dead", "seki", "black_territory", "white_territory", "dame"});

/// The points of each of those. Each point is in one.
std::array<PointSet, final_statuses.size()> final_points(SessionState& state) {
  const Board& board = state.game.board();
  const PointSet empty = board.empty_points();
  const Score score = score_of(state);
  const PointSet black = score.of(Color::black).territory & empty;
  const PointSet white = score.of(Color::white).territory & empty;
  const auto& [dead, seki, to_fill] = ending_of(state);
  return {
      board.points() - empty - dead - seki, dead, seki - dead, black, white, empty - black - white};
}

std::string final_status(SessionState& state, Arguments arguments) {
  const Point point = read_point(arguments[0], state.game.board());
  const auto sets = final_points(state);
  const auto holds_it = [&](const PointSet& points) { return points.contains(point); };
  return std::string(final_statuses[std::ranges::find_if(sets, holds_it) - sets.begin()]);
}

std::string final_status_list(SessionState& state, Arguments arguments) {
  const auto* const status = std::ranges::find(final_statuses, lowered(arguments[0]));
  if (status == final_statuses.end()) {
    throw Rejection(
        "syntax error",
        fmt::format("'{}' is not alive, dead, seki, black_territory, white_territory or "
                    "dame",
                    excerpt(arguments[0])));
  }
  const PointSet points = final_points(state)[status - final_statuses.begin()];
  const Board& board = state.game.board();
  std::string text = vertices_text(points & board.empty_points(), board);
  // Stones come one chain a line.
  for (PointSet left = points - board.empty_points(); !left.empty();) {
    const PointSet chain = board.chain(*left.begin()) & left;
    text += vertices_text(chain, board) + '\n';
    left -= chain;
  }
  return text;
}

constexpr auto advice_table = std::to_array<Handler>({
    {"time_settings", "MAIN_SECONDS PERIOD_SECONDS STONES", 3, 3, time_settings},
    {"time_left", "COLOR SECONDS STONES", 3, 3, time_left},
    {"genmove", "COLOR", 1, 1, generate_move},
    {"reg_genmove", "COLOR", 1, 1, suggest_move},
    {"attack", "VERTEX", 1, 1, pursue<GoalKind::capture, Side::attacker>},
    {"defend", "VERTEX", 1, 1, pursue<GoalKind::capture, Side::defender>},
    {"connect", "VERTEX VERTEX", 2, 2, pursue<GoalKind::connect, Side::defender>},
    {"disconnect", "VERTEX VERTEX", 2, 2, pursue<GoalKind::connect, Side::attacker>},
    {"lz-analyze", "[COLOR] [CENTISECONDS] [KEY VALUE]...", 0, Handler::any_number, order_analysis},
    {"owl_attack", "VERTEX", 1, 1, owl_attack},
    {"owl_defend", "VERTEX", 1, 1, owl_defend},
    {"dragon_status", "[VERTEX]", 0, 1, dragon_status},
    {"report_uncertainty", "on|off", 1, 1, report_uncertainty},
    {"final_score", "", 0, 0, final_score},
    {"final_status", "VERTEX", 1, 1, final_status},
    {"final_status_list", "STATUS", 1, 1, final_status_list},
});

}  // namespace

std::span<const Handler> advice_commands() { return advice_table; }

}  // namespace tsumego::gtp
