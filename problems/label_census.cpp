#include "problems/label_census.h"

#include <utility>
#include <vector>

#include "problems/foreign/hero_lines.h"
#include "problems/position.h"
#include "problems/text.h"

namespace tsumego {

namespace {

constexpr auto index_of(Labels labels) { return static_cast<std::size_t>(labels); }

/// What the nodes from the root down to one have in common.
struct Path {
  std::optional<Color> solver;
  bool is_main = true;
  bool has_goal = false;
  bool has_triangle = false;
};

}  // namespace

void LabelCensus::count(const SgfTree& tree) {
  if (declared_labels(tree)) return;
  std::vector<Path> paths(tree.nodes.size());
  Seen seen;
  for (NodeId id = 0; id < tree.size(); ++id) {
    const SgfNode& node = tree[id];
    Path& path = paths[id];
    if (node.parent != no_node) {
      path = paths[node.parent];
      path.is_main = path.is_main && tree[node.parent].children.front() == id;
    }
    if (!path.solver) {
      path.has_goal = path.has_goal || is_to_live(node).has_value();
      if (node.adds_stones()) {
        count_problem(std::exchange(seen, {}));
        path.is_main = true;
      }
      // Text above the first move is about the problem, and marks no line.
      if (node.move() == nullptr) continue;
      path.solver = mover(*node.move());
    }
    Marks marks{};
    for (std::size_t i = 0; i < marks.size(); ++i) {
      if (trusts_main_line(static_cast<Labels>(i)) || i == index_of(Labels::flags)) continue;
      marks[i] = read_mark(node, static_cast<Labels>(i), *path.solver).value_or(Claim::none);
    }
    if (path.has_goal && result_score(node, true)) marks[index_of(Labels::plus)] = Claim::right;
    // A triangle may mean anything, so it counts only in a file without other marks.
    if (!node.has("WV") && std::exchange(marks[index_of(Labels::wv)], Claim::none) != Claim::none)
      seen.has_triangle = path.has_triangle = true;
    seen.has_moves = true;
    seen.has_line_without_triangle |= node.children.empty() && !path.has_triangle;
    if (marks == Marks{}) continue;
    for (std::size_t i = 0; i < marks.size(); ++i) seen.marked[i] |= marks[i] != Claim::none;
    const std::string comment = node.text("C");
    if (path.is_main) ++marks_on_main_lines_;
    if (trimmed(comment) == "right" || trimmed(comment) == "correct") ++marks_in_small_letters_;
    count_node(marks);
  }
  count_problem(seen);
}

void LabelCensus::count_node(const Marks& marks) {
  for (std::size_t own = 0; own < marks.size(); ++own) {
    if (marks[own] == Claim::none) continue;
    ++(marks[own] == Claim::right ? right_ : wrong_)[own];
    for (std::size_t other = 0; other < marks.size(); ++other) {
      if (marks[other] != marks[own]) ++missed_marks_[other][own];
    }
  }
}

void LabelCensus::count_problem(const Seen& seen) {
  const ByLabels<bool>& marked = seen.marked;
  if (seen.has_moves && marked == ByLabels<bool>{}) ++unmarked_problems_;
  if (seen.has_triangle)
    ++(seen.has_line_without_triangle ? problems_with_triangles_ : problems_full_of_triangles_);
  for (std::size_t own = 0; own < marked.size(); ++own) {
    if (!marked[own]) continue;
    for (std::size_t other = 0; other < marked.size(); ++other) {
      if (!marked[other]) ++missed_problems_[other][own];
    }
  }
}

/// Without one right mark, "all else is wrong" would condemn the whole book.
bool LabelCensus::is_possible(std::size_t labels) const {
  return right_[labels] > 0 || unmarked_claim(static_cast<Labels>(labels)) != Claim::wrong;
}

Labels LabelCensus::result() const {
  Labels best = Labels::main_line;
  int most = 0;
  for (std::size_t i = 0; i < labels_names.size(); ++i) {
    if (!is_possible(i) || total(i) <= most) continue;
    most = total(i);
    best = static_cast<Labels>(i);
  }
  if (best == Labels::main_line && problems_with_triangles_ > 4 * problems_full_of_triangles_)
    return Labels::wv;
  return looks_like_easygo(best) ? Labels::easygo : best;
}

/// Under the other conventions, such a file would call every main line wrong.
bool LabelCensus::looks_like_easygo(Labels found) const {
  if (marks_on_main_lines_ > 0 || wrong_[index_of(found)] > 0) return false;
  if (found == Labels::right) return marks_in_small_letters_ >= total(index_of(found));
  return found == Labels::correct && marks_in_small_letters_ + unmarked_problems_ > 0;
}

std::optional<Labels> LabelCensus::rival() const {
  if (result() == Labels::easygo) return std::nullopt;
  const std::size_t chosen = index_of(result());
  std::optional<Labels> rival;
  int most = 0;
  for (std::size_t i = 0; i < labels_names.size(); ++i) {
    const int missed = missed_marks_[chosen][i];
    const bool matters = missed_problems_[chosen][i] > 0 || 2 * missed >= total(chosen);
    if (!is_possible(i) || !matters || missed <= most) continue;
    most = missed;
    rival = static_cast<Labels>(i);
  }
  return rival;
}

}  // namespace tsumego
