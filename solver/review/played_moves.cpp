#include "solver/review/played_moves.h"

#include <algorithm>

#include "problems/game_record.h"
#include "problems/point_names.h"
#include "problems/position.h"
#include "problems/text.h"

namespace tsumego {

PlayedGame played_game(const Problem& problem) {
  // This names the move at which a record is faulty.
  read_game(problem);
  const SgfTree& tree = *problem.tree;
  std::vector<NodeId> line;
  for (NodeId id = problem.start; id != no_node; id = tree[id].parent) line.push_back(id);
  std::ranges::reverse(line);
  while (!tree[line.back()].children.empty()) line.push_back(tree[line.back()].children.front());

  Board board = read_game(problem, 0).game.board();
  PlayedGame game{{}, {board}};
  int number = 0;
  for (const NodeId id : line) {
    const SgfNode& node = tree[id];
    if (number > 0 && (node.adds_stones() || node.has("AE"))) {
      apply_setup(board, node);
      game.steps.push_back({0, opponent(game.steps.back().player), Move::pass()});
      game.boards.push_back(board);
    }
    if (const SgfProperty* move = node.move()) {
      game.steps.push_back({++number, mover(*move), read_move_on_board(board, *move)});
      apply_move(board, *move);
      game.boards.push_back(board);
    }
  }
  return game;
}

bool plays(const Problem& game, std::string_view who, Color color) {
  if (const std::optional<Color> asked = parse_color(who)) return asked == color;
  std::string name;
  for (NodeId id = game.start; id != no_node && name.empty(); id = (*game.tree)[id].parent)
    name = lowered(trimmed((*game.tree)[id].text(color == Color::black ? "PB" : "PW")));
  const std::string wanted = lowered(trimmed(who));
  if (!name.starts_with(wanted)) return false;
  const std::string_view rest = std::string_view(name).substr(wanted.size());
  const std::string_view rank = trimmed(rest);
  return rank.empty() || contains("([", rank.substr(0, 1)) ||
         (is_space(rest.front()) && is_digit(rank.front()));
}

}  // namespace tsumego
