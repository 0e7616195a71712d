#pragma once

#include <string_view>
#include <vector>

#include "problems/problem.h"

namespace tsumego {

struct PlayedMove {
  /// Counted from 1, passes included. 0 where stones are set up in the middle of a game.
  int number = 0;
  Color player = Color::black;
  Move move = Move::pass();
};

/// A game's main line. Step i leads from board i to board i + 1.
struct PlayedGame {
  std::vector<PlayedMove> steps;
  std::vector<Board> boards;

  int size() const { return static_cast<int>(steps.size()); }
};

/// From the root to the end of the main line that leads through the problem's position. Throws
/// ReadError.
PlayedGame played_game(const Problem& problem);

/// Whether `who` is this colour, or its player's name in any case. A rank may follow the name.
bool plays(const Problem& game, std::string_view who, Color color);

}  // namespace tsumego
