#pragma once

#include <cstdint>

namespace tsumego {

enum class Color : std::uint8_t { black, white };

constexpr Color opponent(Color color) {
  return color == Color::black ? Color::white : Color::black;
}

}  // namespace tsumego
