// Tasks beyond the oracle's reach: each technique against the search without it, and the value
// against the checker. TSUMEGO_ROUNDS sets how many, and --gtest_random_seed=N takes others.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <random>
#include <string>

#include "proof/checker.h"
#include "solver/analysis/first_frame.h"
#include "solver/analysis/tactical_questions.h"
#include "solver/certificate/certify.h"
#include "solver/engine.h"
#include "solver/evaluate.h"
#include "solver/training/shapes.h"
#include "tests/support/printers.h"
#include "tests/support/random_races.h"

namespace tsumego {
namespace {

constexpr std::uint64_t most_nodes = 20'000;
/// A certificate costs several times its search. A prime, so that each technique has its turn.
constexpr int tasks_per_certificate = 17;

/// With 9 to 16 empty points. An open one has a gap in its wall, which either side may hold.
Task draw_task(bool is_open, std::mt19937& random) {
  for (;;) {
    Task task = random_enclosure(random);
    if (is_open) {
      Board board = task.start.board;
      const Point gap =
          *std::next(task.safe.begin(), static_cast<int>(random() % task.safe.size()));
      board.set(gap, std::nullopt);
      const Hypothesis hypothesis{task.defender, task.start.targets, task.start.targets};
      task = Frame(board, hypothesis, task.region | PointSet{gap}, task.safe - PointSet{gap})
                 .task(task.start.mover, random() % 2 == 0 ? Fence::attacker : Fence::defender);
    }
    const int empty = (task.region & task.start.board.empty_points()).size();
    if (empty >= 9 && empty <= 16 && !task.start.targets.empty()) return task;
  }
}

Task any_group(std::mt19937& random) { return draw_task(random() % 2 == 0, random); }

/// Two or three chains of a crowded board, with at most three moves between them.
Task any_link(std::mt19937& random) {
  for (;;) {
    Setting setting;
    const Board& board = setting.board = random_brawl(random);
    const std::vector<PointSet> chains = board.stones(Color::black).components();
    PointSet targets;
    for (auto left = 2 + random() % 2; left > 0; --left)
      targets |= chains[random() % chains.size()];
    const Hypothesis link = tactical_hypothesis(board, GoalKind::connect, targets);
    if (link.goal.horizon > 4) continue;
    Task task = first_frame(setting, link, Fit::usual)
                    .task(random() % 2 == 0 ? Color::black : Color::white, Fence::attacker);
    if (!task.winner(task.start)) return task;
  }
}

EngineOptions options_with(Techniques techniques) {
  return {.threads = 1, .memory_bytes = std::size_t{16} << 20U, .techniques = techniques};
}

Bounds bounds_on(Prover& prover) {
  prover.allow_nodes(most_nodes);
  return evaluate(prover, prover.task().start);
}

int rounds(int usual) {
  const char* const asked = std::getenv("TSUMEGO_ROUNDS");
  return asked == nullptr ? usual : std::stoi(asked);
}

TEST(Differential, NoTechniqueChangesAValueAndTheCheckerAgrees) {
  const int tasks = rounds(300);
  Engine with(options_with({}));
  std::deque<Engine> without;
  for (const NamedTechnique& technique : named_techniques) {
    Techniques others;
    others.*technique.on = false;
    without.emplace_back(options_with(others));
  }

  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  int compared = 0;
  int checked = 0;
  for (int round = 0; round < tasks; ++round) {
    const std::size_t off = round % without.size();
    const bool is_link = named_techniques.at(off).on == &Techniques::secure_links;
    const Task task = is_link             ? any_link(random)
                      : random() % 8 == 0 ? random_race(random)
                                          : any_group(random);
    const std::unique_ptr<Prover> prover = with.open(task, Deadline::max());
    const Bounds value = bounds_on(*prover);
    if (!value.exact()) continue;
    // Even a search that is cut short has bounds to contradict.
    const Bounds plain = bounds_on(*without[off].open(task, Deadline::max()));
    ASSERT_TRUE(plain.least <= value.least && value.least <= plain.most)
        << value << " but " << plain << " without " << named_techniques.at(off).name << task;
    compared += plain.exact() ? 1 : 0;
    if (round % tasks_per_certificate != 0) continue;
    prover->allow_nodes(10 * most_nodes);
    try {
      proof::check(certify(*prover, task.start, value.least, {}));
      ++checked;
    } catch (const Unproved& reason) {
      // Only its limits may stop it.
      const std::string why = reason.what();
      ASSERT_TRUE(why.find("time") != std::string::npos) << why << task;
    }
  }
  std::cout << tasks << " tasks, " << compared << " solved both ways, " << checked
            << " certified\n";
  EXPECT_GT(compared, tasks / 2);
  EXPECT_GT(checked, tasks / tasks_per_certificate / 2);
}

/// A wrong leaf seldom changes the value of a whole task, so these are taken from random games.
/// Each that only the rule decides is searched without it, with all threats against the winner.
void expect_leaves_hold(Techniques without_rule, Task (*draw)(std::mt19937&), int games) {
  Engine with(options_with({}));
  Engine without(options_with(without_rule));
  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  int confirmed = 0;
  for (int game = 0; game < games; ++game) {
    const Task task = draw(random);
    const std::unique_ptr<Prover> rule = with.open(task, Deadline::max());
    const std::unique_ptr<Prover> search = without.open(task, Deadline::max());
    Situation situation = task.start;
    for (int played = 0; played < 20 && !task.winner(situation); ++played) {
      const Question hardest =
          situation.mover == task.defender ? Question{-max_threats} : Value::alive().question();
      const std::optional<Decision> leaf = rule->recall(situation, hardest);
      if (leaf && leaf->winner != task.side(situation.mover)) {
        if (search->recall(situation, hardest)) break;
        search->allow_nodes(most_nodes);
        const std::optional<Decision> decision = search->prove(situation, hardest);
        ASSERT_TRUE(!decision || decision->winner == leaf->winner) << task << "at" << situation;
        confirmed += decision ? 1 : 0;
      }
      const std::vector<Move> moves = rule->candidates(situation, hardest);
      if (moves.empty()) break;
      const Move move = moves[random() % std::min<std::size_t>(moves.size(), 1 + random() % 8)];
      situation = task.after(situation, move);
    }
  }
  std::cout << games << " games, " << confirmed << " positions confirmed\n";
  EXPECT_GT(confirmed, games / 50);
}

TEST(Differential, WhatOnlyTheEyeTableCallsDeadIsProvedDeadWithoutIt) {
  expect_leaves_hold({.eye_table = false}, any_group, rounds(1000));
}

TEST(Differential, ACountedRaceIsWonWithoutTheCount) {
  expect_leaves_hold({.race_counts = false}, random_race, rounds(1000) / 4);
}

TEST(Differential, ASecureLinkIsMadeWithoutTheRule) {
  expect_leaves_hold({.secure_links = false}, any_link, rounds(1000) / 4);
}

}  // namespace
}  // namespace tsumego
