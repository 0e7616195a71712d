#include "diagrams/sensei.h"

#include <string_view>

#include "diagrams/text.h"
#include "problems/point_names.h"
#include "problems/text.h"

namespace tsumego::diagrams {
namespace {

char symbol(const Figure& figure, Point point) {
  const Spot* spot = figure.find(point);
  if (spot == nullptr) return figure.window.is_star_point(point) ? ',' : '.';
  if (spot->number != 0) return "1234567890"[spot->number - figure.first_number];
  // Capitals are stones there, and no label can stand on a stone.
  if (spot->letter.size() == 1 && is_letter(spot->letter[0]) && !spot->stone)
    return to_lower(spot->letter[0]);
  const std::string_view by_mark = !spot->stone                  ? ".TSCM"
                                   : spot->stone == Color::black ? "XY#BZ"
                                                                 : "OQ@WP";
  return by_mark[static_cast<std::size_t>(spot->mark)];
}

/// Brackets open links in a wiki and tags in a forum, so their full-width forms stand in.
std::string without_markup(std::string_view text) {
  std::string result;
  for (const char byte : text) {
    result += byte == '[' ? "［" : byte == ']' ? "］" : std::string(1, byte);
  }
  return result;
}

std::string header(const Figure& figure, const std::string& heading) {
  const Window& window = figure.window;
  std::string line = "$$" + std::string(color_letter(figure.first_color));
  // The form has square boards only, and counts its coordinates from the edges that are drawn.
  const bool is_square = window.board_width == window.board_height;
  if (figure.coordinates && is_square && (window.has_left_edge() || window.has_right_edge()) &&
      (window.has_top_edge() || window.has_bottom_edge())) {
    line += 'c';
  }
  if (is_square && window.board_width != 19) line += std::to_string(window.board_width);
  if (figure.first_number != 1) line += 'm' + std::to_string(figure.first_number);
  const std::string title = joined(joined(heading, ". ", notes_text(figure)), ". ", figure.caption);
  return line + ' ' + without_markup(title) + '\n';
}

std::string diagram(const Figure& figure, const std::string& heading) {
  const Window& window = figure.window;
  const std::string edge = std::string(window.has_left_edge() ? "$$ +-" : "$$ ") +
                           std::string(2 * window.columns() - 1, '-') +
                           (window.has_right_edge() ? "-+\n" : "\n");
  std::string text = header(figure, heading);
  if (window.has_top_edge()) text += edge;
  for (int y = window.top; y <= window.bottom; ++y) {
    text += window.has_left_edge() ? "$$ |" : "$$";
    for (int x = window.left; x <= window.right; ++x) text += {' ', symbol(figure, {x, y})};
    text += window.has_right_edge() ? " |\n" : "\n";
  }
  if (window.has_bottom_edge()) text += edge;
  return text + '\n';
}

}  // namespace

std::string sensei_text(const Lesson& lesson) {
  std::string text;
  if (lesson.shows_problem) text = diagram(lesson.problem, lesson.heading());
  for (Figure answer : lesson.answers) {
    if (!lesson.source.empty() && answer.heading == lesson.answers.front().heading) {
      answer.caption = joined(answer.caption, " ",
                              "(" + lesson.language()("Source") + ": " + lesson.source + ")");
    }
    text += diagram(answer, joined(text.empty() ? lesson.heading() : "", ". ", answer.heading));
  }
  return text;
}

}  // namespace tsumego::diagrams
