#pragma once

#include "diagrams/drawing.h"
#include "diagrams/figure.h"

namespace tsumego::diagrams {

/// The room that a figure's board takes, in cells. A cell is the distance between two lines.
Xy board_cells(const Figure& figure);

/// Where a point lies in that room, in cells.
Xy cell_of(const Figure& figure, Point point);

/// Adds the board, without the figure's heading, notes and caption.
void draw_board(Drawing& drawing, const Figure& figure, Xy corner, double cell);

/// The board alone.
Drawing board_drawing(const Figure& figure, double cell);

}  // namespace tsumego::diagrams
