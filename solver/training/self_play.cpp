#include "solver/training/self_play.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "solver/reader/prediction.h"

namespace tsumego {
namespace {

using ReadMove = ReadingTree::ReadMove;

constexpr std::uint32_t first_look = 64;
constexpr std::uint32_t full_look = 1500;
/// A node with this many visits is always a sample, and one with fewer in proportion.
constexpr float visits_worth_a_sample = 36;
constexpr std::uint32_t fewest_visits = 8;
/// The small network needs this many times the visits, and takes a fifth of the time for each.
constexpr std::uint32_t small_network_visits = 4;
constexpr std::size_t most_book_lines = 4;
/// They are shared among the lines.
constexpr std::size_t visits_for_book_move = 32;

float uniform(std::mt19937& random) { return std::uniform_real_distribution<float>()(random); }

/// Mostly those that a search for a value starts with.
Question any_question(std::mt19937& random) {
  const auto roll = random() % 20;
  if (roll < 15) return {roll < 8 ? max_threats : -max_threats};
  if (roll < 17) return Value::alive().question();
  return {roll < 18 ? 0 : static_cast<int>(random() % (2 * max_threats + 1)) - max_threats};
}

class Harvest {
 public:
  Harvest(const ReadingTree& tree, std::uint32_t scale, std::mt19937& random)
      : tree_(tree), scale_(scale), random_(random), is_seen_(tree.size()) {}

  std::vector<Sample> samples() {
    for (std::vector<Reached> open{{ReadingTree::root, {}}}; !open.empty();) {
      const Reached place = std::move(open.back());
      open.pop_back();
      const std::vector<ReadMove> branches = tree_.branches(place.node);
      if (!branches.empty() && is_wanted(tree_.spot(place.node))) take(place, branches);
      for (const ReadMove& branch : branches) {
        if (is_seen_[branch.node] || tree_.spot(branch.node).visits < 3) continue;
        is_seen_[branch.node] = true;
        open.emplace_back(Reached{branch.node, place.line}).line.push_back(branch.move);
      }
    }
    return std::move(samples_);
  }

 private:
  struct Reached {
    std::uint32_t node;
    std::vector<int> line;
  };

  /// A surprise teaches more than a position that the network had right.
  bool is_wanted(const ReadingTree::ReadPosition& spot) {
    if (!spot.is_decided && spot.visits < fewest_visits * scale_) return false;
    const float surprise = std::abs(spot.chance - spot.first_chance);
    const float worth = static_cast<float>(spot.visits) / static_cast<float>(scale_) *
                        (0.6F + 2 * surprise) / visits_worth_a_sample;
    return uniform(random_) < worth;
  }

  void take(const Reached& place, const std::vector<ReadMove>& branches) {
    BoardCursor& cursor = tree_.cursor();
    cursor.rewind();
    for (const int move : place.line) cursor.play(move);
    cursor.describe(graph_, moves_);
    const ReadingTree::ReadPosition& spot = tree_.spot(place.node);
    // A position with few visits still has the mistakes of exploring in its chance.
    const float best = tree_.chance(branches.front());
    Sample sample(graph_, spot.is_decided ? spot.chance : (spot.chance + best) / 2);
    const auto deserved = [&](const ReadMove& branch) {
      if (spot.is_decided && spot.chance == 1) return tree_.chance(branch) == 1 ? 1.0F : 0.0F;
      return static_cast<float>(branch.visits) * (0.1F + tree_.chance(branch));
    };
    float most = 1e-6F;
    for (const ReadMove& branch : branches) most = std::max(most, deserved(branch));
    for (int cell = Graph::pass_cell; cell < graph_.cell_count; ++cell) {
      if (moves_[cell] == no_move) continue;
      Sample::MoveLabel& label = sample.labels[cell];
      label.result = Sample::MoveResult::untried;
      const auto branch = std::ranges::find(branches, moves_[cell], &ReadMove::move);
      if (branch == branches.end()) continue;
      const ReadingTree::ReadPosition& next = tree_.spot(branch->node);
      const float visits = next.is_decided ? 64 : static_cast<float>(next.visits);
      label = {Sample::MoveResult::guessed,
               static_cast<std::uint8_t>(Sample::size_steps_per_bit * std::log2(visits)),
               static_cast<std::uint8_t>(255 * deserved(*branch) / most),
               static_cast<std::uint8_t>(std::lround(255 * tree_.chance(*branch)))};
    }
    samples_.push_back(std::move(sample));
  }

