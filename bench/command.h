#pragma once

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

namespace tsumego {

/// So many copies of the standard shapes, so that the work grows just as their number.
inline void write_examples(const std::string& path, std::int64_t copies) {
  std::ofstream file(path);
  for (std::int64_t copy = 0; copy < copies; ++copy) {
    for (const auto& shape :
         std::filesystem::directory_iterator(TSUMEGO_SOURCE_DIR "/problems/examples")) {
      if (shape.path().extension() == ".sgf") file << std::ifstream(shape.path()).rdbuf();
    }
  }
}

/// Runs the command in a process of its own, and gives its peak memory in MiB. Empty if it fails.
inline std::optional<double> run_once(std::vector<std::string> arguments,
                                      const std::string& input = "/dev/null") {
  arguments.insert(arguments.begin(), "tsumego");
  std::vector<char*> words(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) words[i] = arguments[i].data();
  const pid_t child = fork();
  if (child == 0) {
    dup2(open(input.c_str(), O_RDONLY), STDIN_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    execv(TSUMEGO_PROGRAM, words.data());
    std::_Exit(EXIT_FAILURE);
  }
  int status = 0;
  rusage usage{};
  if (wait4(child, &status, 0, &usage) != child || status != 0) return std::nullopt;
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

inline void run_command(benchmark::State& state, const std::vector<std::string>& arguments,
                        const std::string& input = "/dev/null") {
  for ([[maybe_unused]] auto iteration : state) {
    const std::optional<double> peak = run_once(arguments, input);
    if (!peak) return state.SkipWithError("the command failed");
    state.counters["peak_MiB"] = *peak;
  }
}

}  // namespace tsumego
