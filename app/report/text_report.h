#pragma once

#include <array>
#include <string>

#include "problems/reader.h"
#include "solver/solve.h"

namespace tsumego {

/// Such as "0.5 ms" and "1.25 s".
std::string duration_text(double seconds);

/// For a single problem: its board, the verdict, the main line and any graded moves.
std::string full_report(const Problem& problem, const Request& request, const Solution& solution);

std::string table_heading();
std::string table_row(const Problem& problem, const Solution& solution);
std::string table_row(const Failure& failure);

/// The counts under a table.
class Summary {
 public:
  /// Nothing stands for unknown.
  void add(std::optional<Outcome> outcome);
  int unknown() const { return unknown_; }
  std::string text(int failures, double seconds) const;

 private:
  std::array<int, 4> outcomes_{};
  int unknown_ = 0;
};

}  // namespace tsumego
