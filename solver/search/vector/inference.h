#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "solver/search/network/network.h"
#include "solver/search/vector/bits.h"
#include "solver/search/vector/surroundings.h"
#if HWY_ARCH_WASM
#include "solver/search/vector/wasm_products.h"
#endif

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// Runs the network. All arithmetic is in integers, so every machine gives the same numbers.
class Inference {
 public:
  void run(const Network& network, const Graph& graph, Opinion& opinion) {
    const Network::ForMover& weights = network.of(graph.mover);
    const int cells = graph.cell_count;
    embed(weights, graph);
    for (const Network::Layer& layer : weights.layer) {
      surroundings_.gather(graph, inputs_);
      alignas(64) std::array<std::array<std::int32_t, channels>, 2> sums;
      alignas(64) std::array<std::int32_t, channels> bias;
      multiply<1>(layer.global, surroundings_.total(), 0, layer.bias.data(), bias.data());
      for (int cell = 1; cell < cells; cell += 2) {
        multiply<2>(layer.local, inputs_[cell].data(), Network::inputs, bias.data(),
                    sums[0].data());
        activate(sums[0].data(), inputs_[cell].data());
        activate(sums[1].data(), inputs_[cell + 1].data());
      }
    }
    for (int cell = 1; cell < cells; cell += 2) {
      multiply<2>(weights.head, inputs_[cell].data(), Network::inputs, weights.head_bias.data(),
                  opinion.cells[cell].data());
    }
  }

 private:
  static constexpr int channels = Network::channels;
  using Shorts = hn::CappedTag<std::int16_t, channels>;
  using ShortBytes = hn::Rebind<std::uint8_t, Shorts>;

  static HWY_INLINE void store_activation(hn::Vec<Shorts> sum, std::uint8_t* out) {
    const auto clipped = hn::Min(sum, hn::Set(Shorts(), Network::activation_most));
    hn::StoreU(hn::DemoteTo(ShortBytes(), clipped), ShortBytes(), out);
  }

  void embed(const Network::ForMover& weights, const Graph& graph) {
    for (int cell = 1; cell < graph.cell_count; ++cell) {
      for (std::size_t i = 0; i < channels; i += hn::Lanes(Shorts())) {
        auto sum = hn::Zero(Shorts());
#pragma GCC unroll 16
        for (const std::uint16_t row : graph.cells[cell].features) {
          sum = hn::Add(sum, hn::Load(Shorts(), &weights.embedding[row][i]));
        }
        store_activation(hn::ShiftRight<Network::embedding_bits>(sum), &inputs_[cell][i]);
      }
    }
  }

