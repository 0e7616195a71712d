#include "solver/training/sampling.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <memory>

#include "solver/evaluate.h"
#include "solver/reader/network.h"

namespace tsumego {
namespace {

/// A task gets one of these at first. The walks then follow that search, however far it has got.
constexpr std::array<std::uint64_t, 4> nodes_for_value{2000, 10'000, 40'000, 150'000};
/// From this much work on, a search that has proved nothing still shows which moves it prefers.
constexpr float telling_work = 1000;
/// Each task has its own limit for one position, as large proofs are dear but matter most.
constexpr std::array<double, 4> nodes_for_stop{500, 1000, 2000, 5000};
constexpr double stops_for_task = 40;
/// In the limit for a position. The search has tried the rivals of a larger proof itself.
constexpr double most_size_for_rivals = 8;
constexpr std::size_t favourites = 3;
constexpr std::size_t near_favourites = 5;
constexpr int longest_walk = 40;
constexpr int most_walks = 500;
/// How often a walk follows another move than the winner's own, for each such move.
constexpr double mistake_share = 0.3;
/// A move whose proof is half as large is to be chosen 2 to this power times as often.
constexpr double choosiness = 2;

struct SampledMove {
  Move move;
  Question question;
  std::optional<Decision> decision;
  bool searched = false;
};

struct WeightedMove {
  Move move;
  Question question;
  double weight;
};

/// A position that the walks have met.
struct Stop {
  Situation situation;
  Question question;
  bool labelled = false;
  std::vector<WeightedMove> branches;
  std::map<std::size_t, std::unique_ptr<Stop>> next;
};

std::uint8_t size_label(double size) {
  return static_cast<std::uint8_t>(std::min(255.0, Sample::size_steps_per_bit * std::log2(size)));
}

float weight_of(double size) { return static_cast<float>(std::cbrt(std::min(size, 8000.0)) / 3); }

class Walker {
 public:
  Walker(ParallelSearch& parallel, double most_nodes, std::mt19937& random)
      : whole_(parallel), task_(parallel.task()), most_nodes_(most_nodes), random_(random) {}

  void walk(Stop& root) {
    Stop* stop = &root;
    for (int length = 0; length < longest_walk; ++length) {
      if (!stop->labelled && is_stuck()) return;
      if (!stop->labelled) label(*stop);
      if (stop->branches.empty()) return;
      std::vector<double> weights;
      for (const WeightedMove& branch : stop->branches) weights.push_back(branch.weight);
      const auto pick =
          std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random_);
      std::unique_ptr<Stop>& next = stop->next[pick];
      if (!next) {
        const WeightedMove& branch = stop->branches[pick];
        next = std::make_unique<Stop>(
            Stop{after(stop->situation, branch.move), branch.question, false, {}, {}});
      }
      stop = next.get();
    }
  }

  /// On the open board, what follows a hard position is mostly hard too.
  bool is_stuck() const { return task_.goal.is_tactical() && unproved_ > samples.size() / 32; }

  std::vector<Sample> samples;

 private:
  /// The search's own game, in which a quiet pass costs the threats at once.
  Situation after(const Situation& situation, Move move) const {
    Situation next = task_.after(situation, move);
    next.after_quiet_pass = false;
    return next;
  }

  Question question_after(const Stop& stop, Move move) const {
    const std::optional<Point> ban = stop.situation.board.ko_point();
    return tsumego::question_after(task_.side(stop.situation.mover), ban.has_value(), stop.question,
                                   move.is_pass(), ban && move == *ban);
  }

  std::optional<Decision> prove(const Situation& situation, Question question, double nodes) {
    whole_.allow_nodes(static_cast<std::uint64_t>(nodes));
    return whole_.prove(situation, question);
  }

  double most_for_rival() const { return task_.goal.is_tactical() ? 150 : 2 * most_nodes_; }

  /// Those that have a cell.
  std::vector<Move> candidates(const Stop& stop, const std::vector<Move>& cells) {
    std::vector<Move> moves = whole_.candidates(stop.situation, stop.question);
    std::erase_if(moves, [&](Move move) { return std::ranges::find(cells, move) == cells.end(); });
    return moves;
  }

  std::vector<SampledMove> try_moves(const Stop& stop, const Decision& decision,
                                     std::vector<Move> moves) {
    const Side mover = task_.side(stop.situation.mover);
    if (pass_matters(mover, stop.situation.board.ko_point().has_value(), stop.question)) {
      moves.push_back(Move::pass());
    }
    // Proving every move would cost far more. So only the favourites and one other get the chance
    // to show a smaller proof than the known one.
    const std::size_t others = random_() % 3 == 0 ? moves.size() : near_favourites;
    const std::size_t outsider = favourites + random_() % std::max<std::size_t>(others, 1);
    double least = decision.size;
    std::vector<SampledMove> trials;
    for (std::size_t rank = 0; rank < moves.size(); ++rank) {
      const Situation next = after(stop.situation, moves[rank]);
      const Question question = question_after(stop, moves[rank]);
      const bool rival = decision.winner == mover && decision.size > 2 &&
                         decision.size < most_size_for_rivals * most_nodes_ &&
                         (rank < favourites || rank == outsider || moves[rank] == decision.move);
      const std::optional<Decision> result =
          rival ? prove(next, question, std::min(least, most_for_rival()))
                : whole_.recall(next, question);
      if (result && result->winner == mover) least = std::min(least, result->size);
      trials.push_back({moves[rank], question, result, rival});
    }
    return trials;
  }

  /// The reader tells who wins, and the work that each move has had tells which is easiest to
  /// prove: the search stays longest where the proof numbers grow slowest.
  void label_hard(Stop& stop, const std::vector<Move>& cells, std::vector<Move> moves) {
    Impression seen{};
    glance_at(graph_, seen);
    const Side mover = task_.side(stop.situation.mover);
    if (pass_matters(mover, stop.situation.board.ko_point().has_value(), stop.question))
      moves.push_back(Move::pass());
    const float all = whole_.work_on(stop.situation, stop.question);
    Sample sample(graph_, chance_of(seen.odds));
    sample.weight = weight_of(all);
    std::vector<std::pair<Sample::MoveLabel*, double>> deserved;
    for (const Move move : moves) {
      const auto cell = Graph::pass_cell + (std::ranges::find(cells, move) - cells.begin());
      const Situation next = after(stop.situation, move);
      const Question question = question_after(stop, move);
      const std::optional<Decision> known = whole_.recall(next, question);
      // The search has yet to come back to it.
      if (known && known->winner == mover) return;
      const double work = known ? known->size / 8 : whole_.work_on(next, question);
      if (work > 1) stop.branches.push_back({move, question, std::pow(work, 0.7)});
      Sample::MoveLabel& label = sample.labels[cell];
      if (known) {
        label = {Sample::MoveResult::loses, size_label(known->size)};
        continue;
      }
      const float chance = chance_of(seen.cells[cell].odds);
      label = {work > 0 ? Sample::MoveResult::costly : Sample::MoveResult::guessed,
               size_label(1 + 2 * work), 0, static_cast<std::uint8_t>(255 * chance)};
      // Where all moves are to be refuted, the zones decide their order.
      if (seen.odds > 0) deserved.emplace_back(&label, std::pow(work / all, choosiness) * chance);
    }
    double most = 1e-9;
    for (const auto& [label, share] : deserved) most = std::max(most, share);
    for (const auto& [label, share] : deserved)
      label->share = static_cast<std::uint8_t>(255 * share / most);
    samples.push_back(std::move(sample));
  }

  void label(Stop& stop) {
    stop.labelled = true;
    const bool is_hard = !task_.goal.is_tactical() &&
                         whole_.work_on(stop.situation, stop.question) > most_nodes_ + telling_work;
    const std::optional<Decision> decision =
        prove(stop.situation, stop.question, is_hard ? 0 : most_nodes_);
    // Most positions are nearly decided, and a few of those are enough.
    if (decision && decision->size <= static_cast<double>(1 + random_() % 12)) return;
    const Side mover = task_.side(stop.situation.mover);
    const std::vector<Move> cells = whole_.describe(stop.situation, stop.question, graph_);
    const std::vector<Move> moves = candidates(stop, cells);
    if (!decision && !task_.goal.is_tactical() &&
        whole_.work_on(stop.situation, stop.question) > telling_work)
      return label_hard(stop, cells, moves);
    if (!decision) {
      ++unproved_;
      // Too hard to learn from yet, but what follows may not be.
      for (std::size_t rank = 0; rank < moves.size(); ++rank) {
        stop.branches.push_back(
            {moves[rank], question_after(stop, moves[rank]), std::pow(rank + 1, -1.5)});
      }
      return;
    }
    const std::vector<SampledMove> trials = try_moves(stop, *decision, moves);
    const bool won = decision->winner == mover;
    Sample sample(graph_, won ? 1 : 0);
    sample.weight = weight_of(decision->size);
    double most = 1;
    double least = decision->size;
    for (const SampledMove& trial : trials) {
      if (trial.decision && trial.decision->winner == mover)
        least = std::min(least, trial.decision->size);
      if (trial.decision) most = std::max(most, trial.decision->size);
    }
    for (const SampledMove& trial : trials) {
      const auto cell = std::find(cells.begin(), cells.end(), trial.move);
      if (cell == cells.end()) continue;
      Sample::MoveLabel& label = sample.labels[Graph::pass_cell + (cell - cells.begin())];
      // In a lost position, a move without a proof of its own lies outside the zone: it costs
      // nothing.
      label.result = won ? Sample::MoveResult::untried : Sample::MoveResult::loses;
      if (!trial.decision && trial.searched)
        label = {Sample::MoveResult::costly, size_label(2 * std::min(least, most_for_rival()))};
      if (!trial.decision) continue;
      const double size = trial.decision->size;
      const bool wins = trial.decision->winner == mover;
      // The winner is to take the short way, and the loser the long one.
      const double deserved = wins ? std::pow(least / size, choosiness) : won ? 0 : size / most;
      label = {wins ? Sample::MoveResult::wins : Sample::MoveResult::loses, size_label(size),
               static_cast<std::uint8_t>(255 * deserved),
               static_cast<std::uint8_t>(wins ? 255 : 0)};
      const double share = !won ? std::pow(size, 0.7) : wins ? least / size : mistake_share;
      if (size > 1) stop.branches.push_back({trial.move, trial.question, share});
    }
    samples.push_back(std::move(sample));
  }

  ParallelSearch& whole_;
  const Task& task_;
  double most_nodes_;
  std::mt19937& random_;
  std::size_t unproved_ = 0;
  Graph graph_{};
};

}  // namespace

std::vector<Sample> sample_task(ParallelSearch& parallel, std::mt19937& random) {
  const Situation& start = parallel.task().start;
  const bool is_tactical = parallel.task().goal.is_tactical();
  parallel.allow_nodes(nodes_for_value[is_tactical ? 0 : random() % nodes_for_value.size()]);
  const Bounds bounds = evaluate(parallel, start);
  if (is_tactical && !bounds.exact() && random() % 3 != 0) return {};
  // Harder tasks have more to teach.
  const int walks =
      std::min(most_walks, static_cast<int>(parallel.nodes() / (is_tactical ? 6 : 10)));

  // The questions that most searches ask, and those that fix the value.
  std::vector<Stop> roots;
  for (const Value value : {Value::dead().above(), Value::surviving(0), Value::seki(),
                            Value::alive(), bounds.least, bounds.least.above()}) {
    if (value > Value::dead() && value <= Value::alive())
      roots.push_back({start, parallel.task().goal.asked(value.question()), false, {}, {}});
  }
  std::ranges::shuffle(roots, random);
  const auto work = [&](const Stop& root) {
    const std::optional<Decision> known = parallel.recall(start, root.question);
    return known ? known->size : 1e9 * parallel.work_on(start, root.question);
  };
  if (!is_tactical) std::swap(roots.front(), *std::ranges::max_element(roots, {}, work));
  roots.erase(roots.begin() + (is_tactical ? 1 : 2), roots.end());
  const double most_nodes =
      nodes_for_stop[random() % nodes_for_stop.size()] * (is_tactical ? 3 : 1);
  const auto nodes_for_task =
      parallel.nodes() + static_cast<std::uint64_t>(stops_for_task * most_nodes);
  Walker walker(parallel, most_nodes, random);
  for (int walk = 0; walk < walks && parallel.nodes() < nodes_for_task && !walker.is_stuck();
       ++walk) {
    walker.walk(roots[random() % roots.size()]);
  }
  return std::move(walker.samples);
}

}  // namespace tsumego
