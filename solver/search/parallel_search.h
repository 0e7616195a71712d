#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <mutex>

#include "solver/prover.h"
#include "solver/search/searcher.h"

namespace tsumego {

struct SearchOptions {
  const VectorTarget* target = vector_targets().front();
  const Network* network = &built_in_network();
  const Network* tactics = &built_in_tactics();
  SecondOpinion second_opinion = nullptr;
  Techniques techniques;
  Deadline deadline;
  std::function<bool()> interrupted;
  /// Called when the task has turned out hard enough for more threads, and after `call_again`.
  std::function<void()> call_for_help;
  Symmetry view;
  /// If set, it stays alone and within this much of the table until `welcome_help`.
  std::optional<std::size_t> bytes_alone;
};

/// The search of one task: an owner who asks the questions, and any threads that come to help.
///
/// A question is searched in rounds. Between two rounds the owner is alone, and may grow the table.
class ParallelSearch : public Prover {
 public:
  /// Clears the table.
  ParallelSearch(const Task& task, Table& table, Pages& scratch, SearchOptions options);
  ~ParallelSearch() override = default;

  const Task& task() const override { return task_; }
  std::optional<Decision> prove(const Situation& situation, Question question) override;
  std::optional<Decision> recall(const Situation& situation, Question question) override;
  void adopt(const Situation& situation, Question question, Point move) override {
    searcher_.adopt(situation, question, move);
  }
  std::vector<Move> candidates(const Situation& situation, Question question) override {
    return searcher_.candidates(situation, question);
  }
  PointSet zone(const Situation& situation, Question question) override {
    return searcher_.zone(situation, question);
  }
  std::uint64_t nodes() const override { return nodes_.load(std::memory_order_relaxed); }
  void allow_nodes(std::uint64_t more) override;
  void allow_until(const Deadline& deadline) override { options_.deadline = deadline; }
  void welcome_help() override;

  float work_on(const Situation& situation, Question question) {
    return searcher_.work_on(situation, question);
  }
  std::vector<Move> describe(const Situation& situation, Question question, Graph& graph) {
    return searcher_.describe(situation, question, graph);
  }

  /// Searches along with the owner until `dismiss`, or until the owner has long asked nothing and
  /// `is_wanted_elsewhere`. False if the owner seems to have put the task aside. This and the next
  /// two are the only methods for other threads.
  bool help(Pages& scratch, const std::function<bool()>& is_wanted_elsewhere);
  /// Has the owner call for help when it next searches.
  void call_again() { has_called_ = false; }
  bool is_searching() const { return searching_.load(std::memory_order_relaxed); }
  /// Makes `help` return. The search must outlive those calls.
  void dismiss() { dismissed_.store(true, std::memory_order_release); }

 private:
  class RoundMonitor;

  std::optional<Decision> answer(const Situation& situation, Question question, bool search);
  std::optional<Decision> search(const Situation& situation, Question question);
  std::optional<Decision> search_together(const Situation& situation, Question question);
  bool out_of_budget() const;

  Task task_;
  SearchOptions options_;
  SearchContext context_;
  Searcher& searcher_;
  std::uint64_t node_limit_ = std::numeric_limits<std::uint64_t>::max();

  alignas(64) std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<std::size_t> places_ = 0;
  std::atomic<int> helpers_ = 0;
  std::atomic<bool> has_called_ = false;
  std::atomic<bool> dismissed_ = false;
  std::atomic<bool> searching_ = false;
  std::atomic<bool> round_open_ = false;
  /// The helpers in the present round.
  std::atomic<int> inside_ = 0;

  std::mutex round_mutex_;
  const Situation* round_situation_ = nullptr;
  Question round_question_;
  std::optional<Decision> round_decision_;
};

}  // namespace tsumego
