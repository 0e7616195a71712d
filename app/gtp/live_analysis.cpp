#include "app/gtp/live_analysis.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "app/gtp/protocol.h"
#include "problems/point_names.h"
#include "problems/text.h"

namespace tsumego::gtp {
namespace {

using Clock = std::chrono::steady_clock;

/// Clients hide or fade moves with few visits, and every proof is as good as another.
constexpr int visits = 1000;

std::string info_line(std::vector<RatedMove> moves, std::size_t most, const Board& board) {
  std::ranges::stable_sort(moves, std::greater{}, &RatedMove::rating);
  moves.resize(std::min(moves.size(), most));
  std::string line;
  int order = 0;
  for (const RatedMove& move : moves) {
    line += fmt::format("{0}info move {1} visits {2} winrate {3} prior 0 lcb {3} order {4} pv {5}",
                        line.empty() ? "" : " ", move_name(move.line.front(), board), visits,
                        move.rating, order++, moves_text(move.line, board));
  }
  return line + '\n';
}

}  // namespace

std::string order_analysis(SessionState& state, Arguments arguments) {
  AnalysisOrder order{state.game.to_play()};
  for (auto word = arguments.begin(); word != arguments.end(); ++word) {
    const std::string key = lowered(*word);
    const std::ptrdiff_t left = arguments.end() - word - 1;
    if ((key == "avoid" || key == "allow") && left >= 3) {
      const Color player = read_color(*++word, "syntax error");
      std::vector<Move> moves;
      for (std::string_view list = *++word; !list.empty();)
        moves.push_back(read_vertex(take_until(list, ","), state.game.board()));
      if (read_number(*++word) > 0) order.wishes.push_back({player, key == "allow", moves});
      continue;
    }
    if ((key == "minmoves" || key == "maxmoves") && left >= 1) {
      // Every move is graded anyway.
      if (const int count = read_number(*++word); key == "maxmoves") order.most_moves = count;
      continue;
    }
    const bool names_interval = key == "interval" && left >= 1;
    if (names_interval || is_digit(word->front())) {
      order.interval =
          std::chrono::milliseconds(10) * read_number(names_interval ? *++word : *word);
    } else {
      order.mover = read_color(*word, "syntax error");
    }
  }
  state.analysis_order = order;
  return {};
}

void analyse_live(SessionState& state, const AnalysisOrder& order,
                  const std::function<void(const std::string&)>& send) {
  std::vector<RatedMove> moves;
  Clock::time_point last_told = Clock::now();
  const auto tell = [&] {
    if (!moves.empty()) send(info_line(moves, order.most_moves, state.game.board()));
    last_told = Clock::now();
  };
  const bool repeats = order.interval.count() > 0;
  Heard heard = Heard::nothing;
  const auto listen = [&](std::chrono::milliseconds patience) {
    return heard = heard == Heard::nothing ? state.options.listen(patience) : heard;
  };
  state.adviser.rate_moves(
      state.game, order.mover, state.hints, state.options.seconds,
      [&](const RatedMove& move) {
        const auto rules_out = [&](const AnalysisOrder::Wish& wish) {
          return wish.player == order.mover &&
                 (std::ranges::count(wish.moves, move.line[0]) > 0) != wish.allows;
        };
        if (std::ranges::any_of(order.wishes, rules_out)) return;
        std::erase_if(moves, [&](const RatedMove& old) { return old.line[0] == move.line[0]; });
        moves.push_back(move);
      },
      [&] {
        if (repeats && Clock::now() >= last_told + order.interval) tell();
        return listen(std::chrono::milliseconds(0)) != Heard::command;
      });
  tell();
  while (listen(repeats ? order.interval : std::chrono::minutes(1)) == Heard::nothing) {
    if (repeats) tell();
  }
}

}  // namespace tsumego::gtp
