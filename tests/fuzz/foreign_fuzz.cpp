#include <cstdint>
#include <string>

#include "problems/game_record.h"
#include "problems/read_error.h"
#include "problems/reader.h"
#include "problems/sgf_cleaner.h"
#include "problems/text.h"
#include "tests/fuzz/require.h"

namespace tsumego {
namespace {

/// The corpus leads to puzzles, servers' games and diagrams without "$$".
void fuzz(const std::string& text) {
  ReadOptions options;
  options.encoding = "UTF-8";
  options.answers = options.allow_empty = true;
  ProblemReader reader("input", text, options);
  while (const std::optional<Entry> entry = reader.next()) {
    const auto* problem = std::get_if<Problem>(&*entry);
    if (problem == nullptr) continue;
    require(is_utf8(valid_sgf(*problem->tree)), "what is written is UTF-8");
    try {
      read_game(*problem);
    } catch (const ReadError& error) {
      require(*error.what() != '\0', "a failure has a cause");
    }
  }
}

}  // namespace
}  // namespace tsumego

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tsumego::fuzz(std::string(data, data + size));
  return 0;
}
