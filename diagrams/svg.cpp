#include "diagrams/svg.h"

#include <fmt/format.h>

#include <cmath>

#include "diagrams/text.h"

namespace tsumego::diagrams {
namespace {

double rounded(double value) { return std::round(value * 100) / 100; }

std::string colour(Ink ink) { return fmt::format("#{:06x}", static_cast<std::uint32_t>(ink)); }

std::string element(const Strokes& strokes) {
  std::string path;
  for (const auto& [from, to] : strokes.segments) {
    path +=
        fmt::format("M{} {}L{} {}", rounded(from.x), rounded(from.y), rounded(to.x), rounded(to.y));
  }
  return fmt::format(R"(<path stroke="{}" stroke-width="{}" d="{}"/>)", colour(strokes.ink),
                     rounded(strokes.width), path);
}

std::string element(const Discs& discs) {
  std::string group = fmt::format(R"(<g fill="{}">)", colour(discs.ink));
  for (const Xy centre : discs.centres) {
    group += fmt::format(R"(<circle cx="{}" cy="{}" r="{}"/>)", rounded(centre.x),
                         rounded(centre.y), rounded(discs.radius));
  }
  return group + "</g>";
}

std::string element(const Box& box) {
  return fmt::format(R"(<rect fill="{}" x="{}" y="{}" width="{}" height="{}"/>)", colour(box.ink),
                     rounded(box.corner.x), rounded(box.corner.y), rounded(box.size.x),
                     rounded(box.size.y));
}

std::string element(const Label& label) {
  return fmt::format(R"(<text fill="{}" x="{}" y="{}" font-size="{}"{}>{}</text>)",
                     colour(label.ink), rounded(label.at.x), rounded(label.at.y),
                     rounded(label.size), label.bold ? R"( font-weight="bold")" : "",
                     escaped(label.text));
}

}  // namespace

std::string svg(const Drawing& drawing, std::string_view title) {
  std::string text = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}pt" height="{1}pt" viewBox="0 0 {0} {1}" )"
      R"(role="img" font-family="DejaVu Sans, Helvetica, Arial, sans-serif" text-anchor="middle" )"
      R"(stroke-linecap="round"><title>{2}</title>)",
      rounded(drawing.size.x), rounded(drawing.size.y), escaped(title));
  text += '\n' + element(Box{Ink::white, {}, drawing.size}) + '\n';
  for (const Shape& shape : drawing.shapes) {
    text += std::visit([](const auto& kind) { return element(kind); }, shape) + '\n';
  }
  return text + "</svg>\n";
}

}  // namespace tsumego::diagrams
