#include "problems/game_record.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <vector>

#include "board/handicap.h"
#include "problems/point_names.h"
#include "problems/position.h"
#include "problems/read_error.h"
#include "problems/text.h"

namespace tsumego {
namespace {

using Line = std::vector<const SgfNode*>;

Line line_to_start(const Problem& problem) {
  const SgfTree& tree = *problem.tree;
  Line line;
  for (NodeId id = problem.start; id != no_node; id = tree[id].parent) line.push_back(&tree[id]);
  std::ranges::reverse(line);
  return line;
}

Line main_line(const Problem& problem) {
  Line line = line_to_start(problem);
  while (!line.back()->children.empty()) {
    line.push_back(&(*problem.tree)[line.back()->children.front()]);
  }
  return line;
}

/// Game information may stand in any one node of a line.
const SgfProperty* find_information(const Line& line, std::string_view id) {
  for (const SgfNode* node : line) {
    const SgfProperty* found = node->find(id);
    if (found != nullptr && !trimmed(found->value()).empty()) return found;
  }
  return nullptr;
}

double read_komi(const SgfProperty& property, const Line& line, bool may_count_stones) {
  std::optional<double> komi = parse_komi(property.value());
  if (!komi) {
    throw ReadError(fmt::format("KM[{}] is not a number of points", excerpt(property.value())),
                    property.offset());
  }
  const bool is_from_fox = contains(lowered(line.front()->text("AP")), "fox");
  const bool in_hundredths =
      std::abs(*komi) >= (is_from_fox ? 50 : 250) && std::fmod(*komi, 25) == 0;
  if (in_hundredths) *komi /= 100;
  // Chinese records give stones, such as 3.75, and a stone is worth two points.
  const bool in_stones =
      in_hundredths ? *komi >= 2.5 : may_count_stones && std::fmod(std::abs(*komi), 0.5) == 0.25;
  if (in_stones && std::abs(*komi) <= 4) *komi *= 2;
  return *komi;
}

int read_handicap(const SgfProperty& property, const Board& board) {
  const std::optional<int> stones = parse_number(property.value());
  if (!stones || *stones < 0 || *stones >= board.width() * board.height()) {
    throw ReadError(fmt::format("HA[{}] is not a number of stones that fits the board",
                                excerpt(property.value())),
                    property.offset());
  }
  return *stones;
}

/// Old records give the number of handicap stones, and leave their places to custom.
bool implies_handicap_stones(const Line& line, const Game& game) {
  if (game.handicap() == 0 || game.handicap() > max_fixed_handicap(game.board())) return false;
  for (const SgfNode* node : line) {
    if (node->adds_stones()) return false;
    if (node->move() != nullptr) return mover(*node->move()) == Color::white;
  }
  return true;
}

void set_up(Game& game, const SgfNode& node) {
  if (!node.adds_stones() && !node.has("AE")) return;
  Board board = game.board();
  apply_setup(board, node);
  game.set_up(board);
}

void play(Game& game, const SgfProperty& move) {
  game.play_regardless(mover(move), read_move_on_board(game.board(), move));
}

Game empty_game(const Problem& problem) {
  return Game(Board(problem.board.width(), problem.board.height()));
}

void replay(Game& game, const Line& line, std::optional<int> moves) {
  int played = 0;
  try {
    for (const SgfNode* node : line) {
      set_up(game, *node);
      game.set_to_play(parse_color(node->text("PL")).value_or(game.to_play()));
      const SgfProperty* move = node->move();
      if (move == nullptr) continue;
      game.set_to_play(mover(*move));
      if (played == moves) return;
      play(game, *move);
      ++played;
    }
  } catch (const ReadError& error) {
    throw ReadError(fmt::format("move {}: {}", played + 1, error.what()), error.offset());
  }
}

}  // namespace

GameRecord read_game(const Problem& problem, std::optional<int> moves, const Rules& usual) {
  const Line line = main_line(problem);
  GameRecord record{empty_game(problem), {}};
  Game& game = record.game;

  if (const SgfProperty* name = find_information(line, "RU")) {
    record.rules_name = trimmed(name->text());
  }
  const std::optional<Rules> named = find_rules(record.rules_name);
  const SgfProperty* komi = find_information(line, "KM");
  const bool may_count_stones = !named || named == find_rules("chinese");
  Rules rules = named.value_or(usual);
  rules.komi = komi != nullptr ? read_komi(*komi, line, may_count_stones) : usual.komi;
  game.set_rules(rules);
  record.names_rules = named.has_value();
  record.names_komi = komi != nullptr;

  if (const SgfProperty* handicap = find_information(line, "HA")) {
    game.set_handicap(read_handicap(*handicap, game.board()));
  }
  if (game.handicap() > 0) game.set_to_play(Color::white);
  if (implies_handicap_stones(line, game)) {
    game.place_handicap(fixed_handicap(game.board(), game.handicap()));
  }
  replay(game, line, moves);
  check_liberties(game.board(), line.front()->offset);
  return record;
}

Game game_before(const Problem& problem) {
  if (!problem.tree) return Game(problem.board, {}, problem.to_play);
  Game game = empty_game(problem);
  const Line line = line_to_start(problem);
  for (const SgfNode* node : line) {
    set_up(game, *node);
    // A node may hold both a problem's stones and the first move of its answer.
    if (node == line.back() && game.board() == problem.board) break;
    if (node->move() != nullptr) play(game, *node->move());
  }
  if (game.board() != problem.board) game.set_up(problem.board);
  game.set_to_play(problem.to_play);
  return game;
}

std::optional<double> parse_komi(std::string_view text) {
  std::string number(trimmed(text));
  std::ranges::replace(number, ',', '.');
  if (number.starts_with('+')) number.erase(0, 1);
  double komi = 0;
  const char* const end = number.data() + number.size();
  const auto [stop, error] = std::from_chars(number.data(), end, komi);
  if (error != std::errc{} || stop != end || !(std::abs(komi) <= 10'000)) return std::nullopt;
  return komi;
}

bool is_start_of_game(const Problem& problem) { return problem.board.stones(Color::white).empty(); }

Problem end_of_game(Problem problem, std::optional<Color> to_play) {
  const Game game = read_game(problem).game;
  problem.board = game.board();
  problem.to_play = to_play.value_or(game.to_play());
  problem.marked = problem.hinted = {};
  return problem;
}

}  // namespace tsumego
