#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "solver/search/network/graph.h"
#include "solver/search/vector/bits.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// Tells each cell of a network about its neighbours, and about the liberties of the chains that it
/// touches. A cell's row starts with its own channels, and this fills in twice as many again. Sums
/// stop at `Most`. `Rounding` is added to the total of all cells before it is scaled down.
template <class Net, int Most, int Rounding = 0>
class Surroundings {
 public:
  /// Inlined, it halves the speed of the move order's network.
  template <class Rows>
  HWY_NOINLINE void gather(const Graph& graph, Rows& rows) {
    const int cells = graph.cell_count;
    gather_total(rows, cells);
    for (int cell = 1; cell < cells; ++cell) {
      gather_half(rows, graph.cells[cell].beside, 0, &rows[cell][channels]);
      gather_half(rows, graph.cells[cell].diagonal, half, &rows[cell][channels + half]);
      std::memset(&rows[cell][channels + channels], 0, channels);
    }
    for (int chain = 0; chain < graph.chain_count; ++chain) pools_[chain] = {};
    const int links = graph.link_count;
    for (int i = 0; i < links; ++i) {
      const auto [cell, chain] = graph.links[i];
      add_half(&rows[cell][chain % 2 * half], pools_[chain].data());
    }
    for (int i = 0; i < links; ++i) {
      const auto [cell, chain] = graph.links[i];
      add_half(pools_[chain].data(), &rows[cell][2 * channels + chain % 2 * half]);
    }
  }

  const std::uint8_t* total() const { return total_.data(); }

 private:
  static constexpr int channels = Net::channels;
  static constexpr int half = Net::half;
  using Bytes = hn::CappedTag<std::uint8_t, half>;

  static HWY_INLINE hn::Vec<Bytes> added(hn::Vec<Bytes> a, hn::Vec<Bytes> b) {
    const auto sum = hn::SaturatedAdd(a, b);
    if constexpr (Most < UINT8_MAX) return hn::Min(sum, hn::Set(Bytes(), Most));
    return sum;
  }

  template <class Rows>
  HWY_INLINE void gather_total(const Rows& rows, int cells) {
    const hn::CappedTag<std::int16_t, channels> shorts;
    const hn::Rebind<std::uint8_t, decltype(shorts)> bytes;
    for (std::size_t i = 0; i < channels; i += hn::Lanes(shorts)) {
      auto sum = hn::Set(shorts, Rounding);
      for (int cell = 1; cell < cells; ++cell)
        sum = hn::Add(sum, hn::PromoteTo(shorts, hn::LoadU(bytes, &rows[cell][i])));
      sum = hn::Min(hn::ShiftRight<Net::total_bits>(sum), hn::Set(shorts, Most));
      hn::StoreU(hn::DemoteTo(bytes, sum), bytes, &total_[i]);
    }
  }

  /// Sums four cells' channels, from `from` on, into one half of a cell's inputs.
  template <class Rows>
  static HWY_INLINE void gather_half(const Rows& rows, const std::array<std::uint8_t, 4>& cells,
                                     int from, std::uint8_t* out) {
    for (std::size_t i = 0; i < half; i += hn::Lanes(Bytes())) {
      const auto of = [&](int k) { return hn::Load(Bytes(), &rows[cells[k]][from + i]); };
      hn::Store(added(hn::Add(of(0), of(1)), hn::Add(of(2), of(3))), Bytes(), out + i);
    }
  }

  static HWY_INLINE void add_half(const std::uint8_t* from, std::uint8_t* to) {
    for (std::size_t i = 0; i < half; i += hn::Lanes(Bytes()))
      hn::Store(added(hn::Load(Bytes(), from + i), hn::Load(Bytes(), to + i)), Bytes(), to + i);
  }

  alignas(64) std::array<std::array<std::uint8_t, half>, Graph::max_chains + 2> pools_{};
  alignas(64) std::array<std::uint8_t, channels> total_{};
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
