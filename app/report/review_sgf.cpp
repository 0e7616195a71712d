#include "app/report/review_sgf.h"

#include <algorithm>
#include <utility>

#include "app/report/review_report.h"
#include "app/report/wording.h"
#include "problems/point_names.h"
#include "problems/position.h"
#include "problems/sgf_cleaner.h"
#include "problems/sgf_writer.h"
#include "problems/text.h"
#include "problems/tree_problems.h"

namespace tsumego {
namespace {

class GameAnnotator {
 public:
  explicit GameAnnotator(const Problem& game) : tree_(own_tree(game)) {
    for (NodeId id = 0;; id = tree_[id].children.front()) {
      if (tree_[id].move() != nullptr) moves_.push_back(id = apart_from_setup(id));
      end_ = id;
      if (tree_[id].children.empty()) break;
    }
  }

  void add(const Misplay& mistake) {
    const NodeId played = moves_.at(mistake.played.number - 1);
    remark(played, mistake_title(mistake) + '\n' + std::string(trimmed(mistake_text(mistake))));
    add_points(tree_[played], "TR", mistake.after.situation.targets);
    if (mistake.kind == Misplay::Kind::wasted) return;
    add_line(tree_[played].parent, mistake.before);
    if (!mistake.after.explanation.settled) add_line(played, mistake.after);
  }

  std::string sgf() const { return valid_sgf(line_through(tree_, 0)); }

 private:
  /// Returns the move's node. A variation needs a node before it that has all the stones.
  NodeId apart_from_setup(NodeId id) {
    if (id != 0 && !tree_[id].adds_stones() && !tree_[id].has("AE")) return id;
    const NodeId next = tree_.add_node();
    tree_[next].parent = id;
    tree_[next].children = std::exchange(tree_[id].children, {next});
    for (const NodeId child : tree_[next].children) tree_[child].parent = next;
    tree_[next].properties = {*tree_[id].move()};
    tree_[id].erase(tree_[next].properties.front().id());
    return next;
  }

  /// A game that is reviewed again gets nothing twice.
  void remark(NodeId id, const std::string& text) {
    const std::string old = tree_[id].text("C");
    if (!contains(old, text)) tree_[id].set("C", old.empty() ? text : old + "\n\n" + text);
  }

  /// It follows the moves that the file has, and never makes the game longer.
  void add_line(NodeId at, const Solution& solution) {
    Color color = solution.situation.mover;
    const NodeId first_new = tree_.size();
    for (const Move move : solution.explanation.line) {
      if (at == end_) return;
      const auto& children = tree_[at].children;
      const auto known = std::ranges::find_if(children, [&](NodeId child) {
        const SgfProperty* other = tree_[child].move();
        return other != nullptr && mover(*other) == color &&
               parse_move(other->value(), solution.situation.board) == move;
      });
      at = known == children.end() ? add_move(tree_, at, color, move) : *known;
      color = opponent(color);
    }
    if (at < first_new) return;
    std::string result =
        value_text(solution.bounds.least, solution.task->defender, solution.explanation.by);
    result.front() = to_upper(result.front());
    remark(at, result + '.');
  }

  SgfTree tree_;
  /// Of the main line.
  std::vector<NodeId> moves_;
  NodeId end_ = 0;
};

}  // namespace

std::string review_sgf(const Problem& game, const Review& review) {
  GameAnnotator annotator(game);
  for (const Misplay& mistake : review.mistakes) annotator.add(mistake);
  return annotator.sgf();
}

}  // namespace tsumego
