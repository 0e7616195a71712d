#include "app/gtp/session.h"

#include <fmt/format.h>

#include <new>
#include <utility>

#include "app/gtp/live_analysis.h"
#include "problems/text.h"

namespace tsumego::gtp {
namespace {

std::array<std::span<const Handler>, 3> all_commands();

const Handler* find_handler(std::string_view name) {
  for (const std::span<const Handler> handlers : all_commands()) {
    for (const Handler& handler : handlers) {
      if (handler.name == name) return &handler;
    }
  }
  return nullptr;
}

std::string known_command(SessionState& /*state*/, Arguments arguments) {
  return find_handler(arguments[0]) != nullptr ? "true" : "false";
}

std::string list_commands(SessionState& /*state*/, Arguments /*none*/) {
  std::string text;
  for (const std::span<const Handler> handlers : all_commands()) {
    for (const Handler& handler : handlers) text.append(handler.name) += '\n';
  }
  return text;
}

/// GoGui's menu: how to show each reply, a label, and the command with %p for a chosen point.
std::string analyze_commands(SessionState& /*state*/, Arguments /*none*/) {
  return "string/All Groups/dragon_status\n"
         "string/Group Status/dragon_status %p\n"
         "string/Attack/owl_attack %p\n"
         "string/Defend/owl_defend %p\n"
         "plist/Dead Stones/final_status_list dead\n"
         "plist/Stones in Seki/final_status_list seki\n"
         "string/Final Score/final_score\n";
}

std::string quit(SessionState& state, Arguments /*none*/) {
  state.has_quit = true;
  return {};
}

constexpr auto own_commands = std::to_array<Handler>({
    {"protocol_version", "", 0, 0, [](SessionState&, Arguments) -> std::string { return "2"; }},
    {"name", "", 0, 0, [](SessionState&, Arguments) -> std::string { return "tsumego"; }},
    {"version", "", 0, 0, [](SessionState&, Arguments) -> std::string { return TSUMEGO_VERSION; }},
    {"known_command", "NAME", 1, 1, known_command},
    {"list_commands", "", 0, 0, list_commands},
    {"gogui-analyze_commands", "", 0, 0, analyze_commands},
    {"quit", "", 0, 0, quit},
});

std::array<std::span<const Handler>, 3> all_commands() {
  return {own_commands, game_commands(), advice_commands()};
}

std::string run(SessionState& state, const Command& command) {
  if (command.too_long) {
    throw Rejection("syntax error", fmt::format("a command has at most {} bytes", most_line_bytes));
  }
  const Handler* const handler = find_handler(command.name);
  if (handler == nullptr) throw Rejection("unknown command", "list_commands names them all");
  const auto given = std::ssize(command.arguments);
  if (given < handler->least || given > handler->most) {
    throw Rejection(
        "syntax error",
        fmt::format("it takes {}", handler->most == 0 ? "no arguments" : handler->usage));
  }
  return handler->run(state, command.arguments);
}

Reply refuse(const Command& command, const Rejection& refusal) {
  return {
      reply_text(false, command.id, refusal.what()),
      printable(fmt::format("line {}: {}: {}{}{}", command.line, excerpt(command.name),
                            refusal.what(), refusal.cause().empty() ? "" : ": ", refusal.cause()))};
}

Reply stream(SessionState& state, const Command& command, const AnalysisOrder& order) {
  Reply rest;
  const auto send = [&](const std::string& line) {
    rest.text += line;
    if (state.options.send) state.options.send(std::exchange(rest.text, {}));
  };
  send('=' + command.id + " \n");
  try {
    analyse_live(state, order, send);
  } catch (const std::exception& error) {
    // It is too late to fail.
    rest.complaint = refuse(command, Rejection(error.what())).complaint;
  }
  rest.text += '\n';
  return rest;
}

}  // namespace

Session::Session(Adviser& adviser, SessionOptions options) : state_{adviser, std::move(options)} {
  state_.start(Board());
}

Reply Session::answer(const Command& command) {
  try {
    const std::string text = run(state_, command);
    if (const std::optional<AnalysisOrder> order = std::exchange(state_.analysis_order, {}))
      return stream(state_, command, *order);
    return {reply_text(true, command.id, text), {}};
  } catch (const Rejection& refusal) {
    return refuse(command, refusal);
  } catch (const std::bad_alloc&) {
    return refuse(command, Rejection("not enough memory", "try a smaller --memory"));
  }
}

}  // namespace tsumego::gtp