  const ReadingTree& tree_;
  std::uint32_t scale_;
  std::mt19937& random_;
  std::vector<bool> is_seen_;
  std::vector<Sample> samples_;
  Graph graph_{};
  BoardCursor::CellMoves moves_{};
};

/// The first player's aims: to win outright, and else by ko.
std::array<Question, 2> aims_of(const Task& task) {
  const int against = task.start.mover == task.defender ? max_threats : -max_threats;
  return {Question{against}, Question{-against}};
}

/// The book's lines from here on, as far as the winner's moves are right.
void collect_lines(const verify::Step& step, bool solver_moves, std::vector<Move>& line,
                   std::vector<std::vector<Move>>& lines) {
  const std::size_t before = lines.size();
  for (const verify::Step& next : step.next) {
    if (solver_moves && step.claim == Claim::right && next.claim != Claim::right) continue;
    line.push_back(next.move);
    collect_lines(next, !solver_moves, line, lines);
    line.pop_back();
  }
  if (lines.size() == before && !line.empty()) lines.push_back(line);
}

}  // namespace

std::vector<Sample> sample_book(const TaughtProblem& problem, const Frame& arena,
                                const ReaderNetwork& network, std::mt19937& random) {
  const Task task = arena.task(problem.setting.to_play, Fence::attacker);
  Situation situation = task.start;
  const verify::Step* step = &problem.book.start;
  while (!step->next.empty() && random() % 2 == 0) {
    const verify::Step& next = step->next[random() % step->next.size()];
    if (!task.allows(situation, next.move)) break;
    situation = task.after(situation, next.move);
    if (situation.targets.empty()) return {};
    step = &next;
  }
  const bool solver_moves = situation.mover == task.start.mover;
  std::vector<Move> line;
  std::vector<std::vector<Move>> lines;
  collect_lines(*step, solver_moves, line, lines);
  std::ranges::shuffle(lines, random);
  lines.resize(std::min(lines.size(), most_book_lines));

  std::vector<Sample> samples;
  for (const Question question : aims_of(task)) {
    ReadingTree tree(task, situation, question, {}, &network, *vector_targets().front());
    const auto root = [&] { return tree.spot(ReadingTree::root); };
    for (const std::vector<Move>& moves : lines) {
      // From the end backwards, so that each move is judged by what follows it.
      for (std::size_t length = moves.size(); length > 0; --length) {
        const std::size_t visits =
            visits_for_book_move / lines.size() + (length == moves.size() ? length : 0);
        for (std::size_t i = 0; i < visits && !root().is_decided; ++i)
          tree.visit_along(std::span(moves).first(length));
      }
    }
    tree.grow_to(2 * root().visits + first_look);
    if (tree.branches(ReadingTree::root).empty()) break;
    std::ranges::move(Harvest(tree, 1, random).samples(), std::back_inserter(samples));
    if (step->claim != Claim::right || (root().chance > 0.5F) == solver_moves) break;
  }
  return samples;
}

std::optional<bool> sees_answer(const TaughtProblem& problem, const ReaderNetwork& network) {
  const std::optional<Frame> arena = problem.arena();
  if (!arena) return std::nullopt;
  const Task task = arena->task(problem.setting.to_play, Fence::attacker);
  for (const Question question : aims_of(task)) {
    ReadingTree tree(task, task.start, question, {}, &network, *vector_targets().front());
    tree.grow_to(first_look);
    const std::vector<ReadMove> branches = tree.branches(ReadingTree::root);
    if (branches.empty()) break;
    if (tree.chance(branches.front()) < 0.5F && question == aims_of(task).front()) continue;
    return problem.is_answer(tree.cursor().on_board(branches.front().move));
  }
  return false;
}

std::optional<bool> sees_tactic(const TaughtProblem& problem, const ReaderNetwork& network) {
  float shares = 0;
  float most = 0;
  bool sees = false;
  for (const auto& [arena, share] : problem.tactics()) {
    shares += share;
    const Task task = arena.task(problem.setting.to_play, Fence::attacker);
    const auto glance = [&](const Situation& situation) {
      ReadingTree tree(task, situation, aims_of(task).front(), {}, &network,
                       *vector_targets().front());
      tree.grow_to(first_look);
      return prediction_of(tree, task, situation);
    };
    const Prediction seen = glance(task.start);
    const float weight = share * seen.chance * glance(task.after(task.start, Move::pass())).chance;
    if (weight <= most || seen.line.empty()) continue;
    most = weight;
    sees = problem.is_answer(seen.line.front());
  }
  return shares > 0.5F ? std::optional(sees) : std::nullopt;
}

std::vector<Sample> sample_reading(const Task& task, const ReaderNetwork* network,
                                   std::mt19937& random) {
  if (!ReadingTree::can_read(task)) return {};
  const std::uint32_t scale = network != nullptr ? 1 : small_network_visits;
  Question question = any_question(random);
  Situation situation = task.start;
  for (int moves_left = static_cast<int>(random() % 5);; --moves_left) {
    ReadingTree tree(task, situation, question, {}, network, *vector_targets().front());
    tree.grow_to(scale * (moves_left > 0 ? first_look / 4 : first_look));
    const ReadingTree::ReadPosition& root = tree.spot(ReadingTree::root);
    if (root.is_decided) return {};
    if (moves_left == 0) {
      // Time goes to the close fights.
      const float closeness = std::min(1.0F, 0.05F + 8 * root.chance * (1 - root.chance));
      tree.grow_to(static_cast<std::uint32_t>(closeness * static_cast<float>(scale * full_look)));
      return Harvest(tree, scale, random).samples();
    }
    // Even moves that look bad are played at times, as the books' answers often do.
    const std::vector<ReadMove> branches = tree.branches(ReadingTree::root);
    const std::size_t rank = random() % 2 == 0 ? 0 : random() % branches.size();
    const Move move = tree.cursor().on_board(branches[rank].move);
    const std::optional<Point> ban = situation.board.ko_point();
    question = question_after(task.side(situation.mover), ban.has_value(), question, move.is_pass(),
                              ban && move == *ban);
    situation = task.after(situation, move);
  }
}

}  // namespace tsumego
