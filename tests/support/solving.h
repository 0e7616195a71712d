#pragma once

#include <string_view>

#include "solver/solve.h"
#include "tests/support/drawing.h"

namespace tsumego {

inline Request request_for(Color to_play, std::string_view drawing) {
  Request request;
  request.board = board_from(drawing);
  request.to_play = to_play;
  request.seconds = 30;
  return request;
}

/// Without the clock, unless threads are to help.
inline EngineOptions repeatable_engine(int threads = 1) {
  EngineOptions options;
  options.threads = threads;
  options.memory_bytes = std::size_t{256} << 20U;
  options.no_clock = threads == 1;
  return options;
}

inline Solution solved(const Request& request, int threads = 1) {
  Engine engine(repeatable_engine(threads));
  return solve(engine, request);
}

}  // namespace tsumego
