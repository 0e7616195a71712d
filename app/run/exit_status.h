#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>

namespace tsumego {

enum class ExitStatus : std::uint8_t { ok = 0, fault = 1, bad_input = 2, unknown = 3 };

/// The lowest status other than `ok` wins.
constexpr ExitStatus operator|(ExitStatus a, ExitStatus b) {
  return a == ExitStatus::ok || b == ExitStatus::ok ? std::max(a, b) : std::min(a, b);
}

inline constexpr const char* lack_of_memory = "there is not enough memory. Try a smaller --memory";

/// Ends the whole command with ExitStatus::bad_input: bad usage, or output that can't be written.
class CommandError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace tsumego
