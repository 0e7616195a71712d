#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include <vector>
#include "problems/reader.h"
#include "problems/sgf_parser.h"
#include "problems/text_diagram.h"
#include "problems/tree_problems.h"

namespace tsumego {

/// Steps through the problems of one decoded file, in whichever format it is.
class FileReader {
 public:
  /// The options must outlive the reader.
  FileReader(std::string name, std::string text, const ReadOptions& options);
  FileReader(const FileReader&) = delete;
  FileReader& operator=(const FileReader&) = delete;

  /// Moves on to the next problem, sound or broken. False at the end.
  bool advance();
  /// The current Problem or Failure.
  Entry read(int number);
  /// How many problems `advance` has reached.
  int count() const { return index_; }
  std::string_view text() const { return text_; }
  /// For the user, if the labels follow more than one convention.
  const std::string& doubt() const { return doubt_; }
  /// For the user, if the current problem lacks something that its text says.
  const std::string& omission() const { return omission_; }

 private:
  /// The trees of a file, one by one.
  struct TreeSource {
    std::variant<SgfParser, DiagramParser> source;
    /// The next one is last.
    std::vector<ParsedTree> ready{};

    std::optional<ParsedTree> next();
  };

  /// Counts lines and characters as it moves forward.
  struct Cursor {
    std::size_t offset = 0;
    int line = 1;
    int column = 1;

    void move_to(std::string_view text, std::size_t target);
  };

  TreeSource choose_parser();
  void find_labels();

  std::string name_;
  std::string text_;
  const ReadOptions& options_;
  TreeSource parser_;
  Labels labels_;
  std::string doubt_;
  std::string omission_;
  std::optional<TreeProblems> tree_;
  std::size_t site_ = 0;
  int index_ = 0;
  Cursor cursor_;
};

}  // namespace tsumego
