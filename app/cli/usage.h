#pragma once

#include <string>
#include <string_view>
#include <vector>

// What the verbs declare, as plain data, and the texts that are written from it.
namespace tsumego::cli {

struct FlagUsage {
  /// Such as "--time", or "FILE" for plain arguments.
  std::string name;
  /// Such as "SECONDS" or "b|w". Empty if the flag takes none.
  std::string value;
  std::string help;
};

/// The command, or one of its verbs.
struct Usage {
  std::string name;
  std::string summary;
  std::vector<FlagUsage> arguments;
  std::vector<FlagUsage> flags;
  std::vector<Usage> verbs;
};

std::string man_page(const Usage& command, std::string_view version);

std::string bash_completions(const Usage& command);
std::string zsh_completions(const Usage& command);
std::string fish_completions(const Usage& command);

}  // namespace tsumego::cli
