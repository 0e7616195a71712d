#include "solver/verify/correction.h"

#include <algorithm>
#include <array>
#include <set>

#include "problems/foreign/hero_lines.h"
#include "problems/sgf_writer.h"

namespace tsumego::verify {
namespace {

using Action = Correction::Action;

/// Holds, as SGF text, a line that breaks the rules.
constexpr std::string_view cut_property = "TSUMEGOCUT";

class Corrector {
 public:
  Corrector(SgfTree& tree, const Problem& problem)
      : tree_(tree),
        problem_(problem),
        labels_(problem.answers.labels),
        states_results_(is_judged_by_results(problem)),
        moves_(problem.answers.moves),
        first_moves_(problem.answers.first_moves) {}

  void apply(const Correction& correction) {
    const auto& [action, line, pivot, text, result] = correction;
    if (action == Action::restate) return restate(text);
    if (action == Action::cut) {
      for (const int index : find(line, pivot)) cut(index, text);
      return;
    }
    if (action == Action::condemn) {
      for (const int index : find(line, pivot)) condemn(index);
    }
    int last = -1;
    for (std::size_t count = 1; count <= line.size(); ++count) {
      last = step(line, count, last, action == Action::approve ? Claim::right : Claim::wrong);
      if (last < 0) continue;
      if (action == Action::approve) set_claim(last, Claim::right);
      if (count == pivot && !text.empty()) {
        comment(moves_[last].node, text);
        changed_.insert(last);
      }
    }
    if (states_results_ && result && last >= 0) state_result(last, *result);
  }

  /// Brings the marks into line with the claims.
  void relabel() {
    if (states_results_) return;
    for (const int index : changed_) {
      const BookMove& move = moves_[index];
      SgfNode& node = tree_[move.node];
      const Claim marked = read_mark(node, labels_, problem_.to_play).value_or(Claim::none);
      const bool disagrees = marked != Claim::none && marked != move.claim;
      if (disagrees) remove_mark(node, labels_, problem_.to_play);
      const bool is_heading = disagrees &&
                              (labels_ == Labels::chinese || labels_ == Labels::korean) &&
                              move.color == problem_.to_play;
      if (marked != move.claim && (is_heading || needs_mark(move)))
        add_mark(node, labels_, move.claim);
    }
    if (trusts_main_line(labels_) && !changed_.empty()) promote_right_line();
  }

 private:
  std::vector<int>& children(int index) {
    return index < 0 ? first_moves_ : moves_[index].children;
  }
  NodeId node_of(int index) const { return index < 0 ? problem_.start : moves_[index].node; }
  Color color_of(std::size_t count) const {
    return count % 2 == 1 ? problem_.to_play : opponent(problem_.to_play);
  }

  /// All moves of the file at which the first `count` moves of the line end. A pass may be implied.
  std::vector<int> find(const std::vector<Move>& line, std::size_t count) {
    std::vector<int> ends{-1};
    for (std::size_t i = 0; i < count; ++i) {
      std::vector<int> next;
      if (line[i].is_pass() && i + 1 < count) next = ends;
      for (const int end : ends) {
        for (const int child : children(end)) {
          if (moves_[child].color == color_of(i + 1) && moves_[child].move == line[i])
            next.push_back(child);
        }
      }
      ends = std::move(next);
    }
    return ends;
  }

  /// The file's move for the line's move number `count`, which is added after `last` if need be.
  int step(const std::vector<Move>& line, std::size_t count, int last, Claim claim) {
    const std::vector<int> given = find(line, count);
    const auto is_alike = [&](int index) { return moves_[index].claim == claim; };
    if (const auto alike = std::ranges::find_if(given, is_alike); alike != given.end())
      return *alike;
    if (!given.empty()) return given.front();
    if (line[count - 1].is_pass() && count < line.size() && !find(line, count + 1).empty())
      return last;

    const int index = static_cast<int>(moves_.size());
    const NodeId node = add_move(tree_, node_of(last), color_of(count), line[count - 1]);
    moves_.push_back({color_of(count), line[count - 1], claim, node, last, {}});
    children(last).push_back(index);
    changed_.insert(index);
    if (last >= 0) changed_.insert(last);
    return index;
  }

  /// A line is wrong by a mark above it in some conventions, so all below must be marked anew.
  void touch(int index) {
    for (std::vector<int> pending{index}; !pending.empty();) {
      const int next = pending.back();
      pending.pop_back();
      changed_.insert(next);
      pending.insert(pending.end(), children(next).begin(), children(next).end());
    }
  }

  void set_claim(int index, Claim claim) {
    if (moves_[index].claim == claim) return;
    moves_[index].claim = claim;
    touch(index);
  }

