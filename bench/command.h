#pragma once

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <string>
#include <vector>

namespace tsumego {

/// Runs the command in a process of its own, so that its peak memory can be told.
inline void run_command(benchmark::State& state, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "tsumego");
  std::vector<char*> words(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) words[i] = arguments[i].data();
  for ([[maybe_unused]] auto iteration : state) {
    const pid_t child = fork();
    if (child == 0) {
      dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
      execv(TSUMEGO_PROGRAM, words.data());
      std::_Exit(EXIT_FAILURE);
    }
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) != child || status != 0)
      return state.SkipWithError("the command failed");
    state.counters["peak_MiB"] = static_cast<double>(usage.ru_maxrss) / 1024;
  }
}

}  // namespace tsumego
