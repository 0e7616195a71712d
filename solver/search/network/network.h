#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "solver/search/network/graph.h"
#include "solver/search/network/weights_file.h"

namespace tsumego {

/// The quantised graph network that orders moves. It never decides a value.
///
/// A cell starts as the sum of its features' rows. In each layer it then reads itself, the cells
/// beside it, those on its diagonals, those that share a chain with it, and the sum of all cells.
struct Network {
  static constexpr int channels = 32;
  static constexpr int half = channels / 2;
  static constexpr int inputs = 3 * channels;
  static constexpr int layers = 3;
  static constexpr int outputs = 8;
  /// What the integers stand for: 32 is an activation of 1, and 64 a weight of 1.
  static constexpr int activation_one = 32;
  static constexpr int activation_most = 127;
  static constexpr int weight_bits = 6;
  static constexpr int embedding_bits = 3;
  /// The sum of all cells is divided by 2 to this power, so that it fits a byte.
  static constexpr int total_bits = 2;
  /// The outputs of a cell, all in bits: the odds that its move wins, and the size of the proof
  /// if it wins and if it loses. They are scaled by a quarter to keep the weights in range.
  enum Output : std::uint8_t { odds, win_size, loss_size };
  static constexpr int output_scale = 4;

  /// Four inputs of one output stand together, as the multiply-add instructions want them.
  template <int Inputs, int Outputs>
  using Matrix = std::array<std::array<std::array<std::int8_t, 4>, Outputs>, Inputs / 4>;
  struct alignas(64) Layer {
    Matrix<inputs, channels> local;
    Matrix<channels, channels> global;
    std::array<std::int32_t, channels> bias;
  };
  struct alignas(64) ForMover {
    std::array<std::array<std::int16_t, channels>, feature::count> embedding;
    std::array<Layer, layers> layer;
    Matrix<channels, outputs> head;
    std::array<std::int32_t, outputs> head_bias;
  };

  const ForMover& of(Side mover) const { return movers[static_cast<int>(mover)]; }

  WeightsHeader header;
  std::array<ForMover, 2> movers;
};

/// The outputs of each cell, in units of `unit`.
struct Opinion {
  static constexpr float unit =
      static_cast<float>(Network::output_scale) / (Network::activation_one << Network::weight_bits);
  /// In sixteenths of a bit.
  constexpr int sixteenths(int cell, Network::Output output) const {
    return cells[cell][output] / (static_cast<int>(1 / unit) / 16);
  }

  alignas(64) std::array<std::array<std::int32_t, Network::outputs>, Graph::max_cells + 1> cells;
};

/// The weights in solver/search/network/weights.bin.
const Network& built_in_network();
/// Those for tactical goals, in tactics.bin beside it.
const Network& built_in_tactics();

}  // namespace tsumego
