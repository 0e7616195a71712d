#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "problems/parsed_tree.h"
#include "problems/problem.h"
#include "problems/read_options.h"

namespace tsumego {

/// Finds the problems of one game tree: the tree itself, or the variations of an empty root.
class TreeProblems {
 public:
  explicit TreeProblems(ParsedTree parsed);

  /// At least 1.
  std::size_t size() const { return sites_.size(); }
  /// Where a problem starts in the text.
  std::size_t offset(std::size_t i) const { return (*tree_)[sites_[i].first].offset; }
  /// Fills in all but the place. Throws ReadError.
  void read(std::size_t i, const ReadOptions& options, Labels labels, Problem& problem) const;
  /// The tree, if its syntax is sound.
  std::shared_ptr<const SgfTree> sound_tree() const { return flaws_.empty() ? tree_ : nullptr; }

 private:
  /// What nodes say about the problems below them.
  struct Heading {
    const SgfProperty* game = nullptr;
    const SgfProperty* size = nullptr;
    const SgfProperty* player = nullptr;
    const SgfProperty* name = nullptr;
    const Flaw* flaw = nullptr;
    StatedGoal goal;

    void update(const SgfNode& node);
  };
  /// The nodes from `first` to `last` follow each other without a branch, and set a problem up.
  struct Site {
    NodeId first = 0;
    NodeId last = 0;
    Heading heading;
  };

  void find_sites();
  const Flaw* first_flaw(NodeId first, NodeId last) const;

  std::shared_ptr<const SgfTree> tree_;
  std::vector<Flaw> flaws_;
  std::vector<Site> sites_;
};

/// For a tree that goes into one file with those of other files: keeps its file's name, and the
/// convention of its marks. The problem must have been read with its answers.
void note_origin(SgfTree& tree, const Problem& problem);

/// The problem with all that its file says about it, but without the other problems of its tree.
SgfTree own_tree(const Problem& problem);
/// The node of that tree at which the position stands.
NodeId own_start(const Problem& problem);

}  // namespace tsumego
