#include "app/gtp/protocol.h"

#include <algorithm>

#include "problems/text.h"

namespace tsumego::gtp {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

bool is_control(char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == '\x7F'; }

std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words;
  while (!text.empty()) {
    const std::string_view word = take_until(text, " ");
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

}  // namespace

std::optional<Command> Parser::take(char byte) {
  if (byte != '\n') {
    if (byte == '#') in_comment_ = true;
    if (byte == '\t') byte = ' ';
    if (in_comment_ || is_control(byte) || (byte == ' ' && text_.empty())) return std::nullopt;
    too_long_ = text_.size() == most_line_bytes;
    if (!too_long_) text_ += byte;
    return std::nullopt;
  }

  std::string_view text = text_;
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  Command command{{}, {}, words_of(text), ++line_, too_long_};
  text_.clear();
  in_comment_ = too_long_ = false;

  std::vector<std::string>& words = command.arguments;
  if (words.empty()) return std::nullopt;
  auto word = words.begin();
  if (std::ranges::all_of(*word, is_digit)) command.id = *word++;
  if (word != words.end()) command.name = *word++;
  words.erase(words.begin(), word);
  return command;
}

std::string reply_text(bool success, std::string_view id, std::string_view text) {
  std::string reply = (success ? "=" : "?") + std::string(id) + ' ' + printable(take_line(text));
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (!trimmed(line).empty()) reply += '\n' + printable(line);
  }
  return reply + "\n\n";
}

}  // namespace tsumego::gtp
