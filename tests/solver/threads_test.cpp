// Plain threads drive the shared table and search here, so that the thread sanitizer can judge
// them. It reports false races inside Debian's oneTBB.

#include <gtest/gtest.h>

#include <deque>
#include <thread>

#include "solver/evaluate.h"
#include "solver/search/parallel_search.h"
#include "solver/training/workload.h"

namespace tsumego {
namespace {

TEST(Threads, NeverReadATornEntry) {
  Table table(1 << 10);
  table.set_shared(true);
  std::atomic<int> hits = 0;
  std::vector<std::jthread> threads;
  for (std::uint64_t thread = 0; thread < 3; ++thread) {
    threads.emplace_back([&, thread] {
      for (std::uint64_t i = 0; i < 20'000; ++i) {
        const Key key{1 + i % 50, static_cast<std::uint32_t>(i % 50 * 85'000'000)};
        Table::Entry entry{};
        if (table.find(key, {}, entry) == Table::Found::proof) {
          ASSERT_EQ(entry.zone[0] - entry.zone[1], key.check);
          ++hits;
        }
        table.store(key, Proof::outright(Side::attacker), {key.check + i * thread, i * thread});
      }
    });
  }
  threads.clear();
  EXPECT_GT(hits, 0);
}

TEST(Threads, HelpersKeepTheValue) {
  for (const std::size_t table_bytes : {std::size_t{1} << 15U, std::size_t{1} << 24U}) {
    Table table(table_bytes);
    std::deque<Pages> scratch;
    for (int i = 0; i < 3; ++i) scratch.emplace_back(Searcher::least_scratch_bytes);
    int helped = 0;
    for (const Task& task : standard_tasks(150)) {
      ParallelSearch alone(task, table, scratch[0], {});
      alone.allow_nodes(20'000);
      const Bounds value = evaluate(alone, task.start);
      if (!value.exact()) continue;

      std::vector<std::jthread> helpers;
      std::optional<ParallelSearch> parallel;
      SearchOptions options;
      options.call_for_help = [&] {
        for (const int i : {1, 2})
          helpers.emplace_back([&, i] { parallel->help(scratch[i], [] { return false; }); });
        ++helped;
      };
      parallel.emplace(task, table, scratch[0], options);
      EXPECT_EQ(evaluate(*parallel, task.start), value);
      parallel->dismiss();
      helpers.clear();
    }
    EXPECT_GT(helped, 2);
  }
}

TEST(Threads, AHelperLeavesAnIdleHuntOnlyWhenItIsWantedElsewhere) {
  Table table(1 << 15);
  Pages owners(Searcher::least_scratch_bytes);
  Pages helpers(Searcher::least_scratch_bytes);
  ParallelSearch parallel(standard_tasks(1).front(), table, owners, {});
  int asked = 0;
  parallel.help(helpers, [&] { return ++asked == 3; });
  EXPECT_EQ(asked, 3);
}

}  // namespace
}  // namespace tsumego
