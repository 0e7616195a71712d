#include "app/cli/shared_flags.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "problems/encoding.h"
#include "problems/limits.h"
#include "problems/point_names.h"
#include "problems/text.h"

namespace tsumego::cli {
namespace {

Shard parse_shard(const std::string& text) {
  std::string_view rest = text;
  const std::optional<int> index = parse_number(take_until(rest, "/"));
  const std::optional<int> count = parse_number(rest);
  if (!index || !count || *index < 1 || *index > *count) {
    throw CommandError(fmt::format("'{}' is not I/N with I from 1 to N, as in 2/8", text));
  }
  return {*index, *count};
}

Color parse_side(const std::string& text, std::string_view choices) {
  const std::optional<Color> color = parse_color(text);
  if (!color) throw CommandError(fmt::format("'{}' is not {}", text, choices));
  return *color;
}

void parse_rectangles(std::string_view list, std::vector<std::string>& corners) {
  do {
    const std::string_view item = take_until(list, ",");
    std::vector<std::string> names;
    for (std::string_view rest = item; !rest.empty();) {
      parse_move_names(take_until(rest, ":-"), names);
    }
    const auto is_pass = [](const std::string& name) { return lowered(name) == "pass"; };
    if (names.empty() || names.size() > 2 || std::ranges::any_of(names, is_pass)) {
      throw CommandError(fmt::format("'{}' is not a point or a rectangle, as in A19:F15", item));
    }
    corners.insert(corners.end(), {names.front(), names.back()});
  } while (!list.empty());
}

}  // namespace

double parse_seconds(const std::string& text) {
  constexpr double most = 1e9;
  double seconds = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seconds);
  if (error != std::errc{} || *end != '\0' || !(seconds >= 0 && seconds <= most)) {
    throw CommandError(fmt::format("'{}' is not a number of seconds, such as 0.5 or 60", text));
  }
  return seconds;
}

void InputFlags::declare_files(Flags& flags) {
  flags.arguments("FILE", "SGF or text diagrams: a file, folder, archive, or - for standard input",
                  paths);
  flags.option("--only", "LIST", "Take only these problems, such as 3,10-20",
               [this](const std::string& text) { parse_ranges(text, options.only); });
  flags.option("--shard", "I/N", "Take every Nth problem, from number I on",
               [this](const std::string& text) { options.shard = parse_shard(text); });
  flags.option(
      "--encoding", "NAME", "The files' encoding, such as GB18030 (default: found out)",
      [this](const std::string& text) {
        if (!is_known_encoding(text)) {
          throw CommandError(fmt::format("'{}' is not known; 'iconv -l' lists names", text));
        }
        options.encoding = text;
      });
}

void InputFlags::declare(Flags& flags, bool allows_both) {
  declare_files(flags);
  flags.option(
      "--to-play", allows_both ? "b|w|both" : "b|w", "Who plays first, whatever the file says",
      [this, allows_both](const std::string& text) {
        both_players = allows_both && lowered(text) == "both";
        options.to_play =
            both_players ? Color::black : parse_side(text, allows_both ? "b, w or both" : "b or w");
      });
  flags.whole_number("--move", "N", "Take the position after N moves of the main line", 0,
                     limits::nodes, [this](int count) { options.move = count; });
}

void InputFlags::declare_labels(Flags& flags, const std::string& help) {
  flags.choice("--labels", labels_names, help,
               [this](int index) { options.labels = static_cast<Labels>(index); });
}

void SearchFlags::declare(Flags& flags) {
  flags.option("--target", "POINTS", "A stone of each group whose life is at stake, such as B18",
               [this](const std::string& text) { parse_move_names(text, targets); });
  flags.option("--defender", "b|w", "Whose life is at stake",
               [this](const std::string& text) { defender = parse_side(text, "b or w"); });
  flags.option("--region", "AREAS", "Where stones may be played, such as A19:F15,G19",
               [this](const std::string& text) { parse_rectangles(text, region); });
  flags.flag("--thorough", "Spend all of --time on turning a probable answer into a proved one",
             thorough);
  declare_resources(flags);
}

void SearchFlags::declare_goal(Flags& flags) {
  flags.choice("--goal", aim_words, "The first player's aim, whatever the file says",
               [this](int index) { aim = aims_of_words.at(index); });
}

void SearchFlags::declare_resources(Flags& flags, std::string_view each) {
  flags.option("--time", "SECONDS",
               fmt::format("The limit for each {}; 0 for none (default: {})", each, seconds),
               [this](const std::string& text) { seconds = parse_seconds(text); });
  flags.flag("--no-clock", "Count --time in nodes, so that results are the same on any machine",
             engine.no_clock);
  flags.whole_number("--threads", "N", "How many threads search (default: all cores)", 0, 1024,
                     [this](int count) { engine.threads = count; });
  flags.whole_number("--memory", "MIB", "For all search tables together (default: 1024)", 1,
                     1 << 24, [this](int size) { engine.memory_bytes = size * limits::mebibyte; });
}

void declare_journal(Flags& flags, std::string& path) {
  flags.option("--journal", "FILE", "Keep each result in this file, and reuse those it holds",
               path);
}

void parse_move_names(std::string_view list, std::vector<std::string>& into) {
  const std::size_t before = into.size();
  while (!list.empty()) {
    const std::string_view name = take_until(list, ", ");
    if (name.empty()) continue;
    if (!parse_move(name, Board())) {
      throw CommandError(
          fmt::format("'{}' is not a point, such as B18. Columns have no letter I", name));
    }
    into.emplace_back(name);
  }
  if (into.size() == before) throw CommandError("no point is given");
}

}  // namespace tsumego::cli
