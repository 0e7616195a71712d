#pragma once

#include <string>
#include <vector>

#include "app/cli/verb.h"
#include "app/run/input.h"
#include "solver/instructions.h"

namespace tsumego::cli {

struct InputFlags : Input {
  void declare(Flags& flags, bool allows_both = false);
  /// Without the flags that choose a position.
  void declare_files(Flags& flags);
  /// For a verb that reads or writes a file's answers.
  void declare_labels(Flags& flags, const std::string& help);
};

struct SearchFlags : Instructions {
  EngineOptions engine;

  void declare(Flags& flags);
  void declare_goal(Flags& flags);
  /// --time, --threads and --memory alone, for a verb that reads no problems.
  void declare_resources(Flags& flags, std::string_view each = "problem");
};

void declare_journal(Flags& flags, std::string& path);

/// Throws CommandError.
double parse_seconds(const std::string& text);
/// Appends the names in a list such as "A19,C19". Throws CommandError for one that is no move.
void parse_move_names(std::string_view list, std::vector<std::string>& into);

}  // namespace tsumego::cli
