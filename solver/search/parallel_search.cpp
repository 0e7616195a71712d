#include "solver/search/parallel_search.h"

#include <algorithm>
#include <thread>
#include <utility>

namespace tsumego {
namespace {

/// About a millisecond of search. An easier task is over before another thread has woken up.
constexpr std::uint64_t nodes_before_help = 1500;
/// A helper that leaves loses its caches, so it sits out a short pause.
constexpr std::chrono::microseconds longest_pause{500};
/// A prover may be kept open while its user thinks, and waiting helpers keep their cores busy.
constexpr std::chrono::milliseconds longest_wait{100};

/// Targets of both colours make a race, whoever has built the task.
Task with_goal(Task task) {
  if (task.start.targets.intersects(task.start.board.stones(opponent(task.defender))))
    task.goal.kind = GoalKind::race;
  return task;
}

}  // namespace

class ParallelSearch::RoundMonitor final : public Monitor {
 public:
  RoundMonitor(ParallelSearch& parallel, bool owner) : whole_(parallel), owner_(owner) {}

  bool progress(std::uint32_t nodes, std::uint32_t places) override {
    const std::uint64_t total = whole_.nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes;
    const std::size_t taken = whole_.places_.fetch_add(places, std::memory_order_relaxed) + places;
    const bool shared = whole_.context_.shared;
    if (shared && !whole_.round_open_.load(std::memory_order_relaxed)) return false;
    if (!owner_) return true;
    whole_.options_.deadline.count(nodes);
    if (total >= nodes_before_help && whole_.options_.call_for_help &&
        !whole_.options_.bytes_alone && !whole_.has_called_.load(std::memory_order_relaxed)) {
      whole_.has_called_ = true;
      whole_.options_.call_for_help();
    }
    const bool help_waits = !shared && whole_.helpers_.load(std::memory_order_relaxed) > 0;
    return !help_waits && !whole_.context_.table.crowded(taken) && !whole_.out_of_budget();
  }

 private:
  ParallelSearch& whole_;
  bool owner_;
};

ParallelSearch::ParallelSearch(const Task& task, Table& table, Pages& scratch,
                               SearchOptions options)
    : task_(with_goal(task)),
      options_(std::move(options)),
      context_{task_,
               table,
               *(task.goal.is_tactical() ? options_.tactics : options_.network),
               options_.techniques,
               options_.view,
               options_.second_opinion},
      searcher_(options_.target->start(context_, scratch)) {
  table.clear();
  if (options_.bytes_alone) table.limit_to(*options_.bytes_alone);
}

void ParallelSearch::welcome_help() {
  options_.bytes_alone.reset();
  context_.table.limit_to(std::numeric_limits<std::size_t>::max());
}

void ParallelSearch::allow_nodes(std::uint64_t more) {
  node_limit_ = nodes() + std::min(more, std::numeric_limits<std::uint64_t>::max() - nodes());
}

bool ParallelSearch::out_of_budget() const {
  return nodes() >= node_limit_ || options_.deadline.has_passed() ||
         (options_.interrupted && options_.interrupted());
}

std::optional<Decision> ParallelSearch::prove(const Situation& situation, Question question) {
  return answer(situation, question, true);
}

std::optional<Decision> ParallelSearch::recall(const Situation& situation, Question question) {
  return answer(situation, question, false);
}

std::optional<Decision> ParallelSearch::answer(const Situation& situation, Question question,
                                               bool may_search) {
  const auto ask = [&](const Situation& asked, Question about) {
    return may_search ? search(asked, about) : searcher_.recall(asked, about);
  };
  std::optional<Decision> decision = ask(situation, question);
  // A proof against more threats may start by waiting, but here a pass would end the game.
  const bool pass_ends = situation.after_quiet_pass && question.threats >= 0;
  if (decision && pass_ends && decision->move == Move::pass()) decision->move.reset();
  const bool needs_threats = decision && decision->winner == Side::defender &&
                             decision->bounds.least < Value::surviving(0);
  if (!situation.after_quiet_pass || !needs_threats) return decision;

  // The search knows no quiet pass. Here the attacker may also pass, and so take the threats away.
  const std::optional<Decision> without = ask(task_.after(situation, Move::pass()), Question{});
  if (!without) return std::nullopt;
  if (without->winner == Side::defender) return decision;
  return Decision{Side::attacker, {Value::dead(), Value::dead()}, Move::pass(), without->size + 1};
}

std::optional<Decision> ParallelSearch::search(const Situation& situation, Question question) {
  if (std::optional<Decision> known = searcher_.recall(situation, question)) return known;
  std::optional<Decision> decision;
  searching_.store(true, std::memory_order_relaxed);
  while (!decision && !out_of_budget()) {
    if (context_.table.crowded(places_)) context_.table.grow();
    RoundMonitor monitor(*this, true);
    decision = helpers_ > 0 ? search_together(situation, question)
                            : searcher_.search(situation, question, monitor);
  }
  searching_.store(false, std::memory_order_relaxed);
  return decision;
}

std::optional<Decision> ParallelSearch::search_together(const Situation& situation,
                                                        Question question) {
  context_.shared = true;
  context_.table.set_shared(true);
  {
    const std::lock_guard lock(round_mutex_);
    round_situation_ = &situation;
    round_question_ = question;
    round_decision_.reset();
    round_open_ = true;
  }
  RoundMonitor monitor(*this, true);
  const std::optional<Decision> decision = searcher_.search(situation, question, monitor);
  {
    const std::lock_guard lock(round_mutex_);
    round_open_ = false;
  }
  while (inside_ > 0) std::this_thread::yield();
  context_.table.set_shared(false);
  context_.shared = false;
  return decision ? decision : round_decision_;
}

bool ParallelSearch::help(Pages& scratch, const std::function<bool()>& is_wanted_elsewhere) {
  using Clock = std::chrono::steady_clock;
  Searcher& searcher = options_.target->start(context_, scratch);
  RoundMonitor monitor(*this, false);
  ++helpers_;
  Clock::time_point idle_since = Clock::now();
  Clock::time_point last_look = idle_since;
  bool is_in_use = true;
  // Rounds follow each other within microseconds, so a helper doesn't go to sleep between them.
  for (; !dismissed_.load(std::memory_order_acquire); std::this_thread::yield()) {
    if (!round_open_) {
      const Clock::time_point now = Clock::now();
      if (is_searching() || now < std::max(idle_since, last_look) + longest_pause) continue;
      is_in_use = now < idle_since + longest_wait;
      if (!is_in_use || is_wanted_elsewhere()) break;
      last_look = now;
      continue;
    }
    std::unique_lock lock(round_mutex_);
    if (!round_open_) continue;
    ++inside_;
    lock.unlock();
    const std::optional<Decision> decision =
        searcher.search(*round_situation_, round_question_, monitor);
    lock.lock();
    if (decision) {
      round_decision_ = decision;
      round_open_ = false;
    }
    --inside_;
    idle_since = Clock::now();
  }
  --helpers_;
  return is_in_use;
}

}  // namespace tsumego
