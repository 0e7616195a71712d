#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <deque>
#include <system_error>

#include "app/cli/shared_flags.h"
#include "app/cli/verb.h"
#include "app/gtp/loading.h"
#include "app/gtp/session.h"
#include "app/gtp/solver_adviser.h"
#include "problems/text.h"

namespace tsumego::cli {
namespace {

/// What has arrived, however little. Empty at the end of the input.
std::string next_input() {
  std::array<char, 4096> bytes{};
  while (true) {
    const ssize_t size = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (size >= 0) return {bytes.data(), static_cast<std::size_t>(size)};
    if (errno == EAGAIN) {
      pollfd input{STDIN_FILENO, POLLIN, 0};
      poll(&input, 1, -1);
    } else if (errno != EINTR) {
      throw CommandError("standard input can't be read: " + std::generic_category().message(errno));
    }
  }
}

/// The client's commands, which can be waited for.
class CommandSource {
 public:
  /// Nothing at the end of the input.
  std::optional<gtp::Command> next() {
    while (waiting_.empty() && !has_ended_) read_more();
    if (waiting_.empty()) return std::nullopt;
    gtp::Command command = std::move(waiting_.front());
    waiting_.pop_front();
    return command;
  }

  /// As in Leela Zero, an empty line will do to end an analysis.
  gtp::Heard listen(std::chrono::milliseconds patience) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    const auto wait = static_cast<int>(std::min<std::int64_t>(patience.count(), INT_MAX));
    const bool has_spoken =
        !waiting_.empty() || (!has_ended_ && poll(&input, 1, wait) == 1 && read_more());
    if (has_spoken) return gtp::Heard::command;
    return has_ended_ ? gtp::Heard::end : gtp::Heard::nothing;
  }

 private:
  bool read_more() {
    const std::string input = next_input();
    has_ended_ = input.empty();
    const auto keep = [&](std::optional<gtp::Command> command) {
      if (command) waiting_.push_back(std::move(*command));
    };
    for (const char byte : input) keep(parser_.take(byte));
    if (has_ended_) keep(parser_.finish());
    return !has_ended_;
  }

  gtp::Parser parser_;
  std::deque<gtp::Command> waiting_;
  bool has_ended_ = false;
};

/// A client that never reads standard error, or has closed it, must not stop the engine.
void complain(Console& console, const std::string& complaint) {
  constexpr std::size_t most_bytes = 1000;
  pollfd errors{STDERR_FILENO, POLLOUT, 0};
  if (poll(&errors, 1, 0) == 1 && errors.revents == POLLOUT) {
    console.warn("tsumego: " + complaint.substr(0, most_bytes));
  }
}

/// Whatever the solver throws, the client gets a reply and keeps its game.
gtp::Reply answer(gtp::Session& session, const gtp::Command& command) {
  try {
    return session.answer(command);
  } catch (const std::exception& error) {
    return {gtp::reply_text(false, command.id, error.what()),
            fmt::format("line {}: {}", command.line, printable(error.what()))};
  }
}

class Gtp : public Verb {
 public:
  void declare(Flags& flags) override {
    flags.option("--rules", "NAME", fmt::format("Play by {}, whatever RU says", rules_names),
                 [this](const std::string& text) {
                   rules_ = find_rules(text);
                   if (rules_) return;
                   throw CommandError(fmt::format("'{}' is not {}", text, rules_names));
                 });
    search_.declare_resources(flags);
  }

  ExitStatus run(Console& console) override {
    gtp::SolverAdviser adviser(search_.engine);
    CommandSource commands;
    const auto send = [&](const std::string& text) {
      console.print(text);
      console.finish();
    };
    gtp::Session session(adviser, {rules_, search_.seconds, gtp::read_plain_file, send,
                                   [&](auto patience) { return commands.listen(patience); }});
    while (!session.has_quit()) {
      const std::optional<gtp::Command> command = commands.next();
      if (!command) break;
      const gtp::Reply reply = answer(session, *command);
      if (!reply.complaint.empty()) complain(console, reply.complaint);
      send(reply.text);
    }
    return ExitStatus::ok;
  }

 private:
  SearchFlags search_;
  std::optional<Rules> rules_;
};

}  // namespace

std::unique_ptr<Verb> make_gtp() { return std::make_unique<Gtp>(); }

}  // namespace tsumego::cli
