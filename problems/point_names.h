#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "board/board.h"

namespace tsumego {

/// "Black" or "White".
std::string_view color_name(Color color);
/// "B" or "W", as in SGF.
std::string_view color_letter(Color color);
/// Takes b, black and FF[3]'s 1, or w, white and 2, in either case.
std::optional<Color> parse_color(std::string_view text);

/// A to Z without I, then AA, AB and so on.
std::string column_name(int x);
/// As people read it: "B18" or "pass". Rows count from the bottom of the board.
std::string move_name(Move move, const Board& board);
/// The SGF letters: a to z, then A to Z.
std::string sgf_name(Point point);
/// The same for each point, with nothing between them.
std::string sgf_names(const PointSet& points);

/// Takes "B18", "b18" and SGF's "bb". The point may lie off the board. On a board of up to 26
/// lines, SGF's capitals can only be a change of case, and are read as small letters.
std::optional<Point> parse_point(std::string_view text, const Board& board);
/// Also takes a pass: "pass", nothing at all, or "tt" on a board of up to 19 lines.
std::optional<Move> parse_move(std::string_view text, const Board& board);

/// Such as "A19 C19 pass".
std::string moves_text(std::span<const Move> moves, const Board& board,
                       std::string_view separator = " ");

}  // namespace tsumego
