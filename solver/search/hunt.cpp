#include "solver/search/hunt.h"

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

class Hunt::RoundMonitor final : public Monitor {
 public:
  RoundMonitor(Hunt& hunt, bool owner) : hunt_(hunt), owner_(owner) {}

  bool progress(std::uint32_t nodes, std::uint32_t places) override {
    const std::uint64_t total = hunt_.nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes;
    const std::size_t taken = hunt_.places_.fetch_add(places, std::memory_order_relaxed) + places;
    const bool shared = hunt_.context_.shared;
    if (shared && !hunt_.round_open_.load(std::memory_order_relaxed)) return false;
    if (!owner_) return true;
    hunt_.options_.deadline.count(nodes);
    if (total >= nodes_before_help && hunt_.options_.call_for_help && !hunt_.options_.bytes_alone &&
        !hunt_.has_called_.load(std::memory_order_relaxed)) {
      hunt_.has_called_ = true;
      hunt_.options_.call_for_help();
    }
    const bool help_waits = !shared && hunt_.helpers_.load(std::memory_order_relaxed) > 0;
    return !help_waits && !hunt_.context_.table.crowded(taken) && !hunt_.out_of_budget();
  }

 private:
  Hunt& hunt_;
  bool owner_;
};

Hunt::Hunt(const Task& task, Table& table, Pages& scratch, HuntOptions options)
    : task_(with_goal(task)),
      options_(std::move(options)),
      context_{task_,
               table,
               *(task.goal.is_tactical() ? options_.tactics : options_.network),
               options_.techniques,
               options_.view,
               task.goal.is_tactical() ? nullptr : options_.second_opinion},
      searcher_(options_.target->start(context_, scratch)) {
  table.clear();
  if (options_.bytes_alone) table.limit_to(*options_.bytes_alone);
}

void Hunt::welcome_help() {
  options_.bytes_alone.reset();
  context_.table.limit_to(std::numeric_limits<std::size_t>::max());
}

void Hunt::allow_nodes(std::uint64_t more) {
  node_limit_ = nodes() + std::min(more, std::numeric_limits<std::uint64_t>::max() - nodes());
}

bool Hunt::out_of_budget() const {
  return nodes() >= node_limit_ || options_.deadline.has_passed() ||
         (options_.interrupted && options_.interrupted());
}

std::optional<Verdict> Hunt::prove(const Situation& situation, Question question) {
  return answer(situation, question, true);
}

std::optional<Verdict> Hunt::recall(const Situation& situation, Question question) {
  return answer(situation, question, false);
}

std::optional<Verdict> Hunt::answer(const Situation& situation, Question question,
                                    bool may_search) {
  const auto ask = [&](const Situation& asked, Question about) {
    return may_search ? search(asked, about) : searcher_.recall(asked, about);
  };
  std::optional<Verdict> verdict = ask(situation, question);
  // A proof against more threats may start by waiting, but here a pass would end the game.
  const bool pass_ends = situation.after_quiet_pass && question.threats >= 0;
  if (verdict && pass_ends && verdict->move == Move::pass()) verdict->move.reset();
  const bool needs_threats =
      verdict && verdict->winner == Side::defender && verdict->bounds.least < Value::surviving(0);
  if (!situation.after_quiet_pass || !needs_threats) return verdict;

  // The search knows no quiet pass. Here the attacker may also pass, and so take the threats away.
  const std::optional<Verdict> without = ask(task_.after(situation, Move::pass()), Question{});
  if (!without) return std::nullopt;
  if (without->winner == Side::defender) return verdict;
  return Verdict{Side::attacker, {Value::dead(), Value::dead()}, Move::pass(), without->size + 1};
}

std::optional<Verdict> Hunt::search(const Situation& situation, Question question) {
  if (std::optional<Verdict> known = searcher_.recall(situation, question)) return known;
  std::optional<Verdict> verdict;
  searching_.store(true, std::memory_order_relaxed);
  while (!verdict && !out_of_budget()) {
    if (context_.table.crowded(places_)) context_.table.grow();
    RoundMonitor monitor(*this, true);
    verdict = helpers_ > 0 ? search_together(situation, question)
                           : searcher_.search(situation, question, monitor);
  }
  searching_.store(false, std::memory_order_relaxed);
  return verdict;
}

std::optional<Verdict> Hunt::search_together(const Situation& situation, Question question) {
  context_.shared = true;
  context_.table.set_shared(true);
  {
    const std::lock_guard lock(round_mutex_);
    round_situation_ = &situation;
    round_question_ = question;
    round_verdict_.reset();
    round_open_ = true;
  }
  RoundMonitor monitor(*this, true);
  const std::optional<Verdict> verdict = searcher_.search(situation, question, monitor);
  {
    const std::lock_guard lock(round_mutex_);
    round_open_ = false;
  }
  while (inside_ > 0) std::this_thread::yield();
  context_.table.set_shared(false);
  context_.shared = false;
  return verdict ? verdict : round_verdict_;
}

bool Hunt::help(Pages& scratch, const std::function<bool()>& is_wanted_elsewhere) {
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
    const std::optional<Verdict> verdict =
        searcher.search(*round_situation_, round_question_, monitor);
    lock.lock();
    if (verdict) {
      round_verdict_ = verdict;
      round_open_ = false;
    }
    --inside_;
    idle_since = Clock::now();
  }
  --helpers_;
  return is_in_use;
}

}  // namespace tsumego
