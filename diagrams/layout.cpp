#include "diagrams/layout.h"

#include <algorithm>

#include "diagrams/board_drawing.h"
#include "diagrams/text.h"

namespace tsumego::diagrams {
namespace {

constexpr int columns = 12;
constexpr double column_gap = 16;
constexpr double row_gap = 16;
constexpr double text_gap = 3;
constexpr double heading_gap = 6;
constexpr double line_spacing = 1.35;

// A figure takes another column before its text gets higher than this.
constexpr double usual_text_height = 110;
constexpr double small_text_height = 70;
constexpr double max_heading_height = 50;
constexpr double footnote_height = 12;

constexpr TextStyle heading_style{11, true};
constexpr TextStyle name_style{9, true};
constexpr TextStyle body_style{8.5};
constexpr TextStyle footnote_style{7.5, false, Ink::grey};

double board_height(const Panel& panel) { return board_cells(*panel.figure).y * panel.cell; }

double title_height(const Row& row) {
  double highest = 0;
  for (const Panel& panel : row.panels) highest = std::max(highest, panel.title.height());
  return highest;
}

double heading_height(const Row& row) {
  return row.heading.height() > 0 ? row.heading.height() + heading_gap : 0;
}

}  // namespace

struct Layout::Scale {
  /// A panel takes this many columns, or so many more at a time.
  int least_span;
  int step;
  double usual_cell;
  /// Below this, the numbers are too small in print.
  double least_cell;
  double most_text;
};

Metrics metrics_of(Press& press) {
  return [&press](std::string_view text, bool bold) { return press.ems(text, bold); };
}

double estimated_metrics(std::string_view text, bool bold) {
  return estimated_ems(text) * (bold ? 1.12 : 1);
}

void TextBlock::add(std::string_view text, TextStyle style, double width, const Metrics& metrics,
                    double max_height) {
  const auto ems = [&](std::string_view piece) { return metrics(piece, style.bold); };
  const double step = style.size * line_spacing;
  std::vector<std::string> lines = wrapped(text, width / style.size, ems);
  const auto room = static_cast<std::size_t>(std::max((max_height - height_) / step, 0.0));
  if (lines.size() > room) {
    lines.resize(room);
    if (room > 0) lines.back() = "…";
  }
  for (std::string& line : lines) {
    lines_.push_back(
        {style.ink, {0, height_ + style.size}, style.size, style.bold, std::move(line)});
    height_ += step;
  }
}

void TextBlock::draw(Drawing& drawing, Xy top_centre) const {
  for (Label line : lines_) {
    line.at = {top_centre.x, top_centre.y + line.at.y};
    drawing.shapes.emplace_back(std::move(line));
  }
}

double Panel::height() const { return board_height(*this) + text_gap + text.height(); }

bool Row::has_room_for(int more) const { return span() + more <= columns; }

int Row::span() const {
  int total = 0;
  for (const Panel& panel : panels) total += panel.span;
  return total;
}

double Row::height() const {
  double highest = 0;
  for (const Panel& panel : panels) highest = std::max(highest, panel.height());
  if (panels.empty()) return heading.height() + text_gap;
  return heading_height(*this) + title_height(*this) + highest + row_gap;
}

double Layout::width_of(int span) const {
  return (room_.x + column_gap) * span / columns - column_gap;
}

Panel Layout::panel_of(const Figure& figure, std::string_view title, const Scale& scale,
                       int span) const {
  const Xy cells = board_cells(figure);
  const double height = room_.y - max_heading_height - heading_gap - footnote_height - row_gap;
  const double width = width_of(span);
  Panel panel{&figure,
              span,
              std::min({scale.usual_cell, width / cells.x, (height - usual_text_height) / cells.y}),
              {}};
  const double text_room = height - panel.height();
  panel.text.add(figure.heading, name_style, width, metrics_, text_room);
  panel.text.add(title, body_style, width, metrics_, text_room / 2);
  panel.text.add(notes_text(figure), body_style, width, metrics_, text_room);
  panel.text.add(figure.caption, body_style, width, metrics_, text_room);
  return panel;
}

Panel Layout::fitted(const Figure& figure, std::string_view title, const Scale& scale) const {
  for (int span = scale.least_span;; span = std::min(columns, span + scale.step)) {
    if (span < columns && width_of(span) / board_cells(figure).x < scale.least_cell) continue;
    Panel panel = panel_of(figure, title, scale, span);
    if (span == columns || panel.text.height() <= scale.most_text) return panel;
  }
}

Panel Layout::panel(const Figure& figure, std::string_view title) const {
  // Three abreast, or on narrow paper two.
  const int span = width_of(4) > 120 ? 4 : 6;
  return fitted(figure, title, {span, span, 16, 12, usual_text_height});
}

std::vector<Panel> Layout::answer_panels(std::span<const Figure> figures) const {
  constexpr Scale usual{3, 1, 11.5, 10, small_text_height};
  constexpr Scale tight{2, 1, 11.5, 7, 2 * usual_text_height};
  Row row;
  for (const Figure& figure : figures) row.panels.push_back(fitted(figure, {}, usual));
  if (row.span() <= columns) return row.panels;
  const int span = columns / static_cast<int>(figures.size());
  const auto fits = [&](const Figure& figure) { return fitted(figure, {}, tight).span <= span; };
  if (!std::ranges::all_of(figures, fits)) return row.panels;
  for (Panel& panel : row.panels) panel = panel_of(*panel.figure, {}, tight, span);
  return row.panels;
}

void Layout::set_title(Panel& panel, int span, std::string_view name,
                       std::string_view title) const {
  panel.title_span = span;
  panel.title.add(name, heading_style, width_of(span), metrics_, max_heading_height);
  panel.title.add(title, footnote_style, width_of(span), metrics_, max_heading_height);
}

void Layout::add_footnote(Panel& panel, std::string_view text) const {
  panel.text.add(text, footnote_style, width_of(panel.span), metrics_,
                 panel.text.height() + footnote_height);
}

TextBlock Layout::heading(std::string_view text, double width) const {
  TextBlock block;
  block.add(text, heading_style, width, metrics_, max_heading_height);
  return block;
}

Row Layout::remark(std::string_view text, double width) const {
  Row row;
  row.heading.add(text, footnote_style, width, metrics_, room_.y / 2);
  return row;
}

void Layout::draw(Drawing& drawing, const Row& row, Xy corner, double width) const {
  row.heading.draw(drawing, {corner.x + width / 2, corner.y});
  corner.y += heading_height(row);
  const double top = corner.y;
  corner.y += title_height(row);
  for (const Panel& panel : row.panels) {
    const double centre = corner.x + width_of(panel.span) / 2;
    const double board_width = board_cells(*panel.figure).x * panel.cell;
    panel.title.draw(drawing, {corner.x + width_of(panel.title_span) / 2, top});
    if (panel.title.height() > 0 && &panel != &row.panels.front()) {
      const double x = corner.x - column_gap / 2;
      drawing.shapes.emplace_back(
          Strokes{Ink::grey, 0.3, {{{x, top}, {x, top + row.height() - row_gap}}}});
    }
    draw_board(drawing, *panel.figure, {centre - board_width / 2, corner.y}, panel.cell);
    panel.text.draw(drawing, {centre, corner.y + board_height(panel) + text_gap});
    corner.x += width_of(panel.span) + column_gap;
  }
}

std::vector<Row> rows_of(std::vector<Panel> panels) {
  std::vector<Row> rows;
  for (Panel& panel : panels) {
    if (rows.empty() || !rows.back().has_room_for(panel.span)) rows.emplace_back();
    rows.back().panels.push_back(std::move(panel));
  }
  return rows;
}

Drawing sheet(const Lesson& lesson, const Metrics& metrics) {
  constexpr double margin = 14;
  constexpr Xy room{540, 4000};
  const Layout layout(room, metrics);
  std::vector<Panel> panels;
  for (const Figure* figure : lesson.figures()) panels.push_back(layout.panel(*figure));
  std::vector<Row> rows = rows_of(std::move(panels));

  double width = 0;
  for (const Row& row : rows) width = std::max(width, layout.width_of(row.span()));
  rows.front().heading =
      layout.heading(lesson.shows_problem ? lesson.title : lesson.heading(), width);
  if (!lesson.source.empty()) rows.push_back(layout.remark(lesson.source, width));

  Drawing drawing;
  double y = margin;
  for (const Row& row : rows) {
    layout.draw(drawing, row, {margin, y}, width);
    y += row.height();
  }
  drawing.size = {width + 2 * margin, y - (lesson.source.empty() ? row_gap : 0) + margin};
  return drawing;
}

}  // namespace tsumego::diagrams
