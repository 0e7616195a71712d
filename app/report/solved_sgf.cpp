#include "app/report/solved_sgf.h"

#include <array>

#include <utility>
#include "app/report/wording.h"
#include "problems/sgf_cleaner.h"
#include "problems/sgf_writer.h"
#include "problems/text.h"

namespace tsumego {
namespace {

constexpr std::string_view version_property = "TSUMEGO";
constexpr std::string_view format_version = "1";

/// Keeps the credit, the game's details and the marks that the comment may speak of.
void copy_details(const Problem& problem, SgfNode& root) {
  constexpr std::array<std::string_view, 22> ids{"AN", "BR", "CP", "DT", "EV", "GC", "KM", "PB",
                                                 "PC", "PW", "RE", "RO", "RU", "SO", "US", "WR",
                                                 "G",  "LB", "TR", "SQ", "CR", "VW"};
  const SgfTree& tree = *problem.tree;
  for (const std::string_view id : ids) {
    const SgfProperty* property = tree[problem.start].find(id);
    if (property == nullptr) property = tree[0].find(id);
    if (property != nullptr) root.properties.push_back(*property);
  }
}

std::string root_comment(const Problem& problem, const Solution& solution) {
  const std::string_view own = own_comment(problem);
  std::string comment = verdict_text(solution);
  if (solution.certainty == Certainty::probable) {
    comment += ' ' + certainty_text(solution);
  }
  if (!own.empty()) comment.append("\n\n").append(own);
  return comment;
}

struct TreeWriter {
  SgfTree& tree;
  const Solution& solution;
  Labels labels;

  void add(NodeId parent, Color color, const Variation& variation, bool was_right) const {
    const NodeId id = add_move(tree, parent, color, variation.move);
    const Claim claim = variation.right ? Claim::right : Claim::wrong;
    const bool marks_moves = labels == Labels::wv || labels == Labels::te;
    if (marks_moves && was_right && color == solution.situation.mover) {
      add_mark(tree[id], labels, claim);
    }
    if (variation.children.empty()) {
      const auto by = variation.right ? solution.explanation.by : std::nullopt;
      std::string result =
          value_text(variation.value, solution.task->defender, solution.task->goal, by) + '.';
      result.front() = to_upper(result.front());
      tree[id].add("C", result);
      if (!marks_moves) add_mark(tree[id], labels, claim);
    }
    for (const Variation& next : variation.children)
      add(id, opponent(color), next, variation.right);
  }
};

}  // namespace

std::string_view own_comment(const Problem& problem) {
  std::string_view own = problem.comment;
  if (problem.tree && (*problem.tree)[0].has(version_property)) take_line(own);
  return trimmed(own);
}

std::string solved_sgf(const Problem& problem, const Solution& solution, Labels labels) {
  const Situation& situation = solution.situation;
  SgfTree tree = position_tree(situation.board, situation.mover);
  SgfNode& root = tree[0];
  add_points(root, "MA", solution.task ? situation.targets : problem.marked);
  root.add("AP", "tsumego:" TSUMEGO_VERSION);
  root.add(version_property, format_version);
  if (!problem.name.empty()) root.add("GN", problem.name);
  copy_details(problem, root);
  if (labels == Labels::flags) declare_labels(tree, labels);
  root.add("C", root_comment(problem, solution));
  if (!solution.unknown) {
    const TreeWriter writer{tree, solution, labels};
    for (const Variation& first : solution.explanation.tree) {
      writer.add(0, situation.mover, first, true);
    }
  }
  return valid_sgf(std::move(tree));
}

}  // namespace tsumego
