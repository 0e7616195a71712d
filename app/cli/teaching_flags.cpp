#include "app/cli/teaching_flags.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "problems/text.h"
#include "solver/explain/difficulty.h"
#include "solver/explain/technique.h"

namespace tsumego::cli {
namespace {

/// Appends the words of a list, each as the one of `names` that it is.
void parse_words(std::string_view list, std::span<const std::string_view> names,
                 std::vector<std::string_view>& into) {
  do {
    const std::string word = lowered(trimmed(take_until(list, ",")));
    const auto name = std::ranges::find(names, word);
    if (name == names.end())
      throw CommandError(fmt::format("'{}' is not one of {}", word, fmt::join(names, ", ")));
    into.push_back(*name);
  } while (!list.empty());
}

std::pair<int, int> parse_levels(const std::string& text) {
  std::string_view rest = text;
  const std::optional<int> first = parse_level(take_until(rest, "-"));
  const std::optional<int> last = contains(text, "-") ? parse_level(rest) : first;
  if (!first || !last)
    throw CommandError(fmt::format("'{}' is not a level or a range, such as 12k or 5k-2d", text));
  return std::minmax(*first, *last);
}

}  // namespace

void declare_syllabus(Flags& flags, Syllabus& syllabus) {
  flags.option("--only-level", "RANGE", "Take only problems of these levels, such as 15k-8k",
               [&syllabus](const std::string& text) { syllabus.levels = parse_levels(text); });
  flags.option(
      "--only-goal", "LIST", fmt::format("Take only problems of: {}", fmt::join(topic_names, ", ")),
      [&syllabus](const std::string& text) { parse_words(text, topic_names, syllabus.topics); });
  flags.option("--only-technique", "LIST",
               fmt::format("Take only solutions that show: {}", fmt::join(technique_names, ", ")),
               [&syllabus](const std::string& text) {
                 parse_words(text, technique_names, syllabus.techniques);
               });
}

void declare_seed(Flags& flags, int& seed) {
  flags.whole_number("--seed", "N", "For the random choices (default: 1)", 0, 1'000'000'000,
                     [&seed](int number) { seed = number; });
}

void declare_drill(Flags& flags, Drill& drill) {
  flags.whole_number("--pick", "N", "Take N problems, mixed by goal and spread over the levels", 1,
                     1'000'000, [&drill](int count) { drill.count = count; });
  flags.flag("--turn", "Turn or mirror each problem at random", drill.turns);
  flags.flag("--black-plays", "Swap the colours, also in the texts, where White plays first",
             drill.black_plays);
  declare_seed(flags, drill.seed);
}

}  // namespace tsumego::cli
