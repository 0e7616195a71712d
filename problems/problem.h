#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "board/board.h"
#include "problems/goal.h"
#include "problems/labels.h"
#include "problems/sgf_tree.h"

namespace tsumego {

/// Where a problem, or a fault in one, stands.
struct Place {
  /// A file in an archive is named as in "book.zip/easy/1.sgf".
  std::string file;
  /// Counted from 1 within the file.
  int index = 1;
  /// Counted from 1 over all input. `--only` picks by this.
  int number = 1;
  /// 0 for what concerns the whole file.
  int line = 0;
  int column = 0;

  /// As in "book.sgf:14:8: problem 3: " and the message, safe for a terminal.
  std::string describe(std::string_view message) const;
};

/// A move of the file's own answer tree. It may be illegal, or even off the board.
struct BookMove {
  Color color = Color::black;
  Move move = Move::pass();
  /// Right if a right line passes through it; wrong if all lines through it are wrong.
  Claim claim = Claim::none;
  /// Its node in Problem::tree, with the comments and marks.
  NodeId node = no_node;
  /// Indices into Answers::moves. A first move has the parent -1.
  int parent = -1;
  std::vector<int> children;
};

/// The lines that a file gives. A line stops where a node sets up other stones.
struct Answers {
  Labels labels = Labels::main_line;
  /// In depth-first order.
  std::vector<BookMove> moves;
  /// Indices into `moves`.
  std::vector<int> first_moves;
};

/// What said who plays.
enum class PlayerSource : std::uint8_t { user, file, first_move, goal, assumed };

struct Problem {
  Place place;
  /// From GN, or a diagram's title. It may be empty, and may hold any character.
  std::string name;
  std::string comment;

  /// Every chain on it has a liberty.
  Board board;
  Color to_play = Color::black;
  PlayerSource player_source = PlayerSource::assumed;
  /// The stones marked with MA: the target.
  PointSet marked;
  /// The stones marked with TR, SQ or CR, which often mean the same.
  PointSet hinted;
  StatedGoal goal;
  /// Filled only under ReadOptions::answers.
  Answers answers;

  /// All that the file says. Problems that are variations of one root share their tree.
  std::shared_ptr<const SgfTree> tree;
  /// False if another problem of the tree has broken syntax.
  bool tree_is_sound = true;
  /// The node at which the position stands.
  NodeId start = 0;

  /// The name, or else the file and the index.
  std::string title() const;
};

}  // namespace tsumego
