#pragma once

#include <functional>
#include <string>

#include "board/board.h"

namespace tsumego {

/// The part of the board round the `shown` points, with coordinates and a character a point.
std::string board_text(const Board& board, const PointSet& shown,
                       const std::function<char(Point)>& symbol);

}  // namespace tsumego
