#include "solver/training/lesson_file.h"

#include <algorithm>
#include <array>

namespace tsumego {
namespace {

struct PositionRecord {
  std::uint32_t first_cell;
  std::uint32_t first_read;
  float chance;
  float weight;
  std::uint32_t mover;
};

struct CellRecord {
  std::array<std::uint16_t, Graph::features_per_cell> features;
  /// How many cells it reads of each kind: itself, beside, by the attacker's chains; itself, on the
  /// diagonals, by the defender's chains.
  std::array<std::uint8_t, 6> reads;
  Sample::MoveLabel label;
};

template <class Record>
void append(std::string& bytes, const std::vector<Record>& records) {
  bytes.append(reinterpret_cast<const char*>(records.data()), records.size() * sizeof(Record));
}

/// The blank cell is left out, so the pass is cell 0.
CellRecord record_of(const Sample& sample, int cell, std::vector<std::uint8_t>& reads) {
  const Graph::Cell& own = sample.cells[cell];
  CellRecord record{own.features, {}, sample.labels[cell]};
  const auto read = [&](int kind, int other) {
    if (other == 0 || record.reads[kind] == UINT8_MAX) return;
    reads.push_back(static_cast<std::uint8_t>(other - 1));
    ++record.reads[kind];
  };
  for (const int side : {0, 1}) {
    read(3 * side, cell);
    for (const int other : side == 0 ? own.beside : own.diagonal) read(3 * side + 1, other);
    for (const Graph::Link link : sample.links) {
      if (link.cell != cell || link.chain % 2 != side) continue;
      for (const Graph::Link other : sample.links) {
        if (other.chain == link.chain) read(3 * side + 2, other.cell);
      }
    }
  }
  return record;
}

}  // namespace

std::string lesson_file(std::span<const Sample> samples) {
  constexpr std::uint32_t version = 1;
  std::vector<PositionRecord> positions;
  std::vector<CellRecord> cells;
  std::vector<std::uint8_t> reads;
  const auto count = [](const auto& all) { return static_cast<std::uint32_t>(all.size()); };
  for (const Sample& sample : samples) {
    positions.push_back({count(cells), count(reads), sample.chance, sample.weight,
                         static_cast<std::uint32_t>(sample.mover)});
    for (int cell = Graph::pass_cell; cell < std::ssize(sample.cells); ++cell)
      cells.push_back(record_of(sample, cell, reads));
  }
  positions.push_back({count(cells), count(reads), 0, 0, 0});
  std::string bytes;
  append(bytes, std::vector{version, count(samples)});
  append(bytes, positions);
  append(bytes, cells);
  append(bytes, reads);
  return bytes;
}

}  // namespace tsumego
