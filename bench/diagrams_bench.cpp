#include <benchmark/benchmark.h>

#include "cli/shared_flags.h"
#include "diagrams/booklet.h"
#include "problems/reader.h"
#include "report/figures/study.h"

namespace tsumego {
namespace {

constexpr diagrams::Selection every_figure{.map = true};

std::vector<diagrams::Study> solved_examples() {
  EngineOptions options;
  options.threads = 1;
  Engine engine(options);
  std::vector<diagrams::Study> studies;
  for (const Problem& problem : read_problems(TSUMEGO_SOURCE_DIR "/problems/examples")) {
    const Request request = cli::SearchFlags{}.request(problem);
    studies.push_back(study_by_solving(engine, problem, request, every_figure, false).study);
  }
  return studies;
}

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
      lessons.push_back(illustrate(study, number, every_figure));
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
