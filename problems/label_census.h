#pragma once

#include <array>
#include <optional>

#include "problems/labels.h"
#include "problems/sgf_tree.h"

namespace tsumego {

/// Finds the convention of a file from all its game trees.
class LabelCensus {
 public:
  void count(const SgfTree& tree);
  Labels result() const;
  /// Another convention that the file may mean: some problem has its marks alone, or it has at
  /// least half as many marks that result() would miss.
  std::optional<Labels> rival() const;

 private:
  template <typename T>
  using ByLabels = std::array<T, labels_names.size()>;
  using Marks = ByLabels<Claim>;

  /// What one problem has.
  struct Seen {
    ByLabels<bool> marked{};
    bool has_moves = false;
    bool has_triangle = false;
    bool has_line_without_triangle = false;
  };

  void count_node(const Marks& marks);
  void count_problem(const Seen& seen);
  bool looks_like_easygo(Labels found) const;
  bool is_possible(std::size_t labels) const;
  int total(std::size_t labels) const { return right_[labels] + wrong_[labels]; }

  ByLabels<int> right_{};
  ByLabels<int> wrong_{};
  /// What the first convention would miss of the second: marks, and whole problems.
  ByLabels<ByLabels<int>> missed_marks_{};
  ByLabels<ByLabels<int>> missed_problems_{};

  int marks_on_main_lines_ = 0;
  int marks_in_small_letters_ = 0;
  int unmarked_problems_ = 0;
  /// Triangles on moves that may mark wrong lines, and those that can't, as every line has one.
  int problems_with_triangles_ = 0;
  int problems_full_of_triangles_ = 0;
};

}  // namespace tsumego
