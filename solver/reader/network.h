#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "solver/search/child.h"
#include "solver/search/network/network.h"
#include "solver/search/second_opinion.h"

namespace tsumego {

struct VectorTarget;

/// The quantised residual network that judges a position. It sees what Network sees, with the same
/// links between cells, and never decides a value either.
///
/// Each block reads the clipped trunk of a cell and of its neighbours into a hidden layer, and adds
/// what it makes of that to the trunk. The weights stay in their file, which may have any number of
/// blocks.
struct ReaderNetwork {
  static constexpr int channels = 64;
  static constexpr int half = channels / 2;
  static constexpr int inputs = 3 * channels;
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

  /// For each mover.
  using Embedding = std::array<std::array<std::array<std::int16_t, channels>, feature::count>, 2>;
  using Head = Linear<channels, outputs>;

  static constexpr std::size_t bytes_without_blocks =
      sizeof(WeightsHeader) + sizeof(Embedding) + sizeof(Head);
  static constexpr bool fits(std::size_t bytes) {
    return bytes > bytes_without_blocks && (bytes - bytes_without_blocks) % sizeof(Block) == 0;
  }

  /// The whole file must follow its header, and outlive this.
  explicit ReaderNetwork(const WeightsHeader* file)
      : header(*file),
        embedding(*reinterpret_cast<const Embedding*>(file + 1)),
        blocks(reinterpret_cast<const Block*>(&embedding + 1), file->layers),
        head(*reinterpret_cast<const Head*>(blocks.data() + blocks.size())) {}

  std::string_view file() const {
    return {reinterpret_cast<const char*>(&header), bytes_without_blocks + blocks.size_bytes()};
  }

  const WeightsHeader& header;
  const Embedding& embedding;
  std::span<const Block> blocks;
  const Head& head;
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
