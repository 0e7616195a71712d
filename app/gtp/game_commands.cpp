#include <fmt/format.h>

#include "app/gtp/loading.h"
#include "app/gtp/protocol.h"
#include "app/gtp/state.h"
#include "board/handicap.h"
#include "board/scoring.h"
#include "problems/game_record.h"
#include "problems/point_names.h"
#include "problems/text.h"

namespace tsumego::gtp {
namespace {

int read_size(const std::string& word) {
  const int lines = read_number(word);
  if (lines < min_board_size || lines > max_board_size) {
    throw Rejection("unacceptable size", fmt::format("a board has 2 to {} lines", max_board_size));
  }
  return lines;
}

std::string set_size(SessionState& state, Arguments sizes) {
  const int width = read_size(sizes.front());
  state.start(Board(width, read_size(sizes.back())));
  return {};
}

std::string query_size(SessionState& state, Arguments /*none*/) {
  const Board& board = state.game.board();
  if (board.width() == board.height()) return std::to_string(board.width());
  return fmt::format("{} {}", board.width(), board.height());
}

std::string clear_board(SessionState& state, Arguments /*none*/) {
  state.start(Board(state.game.board().width(), state.game.board().height()));
  return {};
}

std::string set_komi(SessionState& state, Arguments arguments) {
  const std::optional<double> komi = parse_komi(arguments[0]);
  if (!komi) {
    throw Rejection("syntax error",
                    fmt::format("'{}' is not a komi, such as 6.5", excerpt(arguments[0])));
  }
  Rules rules = state.game.rules();
  rules.komi = *komi;
  state.game.set_rules(rules);
  return {};
}

std::string get_komi(SessionState& state, Arguments /*none*/) {
  return points_text(state.game.rules().komi);
}

std::string set_rules(SessionState& state, Arguments arguments) {
  std::optional<Rules> rules = find_rules(arguments[0]);
  if (!rules) {
    throw Rejection("unknown rules",
                    fmt::format("'{}' is not {}", excerpt(arguments[0]), rules_names));
  }
  rules->komi = state.game.rules().komi;
  state.game.set_rules(*rules);
  state.options.rules = rules;
  return {};
}

Game::MadeMove read_turn(const SessionState& state, Arguments arguments) {
  return {read_color(arguments[0], bad_move),
          read_vertex(arguments[1], state.game.board(), bad_move)};
}

std::string play(SessionState& state, Arguments arguments) {
  const auto [color, move] = read_turn(state, arguments);
  if (const std::optional<Foul> foul = state.game.foul(color, move)) {
    throw Rejection("illegal move",
                    fmt::format("{} {}: {}", color_name(color), move_name(move, state.game.board()),
                                describe(*foul)));
  }
  state.game.play(color, move);
  return {};
}

std::string is_legal(SessionState& state, Arguments arguments) {
  const auto [color, move] = read_turn(state, arguments);
  return state.game.is_legal(color, move) ? "1" : "0";
}

std::string all_legal(SessionState& state, Arguments arguments) {
  const Color color = read_color(arguments[0]);
  PointSet points;
  for (const Point point : state.game.board().empty_points()) {
    if (state.game.is_legal(color, point)) points.insert(point);
  }
  return vertices_text(points, state.game.board());
}

std::string undo(SessionState& state, Arguments /*none*/) {
  if (!state.game.undo()) throw Rejection("cannot undo", "there is no move to take back");
  return {};
}

std::string captures(SessionState& state, Arguments arguments) {
  return std::to_string(state.game.prisoners(read_color(arguments[0])));
}

std::string last_move(SessionState& state, Arguments /*none*/) {
  if (state.game.turns().empty()) throw Rejection("no previous move known");
  const auto [color, move] = state.game.turns().back();
  return fmt::format("{} {}", color_text(color), vertex_text(move, state.game.board()));
}

std::string color_at(SessionState& state, Arguments arguments) {
  const Board& board = state.game.board();
  const std::optional<Color> color = board.at(read_point(arguments[0], board));
  return std::string(color ? color_text(*color) : "empty");
}

std::string list_stones(SessionState& state, Arguments arguments) {
  const Board& board = state.game.board();
  return vertices_text(board.stones(read_color(arguments[0])), board);
}

std::string show_board(SessionState& state, Arguments /*none*/) {
  const Game& game = state.game;
  const Board& board = game.board();
  const std::size_t cell = 1 + column_name(board.width() - 1).size();
  std::string columns = "\n  ";
  for (int x = 0; x < board.width(); ++x) columns += fmt::format("{:>{}}", column_name(x), cell);
  std::string text = columns;
  for (int y = 0; y < board.height(); ++y) {
    text += fmt::format("\n{:2}", board.height() - y);
    for (int x = 0; x < board.width(); ++x) {
      const std::optional<Color> stone = board.at({x, y});
      text += fmt::format("{:>{}}", !stone ? '.' : stone == Color::black ? 'X' : 'O', cell);
    }
    text += fmt::format(" {}", board.height() - y);
  }
  return fmt::format("{}{}\n{} to play. Black (X) has captured {}, and White (O) {}.", text,
                     columns, color_name(game.to_play()), game.prisoners(Color::black),
                     game.prisoners(Color::white));
}

const Board& empty_board(const SessionState& state) {
  const Board& board = state.game.board();
  if (board.empty_points() != board.points()) throw Rejection("board not empty");
  return board;
}

void check_handicap(int stones, int most, const char* failure = "invalid number of stones") {
  if (stones >= 2 && stones <= most) return;
  throw Rejection(failure, most < 2 ? "this board has no fixed places"
                                    : fmt::format("this board takes 2 to {} stones", most));
}

std::string place_handicap(SessionState& state, const PointSet& stones) {
  state.game.place_handicap(stones);
  return vertices_text(stones, state.game.board());
}

std::string place_fixed_handicap(SessionState& state, Arguments arguments) {
  const int stones = read_number(arguments[0]);
  const Board& board = empty_board(state);
  check_handicap(stones, max_fixed_handicap(board));
  return place_handicap(state, fixed_handicap(board, stones));
}

std::string place_free_handicap(SessionState& state, Arguments arguments) {
  const int stones = read_number(arguments[0]);
  const Board& board = empty_board(state);
  check_handicap(stones, board.points().size() - 1);
  return place_handicap(state, spread_handicap(board, stones));
}

std::string set_free_handicap(SessionState& state, Arguments vertices) {
  constexpr const char* failure = "bad vertex list";
  const Board& board = empty_board(state);
  PointSet stones;
  for (const std::string& word : vertices) {
    const Point point = read_point(word, board, failure);
    if (stones.contains(point)) throw Rejection(failure, move_name(point, board) + " comes twice");
    stones.insert(point);
  }
  check_handicap(stones.size(), board.points().size() - 1, failure);
  place_handicap(state, stones);
  return {};
}

std::string get_handicap(SessionState& state, Arguments /*none*/) {
  return std::to_string(state.game.handicap());
}

constexpr auto game_table = std::to_array<Handler>({
    {"boardsize", "LINES", 1, 1, set_size},
    {"rectangular_boardsize", "COLUMNS ROWS", 2, 2, set_size},
    {"query_boardsize", "", 0, 0, query_size},
    {"clear_board", "", 0, 0, clear_board},
    {"komi", "POINTS", 1, 1, set_komi},
    {"get_komi", "", 0, 0, get_komi},
    {"kgs-rules", "NAME", 1, 1, set_rules},
    {"loadsgf", "FILE [MOVE]", 1, Handler::any_number, load_sgf},
    {"play", "COLOR VERTEX", 2, 2, play},
    {"is_legal", "COLOR VERTEX", 2, 2, is_legal},
    {"all_legal", "COLOR", 1, 1, all_legal},
    {"undo", "", 0, 0, undo},
    {"trymove", "COLOR VERTEX", 2, 2, play},
    {"popgo", "", 0, 0, undo},
    {"captures", "COLOR", 1, 1, captures},
    {"last_move", "", 0, 0, last_move},
    {"color", "VERTEX", 1, 1, color_at},
    {"list_stones", "COLOR", 1, 1, list_stones},
    {"showboard", "", 0, 0, show_board},
    {"fixed_handicap", "STONES", 1, 1, place_fixed_handicap},
    {"place_free_handicap", "STONES", 1, 1, place_free_handicap},
    {"set_free_handicap", "VERTEX...", 0, Handler::any_number, set_free_handicap},
    {"get_handicap", "", 0, 0, get_handicap},
});

}  // namespace

void SessionState::start(const Board& board) {
  Rules rules = options.rules.value_or(Rules{});
  rules.komi = game.rules().komi;
  game = Game(board, rules);
  hints = {};
}

std::span<const Handler> game_commands() { return game_table; }

}  // namespace tsumego::gtp
