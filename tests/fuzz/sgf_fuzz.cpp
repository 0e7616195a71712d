#include <cstdint>
#include <string>

#include "problems/reader.h"
#include "problems/sgf_cleaner.h"
#include "problems/sgf_parser.h"
#include "problems/sgf_writer.h"
#include "problems/text.h"
#include "problems/tree_problems.h"
#include "tests/fuzz/require.h"

namespace tsumego {
namespace {

void check(const Problem& problem) {
  require(is_utf8(problem.name) && is_utf8(problem.comment), "text is UTF-8");
  const std::string written = valid_sgf(own_tree(problem));
  const std::optional<ParsedTree> again = SgfParser(written).next();
  require(again.has_value(), "what is written is a game tree");
  require(!again->flaws.empty() || written.starts_with(write_sgf(again->tree)),
          "it reads back the same, or is refused");
}

void fuzz(const std::string& bytes) {
  ReadOptions options;
  options.answers = true;
  // Guessing an encoding loads tables, which takes far longer than all else.
  if (bytes.size() % 16 != 1) options.encoding = "UTF-8";
  if (bytes.size() % 4 == 0) options.move = 3;
  ProblemReader reader("input", bytes, options);
  while (const std::optional<Entry> entry = reader.next()) {
    if (const auto* problem = std::get_if<Problem>(&*entry)) check(*problem);
    if (const auto* failure = std::get_if<Failure>(&*entry)) {
      require(!failure->message.empty(), "a failure has a cause");
    }
  }
}

}  // namespace
}  // namespace tsumego

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tsumego::fuzz(std::string(data, data + size));
  return 0;
}
