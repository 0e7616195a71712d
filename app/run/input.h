#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "problems/read_options.h"

namespace tsumego {

/// The files of a run, and how to read them.
struct Input {
  std::vector<std::string> paths;
  ReadOptions options;
  /// `--to-play both`. The problems are then read with Black to play.
  bool both_players = false;

  /// Whether there are several paths, or a folder or an archive.
  bool has_many_files() const;
  /// False for standard input and pipes.
  bool can_be_read_twice() const;
};

/// Appends the ranges of a list such as "3,10-20,40-". Throws CommandError.
void parse_ranges(std::string_view list, std::vector<std::pair<int, int>>& into);

}  // namespace tsumego
