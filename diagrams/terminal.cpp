#include "diagrams/terminal.h"

#include <algorithm>
#include <array>

#include "diagrams/text.h"
#include "problems/point_names.h"

namespace tsumego::diagrams {
namespace {

constexpr int cell_columns = 3;
constexpr int least_columns = 24;
constexpr int gap = 4;

/// Text that knows its width, which colour codes don't add to.
struct Strip {
  std::string text;
  int columns = 0;

  void add(std::string_view piece, std::string_view colour = {}) {
    columns += static_cast<int>(columns_of(piece));
    if (colour.empty()) {
      text += piece;
    } else {
      text.append("\x1b[").append(colour).append("m").append(piece).append("\x1b[0m");
    }
  }
  void pad_to(int width) { add(std::string(std::max(width - columns, 0), ' ')); }
};

using Block = std::vector<Strip>;

std::string centred(const std::string& text) {
  const int columns = static_cast<int>(columns_of(text));
  return (columns < cell_columns ? " " : "") + text + (columns == 1 ? " " : "");
}

/// A stone that a note refers to shows the note's mark. A target is in brackets.
std::string cell_text(const Spot& spot) {
  if (spot.number != 0) return centred(std::to_string(spot.number));
  constexpr std::array<const char*, 5> marks{"", "△", "□", "○", "×"};
  const std::string stone = !spot.stone ? "" : spot.stone == Color::black ? "X" : "O";
  if (spot.stone && spot.mark == Mark::triangle) return '(' + stone + ')';
  const std::string text = stone + spot.letter + marks[static_cast<std::size_t>(spot.mark)];
  return centred(columns_of(text) <= cell_columns ? text : stone + "…");
}

std::string_view cell_colour(const Spot& spot) {
  constexpr std::array<std::string_view, 3> by_merit = {"1;97;42", "30;103", "31"};
  if (spot.merit) return by_merit[static_cast<std::size_t>(*spot.merit)];
  if (spot.number == 0) return {};
  return spot.stone == Color::black ? "1;97;40" : "30;107";
}

Block board_block(const Figure& figure, bool colour) {
  const Window& window = figure.window;
  Block block;
  const auto start_line = [&](const std::string& label, std::string_view left_edge) -> Strip& {
    Strip& line = block.emplace_back();
    if (figure.coordinates) line.add(std::string(2 - label.size(), ' ') + label + ' ');
    if (window.has_left_edge()) line.add(left_edge);
    return line;
  };
  const auto edge = [&](std::string_view left, std::string_view right) {
    Strip& line = start_line("", left);
    for (int x = 0; x < window.columns(); ++x) line.add("━━━");
    if (window.has_right_edge()) line.add(right);
  };

  if (figure.coordinates) {
    Strip& line = start_line("", " ");
    for (int x = window.left; x <= window.right; ++x) line.add(centred(column_name(x)));
  }
  if (window.has_top_edge()) edge("┏", "┓");
  for (int y = window.top; y <= window.bottom; ++y) {
    Strip& line = start_line(std::to_string(window.board_height - y), "┃");
    for (int x = window.left; x <= window.right; ++x) {
      if (const Spot* spot = figure.find({x, y})) {
        line.add(cell_text(*spot), colour ? cell_colour(*spot) : "");
      } else {
        line.add(window.is_star_point({x, y}) ? " + " : " . ");
      }
    }
    if (window.has_right_edge()) line.add("┃");
  }
  if (window.has_bottom_edge()) edge("┗", "┛");
  return block;
}

int width_of(const Block& block) {
  return std::max(std::ranges::max(block, {}, &Strip::columns).columns, least_columns);
}

void add_text(Block& block, std::string_view text, int width) {
  for (const std::string& line : wrapped(text, width, columns_of)) block.emplace_back().add(line);
}

Block figure_block(const Figure& figure, bool colour) {
  Block block = board_block(figure, colour);
  const int width = width_of(block);
  // A bare number doesn't show whose stone it is.
  const std::string first = " (" + figure.language(color_name(figure.first_color)) + "\u00A0" +
                            std::to_string(figure.first_number) + ')';
  add_text(block, figure.heading + (figure.moves > 0 ? first : ""), width);
  add_text(block, notes_text(figure), width);
  add_text(block, figure.caption, width);
  return block;
}

std::string joined_lines(const Block& block) {
  std::string text;
  for (const Strip& line : block) {
    text += line.text.substr(0, line.text.find_last_not_of(' ') + 1) + '\n';
  }
  return text + '\n';
}

}  // namespace

std::string terminal_text(const Lesson& lesson, Terminal terminal) {
  Block row;
  add_text(row, lesson.shows_problem ? lesson.title : lesson.heading(), terminal.columns);
  std::string text = row.empty() ? "" : joined_lines(row);
  row.clear();
  int start = 0;
  for (const Figure* figure : lesson.figures()) {
    const Block block = figure_block(*figure, terminal.colour);
    if (start > 0 && start + width_of(block) > terminal.columns) {
      text += joined_lines(row);
      row.clear();
      start = 0;
    }
    row.resize(std::max(row.size(), block.size()));
    for (std::size_t i = 0; i < block.size(); ++i) {
      row[i].pad_to(start);
      row[i].text += block[i].text;
      row[i].columns += block[i].columns;
    }
    start += width_of(block) + gap;
  }
  text += joined_lines(row);
  if (lesson.answers.empty() || lesson.source.empty()) return text;
  row.clear();
  add_text(row, lesson.language()("Source") + ": " + lesson.source, terminal.columns);
  return text + joined_lines(row);
}

}  // namespace tsumego::diagrams
