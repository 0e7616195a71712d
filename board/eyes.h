#pragma once

#include <cstdint>

#include "board/board.h"

namespace tsumego {

enum class Eye : std::uint8_t { none, false_eye, real };

/// Whether `point` is a one-point eye of `color` as the board stands. It is false when the opponent
/// holds two of its diagonals (one, at the edge) and so cuts the stones around it apart.
Eye eye_at(const Board& board, Point point, Color color);

}  // namespace tsumego
