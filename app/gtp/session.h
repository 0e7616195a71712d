#pragma once

#include <string>

#include "app/gtp/protocol.h"
#include "app/gtp/state.h"

namespace tsumego::gtp {

struct Reply {
  /// All that is still to be sent to the client.
  std::string text;
  /// For a failure: its line and its cause, safe for a terminal.
  std::string complaint;
};

/// One client's game. A command that fails changes nothing, and the session goes on.
class Session {
 public:
  /// The adviser must outlive the session.
  Session(Adviser& adviser, SessionOptions options);

  Reply answer(const Command& command);
  bool has_quit() const { return state_.has_quit; }
  const Game& game() const { return state_.game; }

 private:
  SessionState state_;
};

}  // namespace tsumego::gtp
