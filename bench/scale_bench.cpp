// Time and memory at the usual size and at ten times that, for a collection and for a table.
#include <filesystem>
#include <random>

#include "bench/command.h"
#include "solver/search/table.h"

namespace tsumego {
namespace {

void collection(benchmark::State& state) {
  const std::string book = std::filesystem::temp_directory_path() / "tsumego-scale.sgf";
  write_examples(book, state.range(0));
  run_command(state, {"solve", book, "--json"});
  std::filesystem::remove(book);
}
BENCHMARK(collection)
    ->Arg(10)
    ->Arg(100)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

/// Looks up and stores as many proofs as fit into so many MiB, while the table grows to that.
void table(benchmark::State& state) {
  constexpr std::size_t bytes_per_proof = 32;
  const std::size_t bytes = static_cast<std::size_t>(state.range(0)) << 20U;
  for ([[maybe_unused]] auto iteration : state) {
    Table table(bytes);
    std::mt19937_64 random(1);
    Table::Entry entry{};
    std::size_t taken = 0;
    for (std::size_t i = 0; i < bytes / bytes_per_proof; ++i) {
      const Key key{random(), static_cast<std::uint32_t>(random())};
      benchmark::DoNotOptimize(table.find(key, {}, entry));
      taken += table.store(key, Proof::outright(Side::attacker), {}) ? 1 : 0;
      if (table.crowded(taken)) table.grow();
    }
    state.counters["MiB"] = static_cast<double>(table.bytes_in_use() >> 20U);
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(bytes / bytes_per_proof));
}
BENCHMARK(table)->Arg(8)->Arg(256)->Arg(2560)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tsumego
