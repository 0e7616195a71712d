#pragma once

#include <span>
#include <string>
#include <string_view>

#include "board/board.h"

// The protocol's values, as they are read and written. Whatever reads throws Refusal.
namespace tsumego::gtp {

using Arguments = std::span<const std::string>;

/// What GNU Go says of a bad colour or vertex in a move.
inline constexpr const char* bad_move = "invalid color or coordinate";

/// From 0 up.
int read_number(std::string_view word);
/// Takes b, black, w and white, in either case.
Color read_color(std::string_view word, const char* failure = "invalid color");
/// A point of the board, or a pass.
Move read_vertex(std::string_view word, const Board& board,
                 const char* failure = "invalid coordinate");
Point read_point(std::string_view word, const Board& board,
                 const char* failure = "invalid coordinate");
/// A point that holds a stone.
Point read_stone(std::string_view word, const Board& board);

std::string_view color_text(Color color);
/// As in "B18" and "PASS".
std::string vertex_text(Move move, const Board& board);
/// In reading order, with blanks between.
std::string vertices_text(const PointSet& points, const Board& board);

}  // namespace tsumego::gtp
