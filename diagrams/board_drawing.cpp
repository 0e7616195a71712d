#include "diagrams/board_drawing.h"

#include <array>
#include <initializer_list>

#include <algorithm>
#include "diagrams/text.h"
#include "problems/point_names.h"

namespace tsumego::diagrams {
namespace {

// All in cells.
constexpr double border = 0.6;
constexpr double coordinate_room = 0.8;
constexpr double stone_radius = 0.485;
constexpr double outline = 0.05;
constexpr double thin_line = 0.035;
constexpr double thick_line = 0.11;
constexpr double mark_line = 0.07;

// Dark, middle and light in print without colour, too.
constexpr std::array merit_inks = {Ink{0x1B7F3B}, Ink{0xF2B632}, Ink{0xFBDDD9}};

Ink ink_on(const Spot& spot) {
  return spot.stone == Color::black || spot.merit == Merit::best ? Ink::white : Ink::black;
}

class Painter {
 public:
  Painter(Drawing& drawing, const Figure& figure, Xy corner, double cell)
      : shapes_(drawing.shapes), figure_(figure), corner_(corner), cell_(cell) {}

  /// A line that the window cuts runs on for half a cell.
  void grid() {
    const Window& window = figure_.window;
    const auto beyond = [](bool is_edge) { return is_edge ? 0 : 0.5; };
    Strokes thin{Ink::black, thin_line * cell_, {}};
    Strokes thick{Ink::black, thick_line * cell_, {}};
    for (int x = window.left; x <= window.right; ++x) {
      (x == 0 || x == window.board_width - 1 ? thick : thin)
          .segments.push_back({at({x, window.top}, {0, -beyond(window.has_top_edge())}),
                               at({x, window.bottom}, {0, beyond(window.has_bottom_edge())})});
    }
    for (int y = window.top; y <= window.bottom; ++y) {
      (y == 0 || y == window.board_height - 1 ? thick : thin)
          .segments.push_back({at({window.left, y}, {-beyond(window.has_left_edge()), 0}),
                               at({window.right, y}, {beyond(window.has_right_edge()), 0})});
    }
    add(std::move(thin));
    add(std::move(thick));
  }

  void star_points() {
    const Window& window = figure_.window;
    Discs stars{Ink::black, 0.11 * cell_, {}};
    for (int y = window.top; y <= window.bottom; ++y) {
      for (int x = window.left; x <= window.right; ++x) {
        if (window.is_star_point({x, y})) stars.centres.push_back(at({x, y}));
      }
    }
    add(std::move(stars));
  }

  void coordinates() {
    const Window& window = figure_.window;
    constexpr double size = 0.46;
    for (int x = window.left; x <= window.right; ++x) {
      text(column_name(x), at({x, window.top}, {0, -0.95}), size, Ink::grey, false);
    }
    for (int y = window.top; y <= window.bottom; ++y) {
      text(std::to_string(window.board_height - y), at({window.left, y}, {-1, 0}), size, Ink::grey,
           false);
    }
  }

  /// A white stone is a white disc on a black one.
  void stones() {
    Discs all{Ink::black, stone_radius * cell_, {}};
    Discs white{Ink::white, (stone_radius - outline) * cell_, {}};
    for (const Spot& spot : figure_.spots) {
      if (spot.stone) all.centres.push_back(at(spot.point));
      if (spot.stone == Color::white) white.centres.push_back(at(spot.point));
    }
    add(std::move(all));
    add(std::move(white));
  }