  void condemn(int index) {
    touch(index);
    for (std::vector<int> pending{index}; !pending.empty();) {
      BookMove& move = moves_[pending.back()];
      pending.pop_back();
      if (states_results_ && move.claim != Claim::wrong) tree_[move.node].erase("S");
      move.claim = Claim::wrong;
      pending.insert(pending.end(), move.children.begin(), move.children.end());
    }
  }

  /// A result stands at the end of its line.
  void state_result(int last, Outcome result) {
    constexpr std::array<std::string_view, 4> words{"DEAD", "KO", "SEKI", "ALIVE"};
    for (int index = last; index >= 0; index = moves_[index].parent)
      tree_[moves_[index].node].erase("S");
    tree_[moves_[last].node].set("S", words[static_cast<int>(result)]);
  }

  bool needs_mark(const BookMove& move) const {
    const auto is_right = [&](int index) { return moves_[index].claim == Claim::right; };
    const bool judges_moves = labels_ == Labels::wv || labels_ == Labels::te;
    if (!judges_moves) {
      return move.claim == Claim::right ? std::ranges::none_of(move.children, is_right)
                                        : move.children.empty();
    }
    if (move.color != problem_.to_play) return false;
    int own = move.parent;
    while (own >= 0 && moves_[own].color != move.color) own = moves_[own].parent;
    return move.claim == Claim::right || own < 0 || moves_[own].claim != Claim::wrong;
  }

  void comment(NodeId id, std::string_view text) {
    std::string all = tree_[id].text("C");
    if (!all.empty()) all += "\n\n";
    tree_[id].set("C", all.append("tsumego: ").append(text));
  }

  void cut(int index, std::string_view text) {
    const BookMove& move = moves_[index];
    SgfTree removed;
    for (std::vector<std::pair<NodeId, NodeId>> pending{{move.node, no_node}}; !pending.empty();) {
      const auto [id, parent] = pending.back();
      pending.pop_back();
      const NodeId copy = removed.add_node(parent);
      removed[copy].properties = tree_[id].properties;
      const auto& next = tree_[id].children;
      for (const NodeId child : next) pending.emplace_back(child, copy);
      std::reverse(pending.end() - std::ssize(next), pending.end());
    }
    const NodeId parent = tree_[move.node].parent;
    if (parent == no_node) return;
    auto& siblings = tree_[parent].children;
    siblings.erase(std::ranges::find(siblings, move.node));
    tree_[parent].add(cut_property, write_sgf(removed));
    comment(parent, std::string(text) + " Its line is moved to the property " +
                        std::string(cut_property) + '.');
    std::erase(children(move.parent), index);
    if (move.parent >= 0) changed_.insert(move.parent);
  }

  /// A status counts only in the first sentence of a text, so one word before it withdraws it.
  void restate(const std::string& verdict) {
    for (NodeId id = problem_.start;; id = tree_[id].parent) {
      SgfNode& node = tree_[id];
      for (const std::string_view name : {"GN", "N", "G", "C", "GC"}) {
        if (parse_goal(node.text(name)).status) node.set(name, "Disproved. " + node.text(name));
      }
      if (node.parent == no_node || tree_[node.parent].children.size() > 1) break;
    }
    if (verdict.empty()) return;
    SgfNode& start = tree_[problem_.start];
    start.set("C", start.has("C") ? verdict + "\n\n" + start.text("C") : verdict);
  }

  /// Without marks, a line is right only by coming first.
  void promote_right_line() {
    for (int index = -1;;) {
      const auto right = std::ranges::find(children(index), Claim::right,
                                           [&](int next) { return moves_[next].claim; });
      if (right == children(index).end()) return;
      for (NodeId id = moves_[*right].node; id != node_of(index); id = tree_[id].parent) {
        auto& siblings = tree_[tree_[id].parent].children;
        const auto place = std::ranges::find(siblings, id);
        std::rotate(siblings.begin(), place, place + 1);
      }
      index = *right;
      // A mark on the main line would tell of another convention.
      if (labels_ == Labels::easygo)
        remove_mark(tree_[moves_[index].node], labels_, problem_.to_play);
    }
  }

  SgfTree& tree_;
  const Problem& problem_;
  Labels labels_;
  bool states_results_;
  /// The file's answers, kept up to date with each change.
  std::vector<BookMove> moves_;
  std::vector<int> first_moves_;
  std::set<int> changed_;
};

}  // namespace

void correct(SgfTree& tree, const Problem& problem, const std::vector<Finding>& findings) {
  Corrector corrector(tree, problem);
  for (const Finding& finding : findings) {
    for (const Correction& correction : finding.corrections) corrector.apply(correction);
  }
  corrector.relabel();
}

}  // namespace tsumego::verify
