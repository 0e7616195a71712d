#include "diagrams/markdown.h"

#include <fmt/format.h>

#include "diagrams/html.h"
#include "diagrams/text.h"
#include "problems/text.h"

namespace tsumego::diagrams {
namespace {

/// Any ASCII sign may be escaped. A stop needs it only where it may start a list or an ellipsis.
std::string as_markdown(std::string_view text) {
  std::string result;
  bool is_first_word = true;
  for (const char byte : plain(text)) {
    if (byte == ' ') is_first_word = false;
    const bool is_special = byte == '.' ? is_first_word || result.ends_with('.')
                                        : is_ascii(byte) && !is_letter(byte) && !is_digit(byte) &&
                                              !contains(" ,;?", {&byte, 1});
    if (is_special) result += '\\';
    result += byte;
  }
  return result;
}

std::string as_address(std::string_view path) {
  std::string result;
  for (const char byte : path) {
    const bool is_safe = is_letter(byte) || is_digit(byte) || contains("/._-", {&byte, 1});
    result +=
        is_safe ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return result;
}

/// In YAML's single quotes, only the quote itself is special.
std::string as_yaml(std::string_view text) {
  std::string result = "'";
  for (const char byte : text) result.append(byte == '\'' ? 2 : 1, byte);
  return result + '\'';
}

}  // namespace

std::string MarkdownBook::picture(const Figure& figure, const std::string& name) const {
  // With text in its paragraph, a picture doesn't float away from it.
  return fmt::format("![{}]({})\\\n", as_markdown(figure.heading),
                     as_address(store_(name + ".svg", board_svg(figure))));
}

void MarkdownBook::add(const Lesson& lesson) {
  const std::string heading = fmt::format("## {}\n\n", as_markdown(lesson.heading()));
  const std::string name = fmt::format("{:03}", ++count_);
  credits_.add(lesson);
  if (lesson.shows_problem)
    problems_ +=
        heading + picture(lesson.problem, name) + as_markdown(lesson.problem.caption) + "\n\n";
  if (!lesson.answers.empty()) answers_ += heading;
  int number = 0;
  for (const Figure& answer : lesson.answers) {
    const std::string notes = notes_text(answer);
    answers_ += fmt::format(
        "{}**{}** {}\n\n", picture(answer, fmt::format("{}-{}", name, ++number)),
        as_markdown(answer.heading),
        as_markdown(joined(notes.empty() ? "" : '(' + notes + ')', " ", answer.caption)));
  }
}

std::string MarkdownBook::text(std::string_view title, const Phrasebook& language) const {
  std::string book = fmt::format("---\ntitle: {}\nlang: {}\n---\n\n", as_yaml(as_markdown(title)),
                                 as_yaml(plain(language.tag())));
  const auto add_part = [&](std::string_view name, const std::string& content) {
    if (!content.empty()) book += fmt::format("# {}\n\n{}", as_markdown(language(name)), content);
  };
  add_part("Problems", problems_);
  add_part("Answers", answers_);
  std::string credits;
  for (const std::string& line : credits_.lines()) credits += "- " + as_markdown(line) + '\n';
  add_part("Credits", credits);
  return book;
}

}  // namespace tsumego::diagrams
