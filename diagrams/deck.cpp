#include "diagrams/deck.h"

#include <fmt/format.h>

#include <algorithm>

#include "diagrams/html.h"
#include "diagrams/text.h"

namespace tsumego::diagrams {
namespace {

/// Anki reads "[sound:", "[latex]", "\(" and "{{" in a field as commands.
std::string as_field(std::string_view html) {
  std::string field = "\"";
  for (const char byte : html) {
    if (byte == '[' || byte == '\\' || byte == '{') {
      field += fmt::format("&#{};", static_cast<int>(byte));
    } else if (byte != '\n') {
      field.append(byte == '"' ? 2 : 1, byte);
    }
  }
  return field + '"';
}

}  // namespace

std::string deck_header(std::string_view title) {
  return fmt::format("#separator:Tab\n#html:true\n#deck:{}\n#tags column:3\n#guid column:4\n",
                     plain(title));
}

std::string deck_card(const Study& study, const Lesson& lesson) {
  Figure problem = lesson.problem;
  problem.heading = lesson.heading();
  std::string key;
  for (const Figure& answer : lesson.answers) key += html_figure(answer);
  if (!lesson.source.empty())
    key +=
        fmt::format("<p>{}: {}</p>", escaped(lesson.language()("Source")), escaped(lesson.source));
  std::string level = study.level;
  std::ranges::replace(level, ' ', '-');
  return fmt::format("{}\t{}\t{}\t{}\n", as_field(html_figure(problem)), as_field(key),
                     joined("tsumego", " ", level), position_key(study));
}

}  // namespace tsumego::diagrams
