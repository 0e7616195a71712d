#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The syntax of the Go Text Protocol, version 2.
namespace tsumego::gtp {

/// Of one command, without its comment.
inline constexpr std::size_t most_line_bytes = 65'536;

struct Command {
  /// The digits that the reply repeats. It may be empty.
  std::string id;
  std::string name;
  std::vector<std::string> arguments;
  /// Counted from 1.
  std::size_t line = 0;
  /// Only the start of the line was kept.
  bool too_long = false;
};

/// Cuts a stream into commands, however it arrives. Its memory is bounded.
class Parser {
 public:
  /// Gives a command at the end of each line that holds one.
  std::optional<Command> take(char byte);
  /// Gives the command of a last line that has no end.
  std::optional<Command> finish() { return take('\n'); }

 private:
  std::string text_;
  std::size_t line_ = 0;
  bool in_comment_ = false;
  bool too_long_ = false;
};

/// Why a command fails. Clients compare the message with the protocol's fixed texts, so whatever
/// more there is to say stands apart.
class Rejection : public std::runtime_error {
 public:
  explicit Rejection(const std::string& message, std::string cause = {})
      : std::runtime_error(message), cause_(std::move(cause)) {}

  const std::string& cause() const { return cause_; }

 private:
  std::string cause_;
};

/// A whole reply. Empty lines and control characters in `text` can't break it.
std::string reply_text(bool success, std::string_view id, std::string_view text);

}  // namespace tsumego::gtp
