#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/report/figures/syllabus.h"
#include "diagrams/lesson.h"
#include "problems/problem.h"
#include "solver/solve.h"

namespace tsumego {

/// What a teacher asks for.
struct Commission {
  /// With these, twenty easy problems take at most five pages of answers.
  diagrams::Selection selection{.most_variations = 1, .most_failures = 1};
  /// Whether every move that a student may try gets a reply.
  bool exercise = false;
  Syllabus syllabus{};
};

/// A problem made ready for drawing.
struct Studied {
  diagrams::Study study;
  /// With the main line that is drawn. Its nodes don't count the other lines.
  Solution solution = Solution();
  std::optional<double> difficulty{};
  /// False if the syllabus leaves it out. The study is then unfinished.
  bool is_taken = true;
  /// False if the answer, or a part that was asked for, is not proved.
  bool complete = true;
  /// Whether the solver and the file's answer disagree.
  bool is_disputed = false;
  /// For the teacher alone.
  std::vector<std::string> notes{};
};

/// Works the commission out within the request's time, on the problem's answers if it has been
/// read with any. Throws RequestError.
Studied study_by_solving(Engine& engine, const Problem& problem, const Request& request,
                         const Commission& commission);

}  // namespace tsumego
