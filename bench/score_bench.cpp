#include <benchmark/benchmark.h>

#include "board/scoring.h"
#include "problems/game_record.h"
#include "problems/reader.h"
#include "solver/status/survey.h"

namespace tsumego {
namespace {

/// From the file of a game that GNU Go played against itself to the result, as `score` finds it.
void score_19x19(benchmark::State& state) {
  EngineOptions threads;
  threads.threads = 1;
  ReadOptions reading;
  reading.allow_empty = true;
  SurveyOptions limits;
  limits.for_count = true;
  for ([[maybe_unused]] auto iteration : state) {
    Engine engine(threads);
    const Game game =
        read_game(read_problems(TSUMEGO_SOURCE_DIR "/bench/game.sgf", reading).at(0)).game;
    const Survey found = survey(engine, game.board(), limits);
    state.SetLabel(count(game, found.dead(), found.seki, found.to_fill.inside).result());
    state.counters["nodes"] = static_cast<double>(found.nodes);
  }
}
BENCHMARK(score_19x19)->Iterations(3)->MeasureProcessCPUTime()->Unit(benchmark::kSecond);

}  // namespace
}  // namespace tsumego
