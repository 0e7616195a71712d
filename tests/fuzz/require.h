#pragma once

#include <cstdio>
#include <cstdlib>

namespace tsumego {

/// Stops the fuzzer, which then saves the input.
inline void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "this does not hold: %s\n", claim);
  std::abort();
}

}  // namespace tsumego
