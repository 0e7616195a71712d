#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "problems/problem.h"
#include "solver/solve.h"
#include "solver/verify/finding.h"

namespace tsumego::verify {

/// What is kept of an entry. A Problem takes ten times the memory.
struct SeenEntry {
  int number = 0;
  std::string name;
  Point size;
  Color to_play = Color::black;
  std::vector<Point> black;
  std::vector<Point> white;
  std::vector<Point> marked;
  std::optional<Aim> aim;
  std::optional<Color> likely_defender;
  /// Of its stones with their marks, however they are turned. 0 without marks.
  std::uint64_t marks_key = 0;
};

/// An earlier entry that a problem may repeat.
struct Likeness {
  std::shared_ptr<const SeenEntry> earlier;
  /// All stones are the same. Otherwise only those of the fight are.
  bool is_whole = false;
};

/// The entries of a book so far, by keys that stay the same when a problem is turned, shifted, or
/// has its colours swapped. It searches nothing.
class Duplicates {
 public:
  /// Notes the problem, and gives the earlier ones that are like it and ask the same.
  std::vector<Likeness> add(const Problem& problem, const Setting& setting);

 private:
  using Index = std::unordered_map<std::uint64_t, std::vector<std::shared_ptr<const SeenEntry>>>;

  Index by_stones_;
  Index by_fight_;
};

/// The advice that the problem repeats one of those. Where other stones differ, both are solved in
/// a tenth of the request's time, to see that these play no part.
std::optional<Finding> find_repeat(Engine& engine, const Request& request,
                                   const std::vector<Likeness>& likenesses);

}  // namespace tsumego::verify
