#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

namespace tsumego {

/// A weights file is a network's numbers as they lie in memory, and starts with this.
struct alignas(64) WeightsHeader {
  static constexpr std::uint32_t present_version = 1;

  /// "tsumego order" or "tsumego reader", filled up with zeros.
  std::array<char, 16> kind;
  std::uint32_t version;
  std::uint32_t features;
  std::uint32_t channels;
  std::uint32_t layers;
};

/// A copy of a weights file that is aligned as the networks need it. Its header comes first.
inline std::vector<WeightsHeader> aligned_weights(std::string_view file) {
  std::vector<WeightsHeader> copy(file.size() / sizeof(WeightsHeader) + 1);
  std::memcpy(copy.data(), file.data(), file.size());
  return copy;
}

}  // namespace tsumego

// The assembler includes the file, and the operating system reads only the pages that are used.
#define TSUMEGO_INCLUDE_FILE(Start, name)                                             \
  asm(".pushsection .rodata\n.balign 64\n" #name ":\n.incbin \"" TSUMEGO_WEIGHTS_FILE \
      "\"\n.popsection");                                                             \
  extern "C" __attribute__((visibility("hidden"))) const Start name
#define TSUMEGO_INCLUDE_WEIGHTS(Type, name) \
  TSUMEGO_INCLUDE_FILE(Type, name);         \
  static_assert(sizeof(Type) == TSUMEGO_WEIGHTS_BYTES, "the network changed: train new weights")
