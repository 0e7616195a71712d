#pragma once

#include <array>
#include <cstdint>

namespace tsumego {

/// A weights file is a network's struct as it lies in memory, and starts with this.
struct alignas(64) WeightsHeader {
  static constexpr std::uint32_t present_version = 1;

  /// "tsumego order" or "tsumego reader", filled up with zeros.
  std::array<char, 16> kind;
  std::uint32_t version;
  std::uint32_t features;
  std::uint32_t channels;
  std::uint32_t layers;
};

}  // namespace tsumego

// The assembler includes the file, and the operating system reads only the pages that are used.
#define TSUMEGO_INCLUDE_WEIGHTS(Type, name)                                           \
  asm(".pushsection .rodata\n.balign 64\n" #name ":\n.incbin \"" TSUMEGO_WEIGHTS_FILE \
      "\"\n.popsection");                                                             \
  extern "C" __attribute__((visibility("hidden"))) const Type name;                   \
  static_assert(sizeof(Type) == TSUMEGO_WEIGHTS_BYTES, "the network changed: train new weights")
