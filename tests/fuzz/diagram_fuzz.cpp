#include <cstdint>
#include <string>

#include "problems/reader.h"
#include "problems/text_diagram.h"
#include "tests/fuzz/require.h"

namespace tsumego {
namespace {

void fuzz(const std::string& text) {
  ReadOptions options;
  options.encoding = "UTF-8";
  options.answers = true;
  ProblemReader reader("input", "$$" + text, options);
  while (const std::optional<Entry> entry = reader.next()) {
    const auto* problem = std::get_if<Problem>(&*entry);
    if (problem == nullptr) continue;
    const std::vector<Problem> again = parse_problems(write_diagram(*problem));
    require(again.size() == 1 && again[0].board == problem->board &&
                again[0].to_play == problem->to_play && again[0].marked == problem->marked,
            "a written diagram reads back the same");
  }
}

}  // namespace
}  // namespace tsumego

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tsumego::fuzz(std::string(data, data + size));
  return 0;
}
