#pragma once

#include <array>
#include <cstdint>

namespace tsumego {

enum class Color : std::uint8_t { black, white };

inline constexpr std::array both_colors{Color::black, Color::white};

constexpr Color opponent(Color color) {
  return color == Color::black ? Color::white : Color::black;
}

}  // namespace tsumego
