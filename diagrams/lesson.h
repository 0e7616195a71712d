#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "diagrams/figure.h"
#include "diagrams/study.h"

namespace tsumego::diagrams {

/// Which figures to draw, and how.
struct Selection {
  bool problem = true;
  bool solution = true;
  bool variations = true;
  bool failures = true;
  bool map = false;
  bool coordinates = false;
  /// A ladder gets one figure, however long it is. Sensei's Library has no numbers for that.
  bool whole_ladders = false;
  int most_variations = std::numeric_limits<int>::max();
  int most_failures = std::numeric_limits<int>::max();

  /// How many lines of this kind are drawn at most.
  int most(LineKind kind) const;
};

/// The figures of one problem. All its texts are plain.
struct Lesson {
  /// Counted from 1 in a collection. A problem that stands alone has none.
  std::optional<int> number;
  std::string title;
  /// For the answers only, as a file's name may tell them.
  std::string source;
  Figure problem;
  bool shows_problem = true;
  std::vector<Figure> answers;

  /// Such as "Problem 3".
  std::string name() const;
  /// The name and the title.
  std::string heading() const;
  /// The figures that were selected, in reading order.
  std::vector<const Figure*> figures() const;
};

/// What all figures of the study show.
Window window_for(const Study& study);

/// A line is drawn up to its first illegal move, and then says so.
Lesson illustrate(const Study& study, std::optional<int> number, const Selection& selection = {});

}  // namespace tsumego::diagrams
