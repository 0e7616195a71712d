#include <fmt/format.h>

#include "app/cli/shared_flags.h"
#include "problems/reader.h"
#include "solver/search/searcher.h"
#include "solver/training/workload.h"

namespace tsumego::cli {
namespace {

class Bench : public Verb {
 public:
  Bench() { search_.engine.threads = 1; }

  void declare(Flags& flags) override {
    flags.option("--problems", "FILE", "Search these instead of the built-in positions", path_);
    flags.flag("--techniques", "Also search with each technique switched off", techniques_);
    search_.declare_resources(flags);
  }

  ExitStatus run(Console& console) override {
    const std::vector<Task> tasks =
        path_.empty() ? standard_tasks(standard_count) : tasks_of_file();
    // The first run of a process is slower, which would flatter every later one.
    if (techniques_) measure(tasks, {});
    const Cost all = measure(tasks, {});
    console.print(fmt::format(
        "positions {}\nvectors   {}\nnodes     {}\nseconds   {:.3f}\nunknown   {}\n", tasks.size(),
        vector_targets().front()->name, all.nodes, all.seconds, all.unknown));
    if (techniques_) {
      console.print(
          fmt::format("\n{:<18} {:>8} {:>8} {:>8}\n", "without", "nodes", "time", "unknown"));
      for (const NamedTechnique& technique : named_techniques) {
        Techniques fewer;
        fewer.*technique.on = false;
        const Cost cost = measure(tasks, fewer);
        console.print(fmt::format("{:<18} {:>7.2f}x {:>7.2f}x {:>8}\n", technique.name,
                                  static_cast<double>(cost.nodes) /
                                      static_cast<double>(std::max<std::uint64_t>(all.nodes, 1)),
                                  cost.seconds / all.seconds, cost.unknown));
        console.flush();
      }
    }
    return all.unknown > 0 ? ExitStatus::unknown : ExitStatus::ok;
  }

 private:
  static constexpr int standard_count = 300;

  Cost measure(const std::vector<Task>& tasks, const Techniques& techniques) const {
    EngineOptions options = search_.engine;
    options.problems_at_once = 1;
    options.techniques = techniques;
    Engine engine(options);
    return prove_all(engine, tasks, search_.seconds);
  }

  std::vector<Task> tasks_of_file() const {
    std::vector<Task> tasks;
    for (const Problem& problem : read_problems(path_)) {
      if (const std::optional<Task> task = first_task(search_.request(problem)))
        tasks.push_back(*task);
    }
    return tasks;
  }

  SearchFlags search_;
  std::string path_;
  bool techniques_ = false;
};

}  // namespace

std::unique_ptr<Verb> make_bench() { return std::make_unique<Bench>(); }

}  // namespace tsumego::cli
