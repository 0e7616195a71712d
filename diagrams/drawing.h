#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace tsumego::diagrams {

/// From the top left corner, in typographic points.
struct Xy {
  double x = 0;
  double y = 0;
};

/// 0xRRGGBB.
enum class Ink : std::uint32_t { black = 0x000000, grey = 0x555555, white = 0xFFFFFF };

struct Segment {
  Xy from;
  Xy to;
};

/// Straight lines with round ends.
struct Strokes {
  Ink ink = Ink::black;
  double width = 1;
  std::vector<Segment> segments;
};

struct Discs {
  Ink ink = Ink::black;
  double radius = 1;
  std::vector<Xy> centres;
};

struct Box {
  Ink ink = Ink::black;
  Xy corner;
  Xy size;
};

/// One line of plain text in a sans-serif font.
struct Label {
  Ink ink = Ink::black;
  /// The middle of its baseline.
  Xy at;
  double size = 10;
  bool bold = false;
  std::string text;
};

using Shape = std::variant<Strokes, Discs, Box, Label>;

/// All that a graphical back end has to know: shapes on white, each on top of those before it.
struct Drawing {
  Xy size;
  std::vector<Shape> shapes;
};

}  // namespace tsumego::diagrams
