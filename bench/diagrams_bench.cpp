#include <benchmark/benchmark.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include "app/cli/shared_flags.h"
#include "app/report/figures/study.h"
#include "bench/command.h"
#include "diagrams/booklet.h"
#include "problems/reader.h"

namespace tsumego {
namespace {

std::vector<diagrams::Study> solved_examples() {
  EngineOptions options;
  options.threads = 1;
  Engine engine(options);
  std::vector<diagrams::Study> studies;
  for (const Problem& problem : read_problems(TSUMEGO_SOURCE_DIR "/problems/examples")) {
    const Request request = cli::SearchFlags{}.request(problem);
    studies.push_back(study_by_solving(engine, problem, request, {{.map = true}}).study);
  }
  return studies;
}

void practice_html(benchmark::State& state) {
  const std::string folder = std::filesystem::temp_directory_path();
  const std::string book = folder + "/tsumego-bench.sgf";
  const std::string page = folder + "/tsumego-bench.html";
  std::ofstream file(book);
  for (int number = 1; number <= state.range(0); ++number)
    file << "(;PL[B]GN[" << number << "]AB[ab:db][da]AW[ac:ec][eb][ea])\n";
  file.close();
  run_command(state, {"diagram", book, "--out", page, "--memory", "64", "--threads", "1"});
  state.counters["bytes"] = static_cast<double>(std::filesystem::file_size(page));
  for (const std::string& path : {book, page}) std::filesystem::remove(path);
}
BENCHMARK(practice_html)
    ->Arg(1000)
    ->Arg(10000)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);

/// From solved problems to the bytes of a PDF. The examples are repeated under new titles, because
/// the press remembers text that it has set.
void booklet_pdf(benchmark::State& state) {
  std::vector<diagrams::Study> studies = solved_examples();
  for ([[maybe_unused]] auto iteration : state) {
    std::vector<diagrams::Lesson> lessons;
    std::size_t figures = 0;
    for (int number = 1; number <= state.range(0); ++number) {
      diagrams::Study& study = studies[number % studies.size()];
      study.title = "詰碁 " + std::to_string(number);
      lessons.push_back(illustrate(study, number, {.map = true}));
      figures += lessons.back().figures().size();
    }
    const std::string pdf = diagrams::booklet_pdf(*diagrams::load_press(TSUMEGO_PRESS), lessons,
                                                  "Examples", diagrams::Paper::a4);
    state.counters["figures"] = static_cast<double>(figures);
    state.counters["bytes"] = static_cast<double>(pdf.size());
  }
  state.SetItemsProcessed(state.iterations() * state.range(0));
}
BENCHMARK(booklet_pdf)
    ->Arg(1000)
    ->Arg(10000)
    ->Iterations(1)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace tsumego
