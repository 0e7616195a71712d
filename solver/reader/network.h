#pragma once

#include <array>
#include <cstdint>

#include "solver/search/child.h"
#include "solver/search/network/network.h"
#include "solver/search/second_opinion.h"

namespace tsumego {

struct VectorTarget;

/// The quantised residual network that judges a position. It sees what Network sees, with the same
/// links between cells, and never decides a value either.
///
/// Each block reads the clipped trunk of a cell and of its neighbours into a hidden layer, and adds
/// what it makes of that to the trunk.
struct ReaderNetwork {
  static constexpr int channels = 64;
  static constexpr int half = channels / 2;
  static constexpr int inputs = 3 * channels;
  static constexpr int blocks = 6;
  static constexpr int outputs = 16;
  /// What the integers stand for: an activation of 1 is 16, a weight of 1 is 128, and the trunk has
  /// four more bits than an activation.
  static constexpr int activation_bits = 4;
  static constexpr int weight_bits = 7;
  static constexpr int trunk_bits = 4;
  static constexpr int total_bits = 4;
  /// All in bits. A cell has its move's share of the search and the odds that it wins, and the pass
  /// has the odds that the mover wins too.
  enum Output : std::uint8_t { choice, move_odds, odds };
  static constexpr int output_scale = 2;

  template <int Inputs, int Outputs>
  struct alignas(64) Linear {
    Network::Matrix<Inputs, Outputs> matrix;
    std::array<std::int32_t, Outputs> bias;
  };
  struct Block {
    /// Of the sum of all cells.
    Linear<channels, channels> global;
    Network::Matrix<inputs, channels> local;
    Linear<channels, channels> back;
  };

  WeightsHeader header;
  /// For each mover.
  std::array<std::array<std::array<std::int16_t, channels>, feature::count>, 2> embedding;
  std::array<Block, blocks> block;
  Linear<channels, outputs> head;
};

/// Of odds in sixteenths of a bit.
constexpr float chance_of(int odds) { return 1 / (1 + power_of_two(-odds)); }

using ReaderInference = void (*)(const ReaderNetwork&, const Graph&, Impression&);

/// All give the same numbers.
ReaderInference reader_inference(const VectorTarget& target);

/// The weights in solver/reader/weights.bin.
const ReaderNetwork& built_in_reader();

/// Runs those on the widest instruction set.
void glance_at(const Graph& graph, Impression& impression);

}  // namespace tsumego
