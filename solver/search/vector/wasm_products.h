#pragma once

// Both networks' products. WebAssembly has no multiply-add of bytes, only products of 16 bits. So
// the large matrices are widened once, and the many inputs that are zero are skipped.

#include <wasm_simd128.h>

#include <array>
#include <bit>
#include <cstdint>
#include <unordered_map>

namespace tsumego::wasm {

/// Weights last as long as the page does.
template <class Wide, class Matrix>
const Wide& widened(const Matrix& matrix) {
  static std::unordered_map<const Matrix*, Wide> all;
  static const std::pair<const Matrix* const, Wide>* last = nullptr;
  if (last == nullptr || last->first != &matrix) last = &*all.try_emplace(&matrix, matrix).first;
  return last->second;
}

/// For the small network. As on x86, the even and the odd pairs of inputs each have a sum of 16
/// bits.
template <int Inputs, int Outputs>
class ShortSums {
 public:
  template <class Matrix>
  explicit ShortSums(const Matrix& matrix) {
    for (int in = 0; in < Inputs; ++in) {
      for (int out = 0; out < Outputs; ++out)
        weights_[in / 2 % 2][in / 4 * 2 + in % 2][out] = matrix[in / 4][out][in % 4];
    }
  }

  void multiply(const std::uint8_t* in, const std::int32_t* bias, std::int32_t* out) const {
    alignas(16) std::array<std::array<std::uint16_t, half>, 2> values;
    std::array<std::uint64_t, 2> used{};
#pragma unroll
    for (int i = 0; i < half; i += 16) {
      const v128_t first = wasm_v128_load(in + 2 * i);
      const v128_t second = wasm_v128_load(in + 2 * i + 16);
      const v128_t low = wasm_i32x4_splat(0xFFFF);
      const std::array<v128_t, 2> sides{
          wasm_u16x8_narrow_i32x4(first & low, second & low),
          wasm_u16x8_narrow_i32x4(wasm_u32x4_shr(first, 16), wasm_u32x4_shr(second, 16))};
#pragma unroll
      for (int side = 0; side < 2; ++side) {
        wasm_v128_store(&values[side][i], wasm_u16x8_extend_low_u8x16(sides[side]));
        wasm_v128_store(&values[side][i + 8], wasm_u16x8_extend_high_u8x16(sides[side]));
        const std::uint64_t zeros = wasm_i8x16_bitmask(wasm_i8x16_eq(sides[side], v128_t{}));
        used[side] |= (zeros ^ 0xFFFFU) << i;
      }
    }
    std::array<std::array<v128_t, Outputs / 8>, 2> sums{};
#pragma unroll
    for (int side = 0; side < 2; ++side) {
      for (std::uint64_t rest = used[side]; rest != 0; rest &= rest - 1) {
        const int i = std::countr_zero(rest);
        const v128_t value = wasm_v128_load16_splat(&values[side][i]);
        const auto* row = reinterpret_cast<const v128_t*>(weights_[side][i].data());
#pragma unroll
        for (int part = 0; part < Outputs / 8; ++part)
          sums[side][part] = wasm_i16x8_add(sums[side][part], wasm_i16x8_mul(value, row[part]));
      }
    }
#pragma unroll
    for (int i = 0; i < Outputs; i += 4) {
      const auto widen = i % 8 == 0 ? wasm_i32x4_extend_low_i16x8 : wasm_i32x4_extend_high_i16x8;
      wasm_v128_store(out + i,
                      wasm_v128_load(bias + i) + widen(sums[0][i / 8]) + widen(sums[1][i / 8]));
    }
  }

 private:
  static constexpr int half = Inputs / 2;
  static_assert(half <= 64 && half % 16 == 0);

  alignas(64) std::array<std::array<std::array<std::int16_t, Outputs>, half>, 2> weights_;
};

/// For the reader, whose sums have 32 bits.
template <int Inputs, int Outputs>
class LongSums {
 public:
  template <class Matrix>
  explicit LongSums(const Matrix& matrix) {
    for (int in = 0; in < Inputs; ++in) {
      for (int out = 0; out < Outputs; ++out)
        weights_[in / 2][2 * out + in % 2] = matrix[in / 4][out][in % 4];
    }
  }

  void multiply(const std::uint8_t* in, const std::int32_t* bias, std::int32_t* out) const {
    alignas(16) std::array<std::uint32_t, Inputs / 2> pairs;
    std::array<std::uint64_t, (Inputs + 127) / 128> used{};
#pragma unroll
    for (int i = 0; i < Inputs; i += 16) {
      const v128_t bytes = wasm_v128_load(in + i);
      wasm_v128_store(&pairs[i / 2], wasm_u16x8_extend_low_u8x16(bytes));
      wasm_v128_store(&pairs[i / 2 + 4], wasm_u16x8_extend_high_u8x16(bytes));
      const std::uint64_t zeros = wasm_i16x8_bitmask(wasm_i16x8_eq(bytes, v128_t{}));
      used[i / 128] |= (zeros ^ 0xFFU) << (i / 2 % 64);
    }
    // More sums than these would not stay in registers.
    constexpr int parts = Outputs < 32 ? Outputs / 4 : 8;
    for (int first = 0; first < Outputs; first += 4 * parts) {
      std::array<v128_t, parts> sums;
#pragma unroll
      for (int part = 0; part < parts; ++part) sums[part] = wasm_v128_load(bias + first + 4 * part);
#pragma unroll
      for (std::size_t word = 0; word < used.size(); ++word) {
        for (std::uint64_t rest = used[word]; rest != 0; rest &= rest - 1) {
          const std::size_t pair = 64 * word + std::countr_zero(rest);
          const v128_t both = wasm_v128_load32_splat(&pairs[pair]);
          const auto* row = reinterpret_cast<const v128_t*>(&weights_[pair][2 * first]);
#pragma unroll
          for (int part = 0; part < parts; ++part)
            sums[part] += wasm_i32x4_dot_i16x8(both, row[part]);
        }
      }
#pragma unroll
      for (int part = 0; part < parts; ++part) wasm_v128_store(out + first + 4 * part, sums[part]);
    }
  }

 private:
  alignas(64) std::array<std::array<std::int16_t, 2 * Outputs>, Inputs / 2> weights_;
};

}  // namespace tsumego::wasm
