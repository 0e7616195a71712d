// Each door that users come through, on a small input and a large one.
#include <fmt/format.h>
#include <tsumego/tsumego.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "bench/command.h"

namespace tsumego {
namespace {

constexpr const char* one_problem = TSUMEGO_SOURCE_DIR "/problems/examples/46-under-the-stones.sgf";
constexpr const char* whole_game = TSUMEGO_SOURCE_DIR "/bench/game.sgf";
constexpr const char* small_game = TSUMEGO_SOURCE_DIR "/bench/small-game.sgf";
constexpr int copies_in_large_book = 10;

std::string scratch(std::string_view name) {
  return std::filesystem::temp_directory_path() / fmt::format("tsumego-bench-{}", name);
}

bool is_large(const benchmark::State& state) { return state.range(0) != 0; }

std::string problems(const benchmark::State& state) {
  if (!is_large(state)) return one_problem;
  write_examples(scratch("book.sgf"), copies_in_large_book);
  return scratch("book.sgf");
}

const char* game(const benchmark::State& state) {
  return is_large(state) ? whole_game : small_game;
}

void solve(benchmark::State& state) { run_command(state, {"solve", problems(state)}); }
void status(benchmark::State& state) { run_command(state, {"status", problems(state)}); }
void score(benchmark::State& state) { run_command(state, {"score", game(state)}); }
void review(benchmark::State& state) { run_command(state, {"review", game(state)}); }

void diagram(benchmark::State& state) {
  run_command(state, {"diagram", problems(state), "--out", scratch("book.pdf")});
}

void verify(benchmark::State& state) {
  const std::string solved = scratch("solved.sgf");
  if (!run_once({"solve", problems(state), "--out", solved}))
    return state.SkipWithError("the book was not solved");
  run_command(state, {"verify", solved});
}

void gtp(benchmark::State& state) {
  const std::string commands = scratch("commands.gtp");
  std::ofstream(commands) << fmt::format("loadsgf {}\nfinal_status_list dead\nfinal_score\n",
                                         game(state));
  run_command(state, {"gtp"}, commands);
}

void library(benchmark::State& state) {
  std::ostringstream text;
  text << std::ifstream(problems(state)).rdbuf();
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(api::solve(text.str()));
}

void both_sizes(benchmark::internal::Benchmark* run) {
  run->ArgName("large")->Arg(0)->Arg(1)->Iterations(3)->UseRealTime();
  run->Unit(benchmark::kMillisecond);
}

BENCHMARK(solve)->Apply(both_sizes);
BENCHMARK(status)->Apply(both_sizes);
BENCHMARK(verify)->Apply(both_sizes);
BENCHMARK(diagram)->Apply(both_sizes);
BENCHMARK(library)->Apply(both_sizes);
BENCHMARK(score)->Apply(both_sizes);
BENCHMARK(review)->Apply(both_sizes);
BENCHMARK(gtp)->Apply(both_sizes);

}  // namespace
}  // namespace tsumego
