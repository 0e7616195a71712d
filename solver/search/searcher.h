#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "board/symmetry.h"
#include "solver/prover.h"
#include "solver/search/cursor.h"
#include "solver/search/network/network.h"
#include "solver/search/noticeboard.h"
#include "solver/search/pages.h"
#include "solver/search/second_opinion.h"
#include "solver/search/table.h"
#include "solver/search/techniques.h"

namespace tsumego {

/// What the threads that search one task have in common.
struct SearchContext {
  const Task& task;
  Table& table;
  const Network& network;
  Techniques techniques;
  Symmetry view{};
  SecondOpinion second_opinion = nullptr;
  /// Set while more than one thread searches.
  bool shared = false;
  /// How many threads are below each move, by a hash of the move and its position.
  std::array<std::atomic<std::uint8_t>, 4096> busy{};
  Noticeboard proofs{};
};

/// Hears from a running search every few nodes.
class Monitor {
 public:
  /// Takes the nodes and the table places used since the last call. False stops the search.
  virtual bool progress(std::uint32_t nodes, std::uint32_t places) = 0;

 protected:
  ~Monitor() = default;
};

/// One thread's search of one task, on one instruction set. It ignores `after_quiet_pass`.
class Searcher {
 public:
  /// It lives in memory that it doesn't own, and has nothing to release. Its caches take all of
  /// that beyond `own_bytes`.
  static constexpr std::size_t own_bytes = std::size_t{5} << 20U;
  static constexpr std::size_t least_scratch_bytes = own_bytes + (std::size_t{4} << 20U);

  /// Empty if the monitor stopped it. The same call then takes the search up again.
  virtual std::optional<Decision> search(const Situation& situation, Question question,
                                         Monitor& monitor) = 0;
  virtual std::optional<Decision> recall(const Situation& situation, Question question) = 0;
  virtual void adopt(const Situation& situation, Question question, Point move) = 0;
  virtual std::vector<Move> candidates(const Situation& situation, Question question) = 0;
  virtual PointSet zone(const Situation& situation, Question question) = 0;
  /// The nodes that have gone into a question that is still open, as far as the table knows.
  virtual float work_on(const Situation& situation, Question question) = 0;
  /// Fills the network's input, and returns the move of each cell from the pass on.
  virtual std::vector<Move> describe(const Situation& situation, Question question,
                                     Graph& graph) = 0;

 protected:
  ~Searcher() = default;
};

/// The search and the numeric kernels as compiled for one instruction set.
struct VectorTarget {
  std::string_view name;
  Searcher& (*start)(SearchContext& context, Pages& scratch);
  /// Plays legal moves from the task's start on the search board. For tests and benchmarks.
  std::optional<Situation> (*replay)(const Task& task, std::span<const Move> moves, int repeats);
  std::unique_ptr<BoardCursor> (*cursor)(const Task& task, Symmetry view);
  void (*infer)(const Network& network, const Graph& graph, Opinion& opinion);
};

/// What every target falls back on, for a region that its registers can't hold.
Searcher& start_wide(SearchContext& context, Pages& scratch);
std::optional<Situation> replay_wide(const Task& task, std::span<const Move> moves, int repeats);

/// Those that this machine can run, the widest first. The last uses no vector instructions.
std::vector<const VectorTarget*> vector_targets();

}  // namespace tsumego
