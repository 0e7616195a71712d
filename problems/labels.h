#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "board/color.h"
#include "problems/sgf_tree.h"

namespace tsumego {

/// How a file marks its right and wrong lines.
enum class Labels : std::uint8_t {
  /// CORRECT and WRONG in comments, as OGS exports them.
  ogs,
  /// RIGHT in a comment, as on goproblems.com. All else is wrong.
  right,
  /// "Correct" or "Also correct", as Go Game Guru writes. All else is wrong.
  correct,
  /// A comment that starts with +, as on Tsumego Hero. All else is wrong, but see hero_lines.h.
  plus,
  /// 正解 against 失败, 失敗 or 不正解, in Chinese and Japanese files.
  chinese,
  /// 정답 or 정해 against 오답 or 실패.
  korean,
  /// WV on the first wrong move, or TR on its stone, as in uliGo. All else is right.
  wv,
  /// TE, or GB or GW for the solver's colour, against BM.
  te,
  /// The main line, and each that ends with the word "right" or "correct". All else is wrong.
  easygo,
  /// No marks: the main line is right, and the rest claims nothing.
  main_line,
  /// TE and BM on either side's moves, for a format's own flags. A tree must declare it.
  flags,
};

/// For --labels and reports, in the order of the enum.
inline constexpr std::array<std::string_view, 11> labels_names{
    "ogs", "right", "correct", "plus",      "chinese", "korean",
    "wv",  "te",    "easygo",  "main-line", "flags"};

constexpr std::string_view labels_name(Labels labels) {
  return labels_names[static_cast<int>(labels)];
}
std::optional<Labels> parse_labels(std::string_view name);

/// The convention that a game tree names for itself. It outranks what its file seems to follow.
std::optional<Labels> declared_labels(const SgfTree& tree);
void declare_labels(SgfTree& tree, Labels labels);

enum class Claim : std::uint8_t { none, right, wrong };

/// Whether a line is right by coming first.
constexpr bool trusts_main_line(Labels labels) {
  return labels == Labels::easygo || labels == Labels::main_line;
}
/// What a side line without any mark claims.
Claim unmarked_claim(Labels labels);
/// What this node's own marks say. A side line such as 变化 gives Claim::none, and a node without
/// a mark gives nothing. `solver` moves first in the problem.
std::optional<Claim> read_mark(const SgfNode& node, Labels labels, Color solver);
/// Marks a node right or wrong, where the convention has such a mark. Put it on a line's last
/// move, but for `wv` and `te` on the solver's first wrong move.
void add_mark(SgfNode& node, Labels labels, Claim claim);
/// Takes the node's marks for right and wrong away, and leaves the rest of its text.
void remove_mark(SgfNode& node, Labels labels, Color solver);

/// The claim for `start` and each node below it, indexed by NodeId minus `start`. A node is right
/// if a right line passes through it, and wrong if all lines through it are wrong. The tree's nodes
/// must stand in depth-first order, as a parser gives them.
std::vector<Claim> read_claims(const SgfTree& tree, NodeId start, Labels labels, Color solver);

}  // namespace tsumego