  static HWY_INLINE void activate(const std::int32_t* sums, std::uint8_t* out) {
#if HWY_TARGET == HWY_AVX2
    const auto part = [&](int i) {
      return _mm256_srai_epi32(_mm256_load_si256(reinterpret_cast<const __m256i*>(sums) + i),
                               Network::weight_bits);
    };
    const __m256i packed = _mm256_packs_epi16(_mm256_packus_epi32(part(0), part(1)),
                                              _mm256_packus_epi32(part(2), part(3)));
    _mm256_store_si256(
        reinterpret_cast<__m256i*>(out),
        _mm256_permutevar8x32_epi32(packed, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
#elif HWY_ARCH_WASM
    const auto part = [&](int i) {
      return wasm_i32x4_shr(wasm_v128_load(sums + i), Network::weight_bits);
    };
    const auto eight = [&](int i) { return wasm_i16x8_narrow_i32x4(part(i), part(i + 4)); };
    for (int i = 0; i < channels; i += 16) {
      wasm_v128_store(out + i, wasm_u8x16_min(wasm_u8x16_narrow_i16x8(eight(i), eight(i + 8)),
                                              wasm_u8x16_splat(Network::activation_most)));
    }
#else
    for (int i = 0; i < channels; ++i) {
      out[i] = static_cast<std::uint8_t>(
          std::clamp(sums[i] >> Network::weight_bits, 0, Network::activation_most));
    }
#endif
  }

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSE4
  // Highway 1.0 doesn't offer the multiply-add of bytes.
  static HWY_INLINE __m128i pair_products(__m128i a, __m128i b) { return _mm_maddubs_epi16(a, b); }
  static HWY_INLINE __m128i pair_sums(__m128i a) { return _mm_madd_epi16(a, _mm_set1_epi16(1)); }
#if HWY_TARGET <= HWY_AVX2
  static HWY_INLINE __m256i pair_products(__m256i a, __m256i b) {
    return _mm256_maddubs_epi16(a, b);
  }
  static HWY_INLINE __m256i pair_sums(__m256i a) {
    return _mm256_madd_epi16(a, _mm256_set1_epi16(1));
  }
#endif
#if HWY_TARGET <= HWY_AVX3
  static HWY_INLINE __m512i pair_products(__m512i a, __m512i b) {
    return _mm512_maddubs_epi16(a, b);
  }
  static HWY_INLINE __m512i pair_sums(__m512i a) {
    return _mm512_madd_epi16(a, _mm512_set1_epi16(1));
  }
#endif

  /// Multiplies `Rows` rows of bytes, `pitch` apart, by the matrix.
  template <int Rows, class Matrix>
  static HWY_INLINE void multiply(const Matrix& matrix, const std::uint8_t* in, int pitch,
                                  const std::int32_t* bias, std::int32_t* out) {
    constexpr int outputs = std::tuple_size_v<typename Matrix::value_type>;
    const hn::CappedTag<std::int32_t, outputs> ints;
    const hn::Repartition<std::int16_t, decltype(ints)> shorts;
    using Sums = hn::Vec<decltype(shorts)>;
    constexpr int lanes = hn::MaxLanes(ints);
    constexpr int parts = outputs / lanes;
    std::array<Sums, std::size_t{Rows} * parts> sums;
    sums.fill(hn::Zero(shorts));
#pragma GCC unroll 2
    for (const auto& group : matrix) {
#pragma GCC unroll 2
      for (int row = 0; row < Rows; ++row) {
        std::int32_t four = 0;
        std::memcpy(&four, in + std::ptrdiff_t{row} * pitch, sizeof(four));
#pragma GCC unroll 8
        for (int part = 0; part < parts; ++part) {
          const auto weights =
              hn::Load(ints, reinterpret_cast<const std::int32_t*>(&group[part * lanes]));
          Sums& sum = sums[row * parts + part];
          sum = hn::Add(sum, Sums{pair_products(hn::Set(ints, four).raw, weights.raw)});
          // Or GCC reorders the sums until one has no register, which halves the speed.
          asm("" : "+v"(sum.raw));
        }
      }
      in += 4;
    }
#pragma GCC unroll 16
    for (int i = 0; i < Rows * parts; ++i) {
      const hn::Vec<decltype(ints)> sum{pair_sums(sums[i].raw)};
      hn::StoreU(hn::Add(sum, hn::LoadU(ints, bias + i % parts * lanes)), ints, out + i * lanes);
    }
  }
#elif HWY_ARCH_WASM
  template <int Rows, class Matrix>
  static HWY_INLINE void multiply(const Matrix& matrix, const std::uint8_t* in, int pitch,
                                  const std::int32_t* bias, std::int32_t* out) {
    constexpr int outputs = std::tuple_size_v<typename Matrix::value_type>;
    const auto& wide =
        wasm::widened<wasm::ShortSums<4 * std::tuple_size_v<Matrix>, outputs> >(matrix);
    for (int row = 0; row < Rows; ++row) wide.multiply(in + row * pitch, bias, out + row * outputs);
  }
#else
  template <int Rows, class Matrix>
  static void multiply(const Matrix& matrix, const std::uint8_t* in, int pitch,
                       const std::int32_t* bias, std::int32_t* out) {
    constexpr int pairs = 2 * std::tuple_size_v<typename Matrix::value_type>;
    for (int row = 0; row < Rows; ++row, in += pitch, out += pairs / 2) {
      // Saturate and wrap as the x86 instructions do.
      std::array<std::int16_t, pairs> sums{};
      const std::uint8_t* four = in;
      for (const auto& group : matrix) {
        for (int i = 0; i < pairs / 2; ++i) {
          for (int k = 0; k < 4; k += 2) {
            const int product = four[k] * group[i][k] + four[k + 1] * group[i][k + 1];
            std::int16_t& sum = sums[2 * i + k / 2];
            sum = static_cast<std::int16_t>(sum + std::clamp(product, -32768, 32767));
          }
        }
        four += 4;
      }
      for (int i = 0; i < pairs / 2; ++i) out[i] = bias[i] + sums[2 * i] + sums[2 * i + 1];
    }
  }
#endif

  /// A cell's own channels come first. One spare row lets the last cell have a partner.
  alignas(64) std::array<std::array<std::uint8_t, Network::inputs>, Graph::max_cells + 1> inputs_{};
  Surroundings<Network, UINT8_MAX> surroundings_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
