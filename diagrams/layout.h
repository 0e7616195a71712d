#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "diagrams/drawing.h"
#include "diagrams/lesson.h"
#include "diagrams/press.h"

namespace tsumego::diagrams {

/// The width of plain text in ems, in the font that will show it.
using Metrics = std::function<double(std::string_view text, bool bold)>;

/// The press must outlive the result.
Metrics metrics_of(Press& press);
/// For output whose font the reader's program chooses.
double estimated_metrics(std::string_view text, bool bold);

struct TextStyle {
  double size;
  bool bold = false;
  Ink ink = Ink::black;
};

/// Centred lines of text, one under another.
class TextBlock {
 public:
  /// Wraps the text to `width`. What would make the block higher than `max_height` becomes "…".
  void add(std::string_view text, TextStyle style, double width, const Metrics& metrics,
           double max_height);
  double height() const { return height_; }
  void draw(Drawing& drawing, Xy top_centre) const;

 private:
  std::vector<Label> lines_;
  double height_ = 0;
};

/// A board with its text under it. The figure must outlive it.
struct Panel {
  const Figure* figure = nullptr;
  /// How many of the row's twelve columns it takes.
  int span = 1;
  double cell = 0;
  TextBlock text;
  /// Starts at the first figure of an answer in a row, and stands over this many columns.
  TextBlock title{};
  int title_span = 0;

  /// Without the title.
  double height() const;
};

/// Panels side by side, under a heading if it starts a sheet.
struct Row {
  TextBlock heading;
  std::vector<Panel> panels;

  bool has_room_for(int more) const;
  int span() const;
  double height() const;
};

/// Sets figures in rows.
class Layout {
 public:
  /// No row comes out higher than `room.y`.
  Layout(Xy room, Metrics metrics) : room_(room), metrics_(std::move(metrics)) {}

  double width_of(int span) const;
  /// `title` stands between the figure's heading and its notes.
  Panel panel(const Figure& figure, std::string_view title = {}) const;
  /// The figures of one answer, in one row if they can be read so.
  std::vector<Panel> answer_panels(std::span<const Figure> figures) const;
  /// Names the problem whose answer starts here, and under that its title.
  void set_title(Panel& panel, int span, std::string_view name, std::string_view title) const;
  /// Adds a short grey line, for which every panel has room.
  void add_footnote(Panel& panel, std::string_view text) const;
  TextBlock heading(std::string_view text, double width) const;
  /// A row of small print.
  Row remark(std::string_view text, double width) const;
  /// Draws the row's panels from the left, and its heading over the middle of `width`.
  void draw(Drawing& drawing, const Row& row, Xy corner, double width) const;

 private:
  struct Scale;

  Panel panel_of(const Figure& figure, std::string_view title, const Scale& scale, int span) const;
  /// With the least span at which it can be read.
  Panel fitted(const Figure& figure, std::string_view title, const Scale& scale) const;

  Xy room_;
  Metrics metrics_;
};

/// Fills rows in order.
std::vector<Row> rows_of(std::vector<Panel> panels);

/// One lesson on a sheet of its own size.
Drawing sheet(const Lesson& lesson, const Metrics& metrics);

}  // namespace tsumego::diagrams
