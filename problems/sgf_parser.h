#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problems/parsed_tree.h"

namespace tsumego {

/// Where the first game tree at or after `from` starts, or npos. Prose is passed over.
std::size_t find_game_tree(std::string_view text, std::size_t from = 0);

/// Reads the game trees of a UTF-8 text one by one. It accepts the loose syntax of real files, and
/// finds the next problem after a broken one.
class SgfParser {
 public:
  /// The text must outlive the parser.
  explicit SgfParser(std::string_view text) : text_(text) {}

  /// Throws ReadError past a limit, and then reads no further.
  std::optional<ParsedTree> next();

 private:
  /// An open parenthesis.
  struct Level {
    NodeId parent = no_node;
    /// Stones have been set up on the way to here.
    bool stones = false;
  };

  /// Returns false if the tree has to be read again, with `wary_` set.
  bool parse_tree();
  bool open_variation();
  void parse_node();
  bool parse_plain_property();
  void parse_property();
  bool parse_value(std::string_view id);
  void skip_blanks();
  void flaw(std::size_t offset, std::string message);
  void check_limit(std::size_t count, std::size_t limit, std::string_view what);
  [[noreturn]] void refuse(std::size_t limit, std::string_view what);

  std::string_view text_;
  std::size_t at_ = 0;
  /// A bracket is known to be missing, so a set-up inside a problem starts the next problem.
  bool wary_ = false;

  /// The trees of a file are alike, so each gets room for as many nodes as the last had.
  std::size_t usual_size_ = 1;

  ParsedTree parsed_;
  std::vector<Level> levels_;
  NodeId current_ = no_node;
  std::size_t property_count_ = 0;
  bool met_inner_setup_ = false;
  std::vector<SgfProperty> properties_;
  std::string spelling_;
};

}  // namespace tsumego
