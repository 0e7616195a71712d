#pragma once

#include <limits>
#include <map>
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
  Phrasebook language{};

  /// How many lines of this kind are drawn at most.
  int most(LineKind kind) const;
};

/// The figures of one problem. All its texts are plain.
struct Lesson {
  /// Counted from 1 in a collection. A problem that stands alone has none.
  std::optional<int> number;
  std::string title;
  /// For the credits, which stand at the end.
  std::string source;
  Figure problem;
  bool shows_problem = true;
  std::vector<Figure> answers;

  const Phrasebook& language() const { return problem.language; }
  /// Such as "Problem 3".
  std::string name() const;
  /// The name and the title.
  std::string heading() const;
  /// The figures that were selected, in reading order.
  std::vector<const Figure*> figures() const;
};

/// Each source once, with the problems that it gave, as in "1–3, 7: Go Game Guru".
class Credits {
 public:
  void add(const Lesson& lesson);
  std::vector<std::string> lines() const;

 private:
  /// With ranges of numbers.
  std::vector<std::pair<std::string, std::vector<std::pair<int, int>>>> sources_;
  std::map<std::string, std::size_t> places_;
};

/// What a browser or a deck remembers the problem by, in any edition.
std::string position_key(const Study& study);

/// What all figures of the study show.
Window window_for(const Study& study);

/// A line is drawn up to its first illegal move, and then says so.
Lesson illustrate(const Study& study, std::optional<int> number, const Selection& selection = {});

}  // namespace tsumego::diagrams