  void annotations() {
    Strokes dark{Ink::black, mark_line * cell_, {}};
    Strokes light{Ink::white, mark_line * cell_, {}};
    for (const Spot& spot : figure_.spots) {
      const Ink ink = ink_on(spot);
      if (!spot.stone) tile(spot);
      if (spot.number != 0) {
        const double size = spot.number < 10 ? 0.66 : spot.number < 100 ? 0.5 : 0.36;
        text(std::to_string(spot.number), at(spot.point), size, ink, true);
      }
      if (!spot.letter.empty()) {
        const double size = std::min(0.66, 0.7 / estimated_ems(spot.letter));
        text(spot.letter, at(spot.point, {0, -0.04}), size, ink, true);
      }
      mark(spot, ink == Ink::black ? dark : light);
    }
    add(std::move(dark));
    add(std::move(light));
  }

 private:
  Xy at(Point point, Xy offset = {}) const {
    const Xy place = cell_of(figure_, point);
    return {corner_.x + (place.x + offset.x) * cell_, corner_.y + (place.y + offset.y) * cell_};
  }

  void add(Strokes&& strokes) {
    if (!strokes.segments.empty()) shapes_.emplace_back(std::move(strokes));
  }
  void add(Discs&& discs) {
    if (!discs.centres.empty()) shapes_.emplace_back(std::move(discs));
  }

  void text(std::string content, Xy centre, double size, Ink ink, bool bold) {
    constexpr double half_digit_height = 0.365;
    const Xy baseline{centre.x, centre.y + half_digit_height * size * cell_};
    shapes_.emplace_back(Label{ink, baseline, size * cell_, bold, std::move(content)});
  }

  void tile(const Spot& spot) {
    constexpr double half = 0.39;
    const Ink ink = spot.merit ? merit_inks[static_cast<std::size_t>(*spot.merit)] : Ink::white;
    shapes_.emplace_back(
        Box{ink, at(spot.point, {-half, -half}), {2 * half * cell_, 2 * half * cell_}});
  }

  void mark(const Spot& spot, Strokes& strokes) {
    const auto path = [&](std::initializer_list<Xy> corners) {
      for (const Xy* to = corners.begin() + 1; to != corners.end(); ++to) {
        strokes.segments.push_back({at(spot.point, *(to - 1)), at(spot.point, *to)});
      }
    };
    switch (spot.mark) {
      case Mark::none:
        break;
      case Mark::triangle:
        path({{0, -0.27}, {0.235, 0.14}, {-0.235, 0.14}, {0, -0.27}});
        break;
      case Mark::square:
        path({{-0.2, -0.2}, {0.2, -0.2}, {0.2, 0.2}, {-0.2, 0.2}, {-0.2, -0.2}});
        break;
      case Mark::cross:
        path({{-0.15, -0.15}, {0.15, 0.15}});
        path({{-0.15, 0.15}, {0.15, -0.15}});
        break;
      case Mark::circle:
        add(Discs{strokes.ink, 0.27 * cell_, {at(spot.point)}});
        add(Discs{strokes.ink == Ink::black ? Ink::white : Ink::black,
                  (0.27 - mark_line) * cell_,
                  {at(spot.point)}});
        break;
    }
  }

  std::vector<Shape>& shapes_;
  const Figure& figure_;
  Xy corner_;
  double cell_;
};

}  // namespace

Xy cell_of(const Figure& figure, Point point) {
  const double margin = border + (figure.coordinates ? coordinate_room : 0);
  return {margin + point.x - figure.window.left, margin + point.y - figure.window.top};
}

Xy board_cells(const Figure& figure) {
  const Xy last = cell_of(figure, {figure.window.right, figure.window.bottom});
  return {last.x + border, last.y + border};
}

void draw_board(Drawing& drawing, const Figure& figure, Xy corner, double cell) {
  Painter painter(drawing, figure, corner, cell);
  painter.grid();
  painter.star_points();
  if (figure.coordinates) painter.coordinates();
  painter.stones();
  painter.annotations();
}

Drawing board_drawing(const Figure& figure, double cell) {
  const Xy cells = board_cells(figure);
  Drawing drawing{{cells.x * cell, cells.y * cell}, {}};
  draw_board(drawing, figure, {}, cell);
  return drawing;
}

}  // namespace tsumego::diagrams
