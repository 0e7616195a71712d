#include "app/run/proof_output.h"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "problems/text.h"
#include "proof/format.h"
#include "solver/solve.h"

namespace tsumego {
namespace {

/// Playing a proof out takes about this many times as long as finding it.
constexpr double time_factor = 10;

bool is_same_path(const std::string& one, const std::string& other) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const fs::path real = fs::weakly_canonical(fs::absolute(one, ignored), ignored);
  return !real.empty() && real == fs::weakly_canonical(fs::absolute(other, ignored), ignored);
}

}  // namespace

void ProofOutput::open(const std::vector<std::string>& inputs, const std::string& other_output,
                       EngineOptions& engine) {
  if (!options.path && options.nodes) throw CommandError("--proof-nodes needs --proof FILE");
  if (!options.path && options.seconds) throw CommandError("--proof-time needs --proof FILE");
  if (!options.path) return;
  if (is_same_path(*options.path, other_output)) {
    throw CommandError(printable(*options.path) + ": --proof needs a file of its own");
  }
  file_.emplace(*options.path, inputs, "--proof");
  bytes_ = engine.spare_bytes = engine.memory_bytes / 8 * 5;
}

/// Each thread has room for a small proof, and they take turns at large ones.
proof::Certificate ProofOutput::build(Engine& engine, const Solution& solution, double seconds) {
  const int wanted = options.nodes.value_or(ProofLimits().nodes);
  const auto within = [&](std::size_t bytes) {
    const int affordable = solution.task ? nodes_within(bytes, *solution.task) : wanted;
    try {
      return certify(engine, solution, seconds, std::min(wanted, affordable));
    } catch (const TooLarge&) {
      if (affordable >= wanted) throw;
      throw TooLarge("it needs more --memory");
    }
  };
  if (engine.threads() == 1) return within(bytes_);
  try {
    return within(bytes_ / 4 / engine.threads());
  } catch (const TooLarge&) {
    const std::lock_guard lock(building_large_one_);
    return within(bytes_ / 4 * 3);
  }
}

std::function<void()> ProofOutput::prove(Engine& engine, const Problem& problem,
                                         const Solution& solution, double seconds,
                                         Console& console) {
  if (!file_) return [] {};
  const std::string name = printable(problem.title());
  try {
    proof::Certificate certificate =
        build(engine, solution, options.seconds.value_or(time_factor * seconds));
    certificate.name = name;
    std::string record = proof::record_text(certificate);
    if (record.size() > proof::most_record_bytes) {
      throw Unproved(fmt::format("it needs more than {} MiB", proof::most_record_bytes >> 20U));
    }
    return [this, record = std::move(record)] { write(record, true); };
  } catch (const Unproved& error) {
    const std::string reason = engine.interrupted() ? "the run was interrupted" : error.what();
    return [this, &console, record = proof::record_text(proof::Gap{name, reason}),
            warning = problem.place.describe("no proof: " + reason)] {
      console.warn(warning);
      write(record, false);
    };
  }
}

void ProofOutput::add(const Failure& failure) {
  if (!file_) return;
  const std::string name = fmt::format("{} #{}", failure.place.file, failure.place.index);
  write(proof::record_text(proof::Gap{printable(name), printable(failure.message)}), false);
}

void ProofOutput::write(const std::string& record, bool is_proof) {
  if (records_++ == 0) file_->write(proof::heading_text());
  file_->write(record);
  if (is_proof) ++proofs_;
}

ExitStatus ProofOutput::finish(bool interrupted, Console& console) {
  if (!file_) return ExitStatus::ok;
  if (proofs_ == 0) {
    console.warn(printable(*options.path) + " was not written, as there is no proof to put in it.");
    return ExitStatus::unknown;
  }
  file_->write(proof::closing_text(records_));
  file_->commit(interrupted, "proofs", console);
  return proofs_ == records_ ? ExitStatus::ok : ExitStatus::unknown;
}

}  // namespace tsumego
