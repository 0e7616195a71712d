// Compiled once for each instruction set. All arithmetic is in integers that never overflow, so
// every machine gives the same numbers.

#include <algorithm>
#include <cstring>

#include "solver/reader/network.h"
#include "solver/search/vector/bits.h"
#include "solver/search/vector/surroundings.h"
#if HWY_ARCH_WASM
#include "solver/search/vector/wasm_products.h"
#endif

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {
namespace {

using Net = ReaderNetwork;
constexpr int channels = Net::channels;
/// Two products of this and a weight fit 16 bits.
constexpr int most_input = 127;

template <int Rows, int Outputs>
using Sums = std::array<std::array<std::int32_t, Outputs>, Rows>;

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSE4
constexpr int rows_at_once = HWY_TARGET <= HWY_AVX3 ? 4 : 2;
constexpr int parts_at_once = 4;

// Highway 1.0 doesn't offer the multiply-add of bytes.
#if HWY_TARGET <= HWY_AVX3
template <bool HasVnni>
HWY_INLINE __m512i add_dots(__m512i sum, __m512i bytes, __m512i weights) {
  if constexpr (HasVnni) {
    // The intrinsic would need a target of its own for this one instruction.
    asm("vpdpbusd %2, %1, %0" : "+v"(sum) : "v"(bytes), "v"(weights));
    return sum;
  }
  const __m512i pairs = _mm512_maddubs_epi16(bytes, weights);
  return _mm512_add_epi32(sum, _mm512_madd_epi16(pairs, _mm512_set1_epi16(1)));
}
#elif HWY_TARGET == HWY_AVX2
template <bool>
HWY_INLINE __m256i add_dots(__m256i sum, __m256i bytes, __m256i weights) {
  const __m256i pairs = _mm256_maddubs_epi16(bytes, weights);
  return _mm256_add_epi32(sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
}
#else
template <bool>
HWY_INLINE __m128i add_dots(__m128i sum, __m128i bytes, __m128i weights) {
  return _mm_add_epi32(sum, _mm_madd_epi16(_mm_maddubs_epi16(bytes, weights), _mm_set1_epi16(1)));
}
#endif

/// Multiplies `Rows` rows of bytes, `pitch` apart, by the matrix.
template <bool HasVnni, int Rows, int Outputs, class Matrix>
HWY_INLINE void multiply(const Matrix& matrix, const std::uint8_t* in, std::ptrdiff_t pitch,
                         const std::int32_t* bias, Sums<Rows, Outputs>& out) {
  const hn::ScalableTag<std::int32_t> ints;
  using Ints = hn::Vec<decltype(ints)>;
  constexpr int lanes = hn::MaxLanes(ints);
  constexpr int parts = std::min(parts_at_once, Outputs / lanes);
  for (int first = 0; first < Outputs; first += parts * lanes) {
    std::array<Ints, std::size_t{Rows} * parts> sums;
#pragma GCC unroll 16
    for (int i = 0; i < Rows * parts; ++i)
      sums[i] = hn::LoadU(ints, bias + first + i % parts * lanes);
    const std::uint8_t* next = in;
    for (const auto& group : matrix) {
#pragma GCC unroll 4
      for (int row = 0; row < Rows; ++row) {
        std::int32_t four = 0;
        std::memcpy(&four, next + row * pitch, sizeof(four));
#pragma GCC unroll 4
        for (int part = 0; part < parts; ++part) {
          const Ints weights =
              hn::Load(ints, reinterpret_cast<const std::int32_t*>(&group[first + part * lanes]));
          Ints& sum = sums[row * parts + part];
          sum.raw = add_dots<HasVnni>(sum.raw, hn::Set(ints, four).raw, weights.raw);
        }
      }
      next += 4;
    }
#pragma GCC unroll 16
    for (int i = 0; i < Rows * parts; ++i)
      hn::StoreU(sums[i], ints, &out[i / parts][first + i % parts * lanes]);
  }
}
#elif HWY_ARCH_WASM
constexpr int rows_at_once = 1;

template <bool HasVnni, int Rows, int Outputs, class Matrix>
void multiply(const Matrix& matrix, const std::uint8_t* in, std::ptrdiff_t /*pitch*/,
              const std::int32_t* bias, Sums<Rows, Outputs>& out) {
  wasm::widened<wasm::LongSums<4 * std::tuple_size_v<Matrix>, Outputs> >(matrix).multiply(
      in, bias, out[0].data());
}
#else
constexpr int rows_at_once = 1;

template <bool HasVnni, int Rows, int Outputs, class Matrix>
void multiply(const Matrix& matrix, const std::uint8_t* in, std::ptrdiff_t /*pitch*/,
              const std::int32_t* bias, Sums<Rows, Outputs>& out) {
  std::array<std::int32_t, Outputs> sums;
  std::copy_n(bias, Outputs, sums.begin());
  for (const auto& group : matrix) {
    for (int i = 0; i < Outputs; ++i) {
      sums[i] +=
          in[0] * group[i][0] + in[1] * group[i][1] + in[2] * group[i][2] + in[3] * group[i][3];
    }
    in += 4;
  }
  out[0] = sums;
}
#endif

template <bool HasVnni>
class ReaderPass {
 public:
  void run(const Net& network, const Graph& graph, Impression& impression) {
    embed(network, graph);
    for (const Net::Block& block : network.blocks) {
      surroundings_.gather(graph, inputs_);
      Sums<1, channels> bias;
      multiply<HasVnni, 1, channels>(block.global.matrix, surroundings_.total(), 0,
                                     block.global.bias.data(), bias);
      for (int cell = 1; cell < graph.cell_count; cell += rows_at_once)
        advance(block, bias[0].data(), cell);
    }
    constexpr int shift = Net::activation_bits + Net::weight_bits - 4;
    const auto sixteenths = [](std::int32_t sum) { return (Net::output_scale * sum) >> shift; };
    Sums<rows_at_once, Net::outputs> sums;
    for (int cell = 1; cell < graph.cell_count; cell += rows_at_once) {
      multiply<HasVnni, rows_at_once, Net::outputs>(network.head.matrix, inputs_[cell].data(),
                                                    Net::inputs, network.head.bias.data(), sums);
      if (cell == Graph::pass_cell) impression.odds = sixteenths(sums[0][Net::odds]);
      for (int row = 0; row < std::min(rows_at_once, graph.cell_count - cell); ++row) {
        impression.cells[cell + row] = {sixteenths(sums[row][Net::choice]),
                                        sixteenths(sums[row][Net::move_odds])};
      }
    }
  }

 private:
  using Ints = hn::CappedTag<std::int32_t, channels>;

  /// The biases have the half that rounds.
  template <int Bits>
  static HWY_INLINE void activate(hn::Vec<Ints> sum, std::uint8_t* out) {
    const hn::Rebind<std::uint8_t, Ints> bytes;
    hn::StoreU(hn::DemoteTo(bytes, hn::Min(hn::ShiftRight<Bits>(sum), hn::Set(Ints(), most_input))),
               bytes, out);
  }

  void embed(const Net& network, const Graph& graph) {
    const auto& embedding = network.embedding[static_cast<int>(graph.mover)];
    const hn::Rebind<std::int16_t, Ints> shorts;
    // Else the spare rows would add up from call to call, and overflow.
    std::fill_n(&trunk_[graph.cell_count], rows_at_once, trunk_[0]);
    for (int cell = 1; cell < graph.cell_count; ++cell) {
      for (std::size_t i = 0; i < channels; i += hn::Lanes(Ints())) {
        auto sum = hn::Set(shorts, 1 << (Net::trunk_bits - 1));
#pragma GCC unroll 16
        for (const std::uint16_t row : graph.cells[cell].features)
          sum = hn::Add(sum, hn::Load(shorts, &embedding[row][i]));
        hn::Store(hn::PromoteTo(Ints(), sum), Ints(), &trunk_[cell][i]);
        activate<Net::trunk_bits>(hn::PromoteTo(Ints(), sum), &inputs_[cell][i]);
      }
    }
  }

  HWY_INLINE void advance(const Net::Block& block, const std::int32_t* bias, int cell) {
    Sums<rows_at_once, channels> sums;
    std::array<std::array<std::uint8_t, channels>, rows_at_once> hidden;
    multiply<HasVnni, rows_at_once, channels>(block.local, inputs_[cell].data(), Net::inputs, bias,
                                              sums);
    for (int row = 0; row < rows_at_once; ++row) {
      for (std::size_t i = 0; i < channels; i += hn::Lanes(Ints()))
        activate<Net::weight_bits>(hn::LoadU(Ints(), &sums[row][i]), &hidden[row][i]);
    }
    multiply<HasVnni, rows_at_once, channels>(block.back.matrix, hidden[0].data(), channels,
                                              block.back.bias.data(), sums);
    for (int row = 0; row < rows_at_once; ++row) {
      for (std::size_t i = 0; i < channels; i += hn::Lanes(Ints())) {
        std::int32_t* kept = &trunk_[cell + row][i];
        const auto step =
            hn::ShiftRight<Net::weight_bits - Net::trunk_bits>(hn::LoadU(Ints(), &sums[row][i]));
        const auto sum = hn::Add(hn::Load(Ints(), kept), step);
        hn::Store(sum, Ints(), kept);
        activate<Net::trunk_bits>(sum, &inputs_[cell + row][i]);
      }
    }
  }

  /// Spare rows let the last cell have partners. Nothing reads what they hold.
  static constexpr int rows = Graph::max_cells + rows_at_once;
  alignas(64) std::array<std::array<std::int32_t, channels>, rows> trunk_{};
  /// A cell's own channels come first.
  alignas(64) std::array<std::array<std::uint8_t, Net::inputs>, rows> inputs_{};
  Surroundings<Net, most_input, 1 << (Net::total_bits - 1)> surroundings_;
};

void infer(const Net& network, const Graph& graph, Impression& impression) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  if (static const bool has_vnni = __builtin_cpu_supports("avx512vnni"); has_vnni) {
    thread_local ReaderPass<true> pass;
    return pass.run(network, graph, impression);
  }
#endif
  thread_local ReaderPass<false> pass;
  pass.run(network, graph, impression);
}

}  // namespace
}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

namespace tsumego {

extern const ReaderInference TSUMEGO_READER = HWY_NAMESPACE::infer;

}  // namespace tsumego
