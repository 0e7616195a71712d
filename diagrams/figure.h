#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "diagrams/phrasebook.h"
#include "diagrams/study.h"

namespace tsumego::diagrams {

/// The lines of a board that a figure shows, with both ends included.
struct Window {
  int board_width = 0;
  int board_height = 0;
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  int columns() const { return right - left + 1; }
  int rows() const { return bottom - top + 1; }
  bool contains(Point point) const {
    return point.x >= left && point.x <= right && point.y >= top && point.y <= bottom;
  }
  bool has_left_edge() const { return left == 0; }
  bool has_top_edge() const { return top == 0; }
  bool has_right_edge() const { return right == board_width - 1; }
  bool has_bottom_edge() const { return bottom == board_height - 1; }
  bool is_star_point(Point point) const;
  /// The least window that shows this one and `points`.
  Window including(const PointSet& points) const;
};

/// Shows `fight` with the stones around it, a free line beyond them, and any edge that is near.
Window crop(const Board& board, const PointSet& fight);

/// A point on which a figure shows something.
struct Spot {
  Point point;
  std::optional<Color> stone = std::nullopt;
  /// The move that played the stone, or 0.
  int number = 0;
  Mark mark = Mark::none;
  /// One letter, or a file's short label.
  std::string letter{};
  std::optional<Merit> merit = std::nullopt;
};

/// What the stones can't show of a move.
struct Note {
  int number = 0;
  bool elsewhere = false;
  /// The move is played where the figure shows this move, or the stone with this mark.
  int at_number = 0;
  Mark at_mark = Mark::none;
  bool after_threat = false;
};

struct Figure {
  Window window;
  bool coordinates = false;
  std::vector<Spot> spots;
  /// The figure's moves alternate. Without any, `first_color` is the side to play.
  int first_number = 1;
  int moves = 0;
  Color first_color = Color::black;
  std::vector<Note> notes;
  std::string heading;
  std::string caption;
  /// Of the heading and the caption, and for the notes.
  Phrasebook language;

  /// Null if the point is bare.
  const Spot* find(Point point) const;
};

/// The stones in the window, with a triangle on those that are `marked`.
Figure position_figure(const Board& board, Color to_play, const Window& window,
                       const PointSet& marked = {});

/// Sensei's Library has ten numbers a diagram, and a reader follows no more, but for a ladder's.
inline constexpr int moves_in_a_figure = 10;

/// Numbers the moves, in as many figures as it takes to follow them. All must lie in the window.
/// Throws std::invalid_argument for an illegal move.
std::vector<Figure> sequence_figures(Board board, std::span<const Play> plays, const Window& window,
                                     const PointSet& safe = {}, int first_number = 1,
                                     int max_moves = moves_in_a_figure);

/// Such as "4 elsewhere, 5 at 1". Empty if there are none.
std::string notes_text(const Figure& figure);

}  // namespace tsumego::diagrams
