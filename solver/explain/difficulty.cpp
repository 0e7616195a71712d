#include "solver/explain/difficulty.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "problems/text.h"
#include "solver/analysis/first_frame.h"
#include "solver/explain/intuition.h"
#include "solver/reader/tree.h"

namespace tsumego {
namespace {

constexpr int one_kyu = 30;
constexpr int strongest = one_kyu + 9;
constexpr std::uint32_t positions_read = 32;
/// Behind a closed wall, more would take longer than most proofs.
constexpr std::uint32_t positions_read_if_closed = 3;

/// One thing that makes a problem hard or easy. It counts up to the most that the fit has seen.
struct Symptom {
  double amount;
  double most;
  double weight;
};

double bits(int count) { return std::log2(1 + count); }

template <std::size_t Count>
double weighed(const std::array<Symptom, Count>& symptoms) {
  double sum = 0;
  for (const Symptom& one : symptoms) sum += one.weight * std::min(one.amount, one.most);
  return sum;
}

/// How much there is to read. Outside liberties and settled stones only look like more.
double breadth(const Board& board, const Hypothesis& hypothesis, const PointSet& region) {
  const PointSet empty = region & board.empty_points();
  const PointSet defenders = region & board.stones(hypothesis.defender);
  const PointSet& attackers = board.stones(opponent(hypothesis.defender));
  const PointSet liberties = empty & defenders.grown();
  int widest_space = 0;
  for (const PointSet& space : empty.components())
    widest_space = std::max(widest_space, space.size());
  const auto count = [](const PointSet& points) { return static_cast<double>(points.size()); };
  return weighed(std::to_array<Symptom>({
      {bits(region.size()), 6.3, 1.2024},
      {bits(empty.size()), 5.6, 0.7071},
      {static_cast<double>(widest_space), 30, 0.0627},
      {count(liberties - attackers.grown()), 11, 0.4561},
      {bits((liberties & attackers.grown()).size()), 3.5, 0.6965},
      {count(board.liberties(hypothesis.group)), 15, -0.3232},
      {bits((region & attackers).size()), 3.5, -0.3355},
      {bits(defenders.size()), 4.1, -0.7537},
      {count(hypothesis.targets), 14, 0.1533},
  }));
}

/// How unsure the reader is after a short look: of the first move, of the positions on the way, and
/// of winning at all.
double obscurity(const Task& task, std::uint32_t positions) {
  double choice = 3.3;
  double wavering = 0.7;
  double doubt = 1;
  if (ReadingTree::can_read(task)) {
    const bool defends = task.start.mover == task.defender;
    const Question outright = Value::surviving(defends ? max_threats : -max_threats).question();
    choice = 0;
    for (const FirstLook::Instinct& move : Intuition(task).look(task.start, outright).instincts) {
      choice -= move.share * std::log2(move.share);
    }
    ReadingTree tree(task, task.start, outright, Symmetry::upright(task.start.board, task.defender),
                     &built_in_reader(), *vector_targets().front());
    tree.grow_to(positions);
    double spread = 0;
    for (std::uint32_t node = ReadingTree::root; node < tree.size(); ++node) {
      const double chance = tree.spot(node).first_chance;
      spread += std::sqrt(chance * (1 - chance));
    }
    wavering = std::sqrt(spread / (tree.size() - ReadingTree::root));
    doubt = std::sqrt(std::max(0.0F, 1 - tree.spot(ReadingTree::root).chance));
  }
  return weighed(
      std::to_array<Symptom>({{choice, 3.3, 0.2201}, {wavering, 0.7, 3.41}, {doubt, 1, 1.4679}}));
}

/// Puts the middle of the three volumes that the weights are fitted to at 12 kyu, 4 kyu and 2 dan.
/// The scale flattens towards its ends, and keeps the order.
double on_rank_scale(double score) {
  constexpr double middle = 9.22;
  constexpr double slope = 0.43;
  return 1 + (strongest - 1) / (1 + std::exp(-slope * (score - middle)));
}

}  // namespace

std::optional<double> difficulty_of(const Solution& solution) {
  const Situation& situation = solution.situation;
  if (!solution.task) return std::nullopt;
  // The solution's own frame and question depend on the time that it had.
  Setting setting;
  setting.board = situation.board;
  setting.to_play = situation.mover;
  const PointSet targets = situation.targets - situation.board.empty_points();
  if (targets.empty()) return std::nullopt;
  std::vector<Hypothesis> groups;
  if (solution.frame != FrameKind::closed) groups = hypotheses(setting);
  if (groups.empty() || !groups.front().group.squared().squared().intersects(targets)) {
    setting.marked = targets;
    groups = hypotheses(setting);
  }
  const Hypothesis& hypothesis = groups.front();
  Frame frame = first_frame(setting, hypothesis, Fit::usual);
  // The open board round a few stones is no part of their fight.
  if (!frame.shuts_in()) frame = first_frame(setting, hypothesis, Fit::bare);
  const Task task = frame.task(situation.mover, Fence::attacker);
  if (task.start.targets.empty()) return std::nullopt;
  const double rank = on_rank_scale(
      breadth(setting.board, hypothesis, task.region) +
      obscurity(task, frame.fence().empty() ? positions_read_if_closed : positions_read));
  return std::round(100 * rank) / 100;
}

int level_of(double difficulty) { return static_cast<int>(std::lround(difficulty)); }

std::string level_name(int level) {
  return level <= one_kyu ? std::to_string(one_kyu + 1 - level) + " kyu"
                          : std::to_string(level - one_kyu) + " dan";
}

std::optional<int> parse_level(std::string_view text) {
  text = trimmed(text);
  int number = 0;
  const char* const end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
  const std::string unit = lowered(trimmed(text.substr(end - text.data())));
  if (number < 1) return std::nullopt;
  if ((unit == "k" || unit == "kyu") && number <= one_kyu) return one_kyu + 1 - number;
  if ((unit == "d" || unit == "dan") && number <= strongest - one_kyu) return one_kyu + number;
  return std::nullopt;
}

}  // namespace tsumego
