// How fast problems are read, and how that scales with the size of a collection.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <algorithm>
#include <random>
#include <string>

#include "problems/reader.h"
#include "problems/sgf_writer.h"

namespace tsumego {
namespace {

enum class FileShape : std::uint8_t { bare, answered, one_root };

/// Some 30 stones in a corner, with a name, and perhaps three lines of six moves.
std::string random_problem(std::mt19937& random, int number, FileShape shape) {
  Board board;
  const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
  for (int i = 0; i < 40; ++i) {
    // Every third row stays empty, so that each stone has a liberty.
    const int row = below(6);
    board.set({below(9), row + (row + 1) / 2}, i % 2 == 0 ? Color::black : Color::white);
  }
  SgfTree tree = position_tree(board, Color::black);
  tree[0].add("GN", std::string("Problem ").append(std::to_string(number)));
  for (int line = 0; shape == FileShape::answered && line < 3; ++line) {
    NodeId last = 0;
    for (int i = 0; i < 6; ++i) {
      last = add_move(tree, last, i % 2 == 0 ? Color::black : Color::white, Point{below(9), 1});
    }
    tree[last].add("C", line == 0 ? "RIGHT. Black has two eyes." : "White has a throw-in.");
  }
  return write_sgf(tree);
}

std::size_t heap_in_use() {
  const auto heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

void read_collection(benchmark::State& state, FileShape shape) {
  std::mt19937 random(1);
  std::string text = shape == FileShape::one_root ? "(;C[A book]" : "";
  for (int i = 0; i < state.range(0); ++i) text += random_problem(random, i, shape);
  if (shape == FileShape::one_root) text += ')';

  std::size_t held = 0;
  for ([[maybe_unused]] auto _ : state) {
    const std::size_t before = heap_in_use();
    ProblemReader reader("collection.sgf", text, {});
    int problems = 0;
    while (const std::optional<Entry> entry = reader.next()) {
      problems += std::holds_alternative<Problem>(*entry) ? 1 : 0;
      if (problems % 10'000 == 0) held = std::max(held, heap_in_use() - before);
    }
    if (problems != state.range(0)) state.SkipWithError("some problems were not read");
  }
  state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(text.size()));
  state.SetItemsProcessed(state.iterations() * state.range(0));
  state.counters["heap_per_byte"] = static_cast<double>(held) / static_cast<double>(text.size());
}

constexpr auto sizes = [](auto* benchmark) {
  benchmark->Arg(25'000)->Arg(250'000)->Unit(benchmark::kMillisecond);
};

BENCHMARK_CAPTURE(read_collection, bare, FileShape::bare)->Apply(sizes);
BENCHMARK_CAPTURE(read_collection, answered, FileShape::answered)->Apply(sizes);
BENCHMARK_CAPTURE(read_collection, one_root, FileShape::one_root)->Apply(sizes);

}  // namespace
}  // namespace tsumego
