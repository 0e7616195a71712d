#pragma once

#include <optional>
#include <vector>

#include "app/report/figures/syllabus.h"
#include "app/run/batch.h"
#include "solver/instructions.h"

namespace tsumego {

/// How a teacher wants a collection dealt out. All chance in it goes by the seed.
struct Drill {
  std::optional<int> count;
  bool turns = false;
  bool black_plays = false;
  int seed = 1;

  bool changes_problems() const { return turns || black_plays; }
  /// The problem as the student gets it.
  Problem dealt(const Problem& problem) const;
};

/// The whole input, with what can't be read first, and then the problems in the seed's order.
std::vector<Entry> shuffled_entries(const Input& input, int seed);

struct Picking {
  /// In the order of the input.
  std::vector<Entry> problems;
  ExitStatus status = ExitStatus::ok;
};

/// Of the problems that are quickly solved and that the syllabus takes: the drill's count, mixed by
/// goal and spread over their levels, or else all. Throws CommandError if there is none.
Picking pick_problems(const Input& input, const Drill& drill, const Syllabus& syllabus,
                      const Instructions& instructions, EngineOptions engine, Console& console);

}  // namespace tsumego
