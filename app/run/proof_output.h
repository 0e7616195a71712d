#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <mutex>
#include "app/run/console.h"
#include "app/run/exit_status.h"
#include "app/run/output_file.h"
#include "problems/reader.h"
#include "solver/certificate/certify.h"
#include "solver/engine.h"

namespace tsumego {

struct ProofOptions {
  std::optional<std::string> path;
  std::optional<int> nodes;
  std::optional<double> seconds;
};

/// `solve --proof`: one file with a record for each problem, in input order. Without that flag,
/// none of this does anything.
class ProofOutput {
 public:
  ProofOptions options;

  /// `other_output` is a path that this one must not share. It takes its memory from the engine's.
  /// Throws CommandError.
  void open(const std::vector<std::string>& inputs, const std::string& other_output,
            EngineOptions& engine);

  /// Builds the proof, on any thread. The result writes it, and is called like a batch's report.
  /// `seconds` is the limit that the search had.
  std::function<void()> prove(Engine& engine, const Problem& problem, const Solution& solution,
                              double seconds, Console& console);
  void add(const Failure& failure);
  /// Makes the file appear, if it holds a proof. Returns `unknown` if a problem has none.
  ExitStatus finish(bool interrupted, Console& console);

 private:
  proof::Certificate build(Engine& engine, const Solution& solution, double seconds);
  void write(const std::string& record, bool is_proof);

  std::optional<OutputFile> file_;
  std::size_t bytes_ = 0;
  std::mutex building_large_one_;
  std::size_t records_ = 0;
  std::size_t proofs_ = 0;
};

}  // namespace tsumego
