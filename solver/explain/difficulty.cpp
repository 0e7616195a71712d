#include "solver/explain/difficulty.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "problems/text.h"
#include "solver/analysis/candidates.h"
#include "solver/analysis/filler.h"
#include "solver/analysis/first_frame.h"
#include "solver/analysis/hunch.h"
#include "solver/analysis/prior.h"
#include "solver/analysis/weights.h"
#include "solver/explain/intuition.h"
#include "solver/reader/tree.h"

namespace tsumego {
namespace {

constexpr int one_kyu = 30;
constexpr int strongest = one_kyu + 9;
constexpr std::uint32_t positions_at_a_glance = 3;
/// Behind a closed wall this would take longer than most proofs, so there the glance is all.
constexpr std::uint32_t positions_read = 32;
/// A board with more is a game, and the stones alone point to no fight.
constexpr int most_stones_of_problem = 80;

int stones_on(const Board& board) { return (board.points() - board.empty_points()).size(); }
float log_of(std::ptrdiff_t count) { return std::log(1 + static_cast<float>(count)); }

/// The likeliest group, by the stones alone, and how plain it is that this is the question.
struct RatedFight {
  Frame frame;
  Clues clues;
};

std::optional<RatedFight> likeliest_group(const Setting& setting) {
  const std::vector<Candidate> all = candidates(setting);
  std::optional<RatedFight> best;
  float most = 0;
  float total = 0;
  float tactics = 0;
  for (std::size_t rank = 0; rank < all.size(); ++rank) {
    Clues clues = clues_of(setting, all[rank], rank);
    const float weight = prior_weight_of(clues);
    total += weight;
    if (all[rank].hypothesis().goal.is_tactical()) {
      tactics += weight;
    } else if (weight > most) {
      most = weight;
      best = {all[rank].frame, std::move(clues)};
    }
  }
  if (!best) return std::nullopt;
  best->clues.push_back({"plainness", std::log(total)});
  best->clues.push_back({"share of tactics", tactics / total});
  return best;
}

/// The solution's own frame and question depend on the time that it had, so they count only where
/// the stones alone point elsewhere.
RatedFight subject_of(Setting& setting, const PointSet& targets, bool is_closed) {
  const bool is_given = is_closed || stones_on(setting.board) > most_stones_of_problem;
  std::optional<RatedFight> subject = is_given ? std::nullopt : likeliest_group(setting);
  if (!subject || !subject->frame.hypothesis().group.squared().squared().intersects(targets)) {
    setting.marked = targets;
    subject = {first_frame(setting, hypotheses(setting).front(), Fit::usual),
               {{is_closed ? "closed" : "no plain group"}}};
  }
  // The open board round a few stones is no part of their fight.
  if (!subject->frame.shuts_in())
    subject->frame = first_frame(setting, subject->frame.hypothesis(), Fit::bare);
  return *subject;
}

/// How much there is to read.
void add_breadth(const Board& board, const Task& task, Clues& clues) {
  const PointSet empty = task.region & board.empty_points();
  const PointSet& defenders = board.stones(task.defender);
  const PointSet& attackers = board.stones(opponent(task.defender));
  int widest_space = 0;
  for (const PointSet& space : empty.components())
    widest_space = std::max(widest_space, space.size());
  const PointSet inside = task.region & attackers;
  const PointSet liberties = empty & (task.region & defenders).grown();
  clues.insert(clues.end(), {{"stones", log_of(std::min(stones_on(board), most_stones_of_problem))},
                             {"region", log_of(task.region.size())},
                             {"widest space", log_of(widest_space)},
                             {"free liberties", log_of((liberties - attackers.grown()).size())},
                             {"attackers inside", log_of(inside.size())},
                             {"chains inside", log_of(std::ssize(inside.components()))}});
}

/// How unsure the network is of the positions on the way.
float wavering(const ReadingTree& tree) {
  float spread = 0;
  for (std::uint32_t node = ReadingTree::root; node < tree.size(); ++node) {
    const float chance = tree.spot(node).first_chance;
    spread += std::sqrt(chance * (1 - chance));
  }
  return std::sqrt(spread / static_cast<float>(tree.size() - ReadingTree::root));
}

/// How unsure the reader is after a short look.
void add_obscurity(const Task& task, bool is_closed, Clues& clues) {
  const bool defends = task.start.mover == task.defender;
  const Question outright = Value::surviving(defends ? max_threats : -max_threats).question();
  const FirstLook look = Intuition(task).look(task.start, outright);
  double choice = 0;
  for (const FirstLook::Instinct& move : look.instincts)
    choice -= move.share * std::log2(move.share);
  const auto odds = static_cast<float>(std::clamp(look.odds, -8.0, 8.0));
  ReadingTree tree(task, task.start, outright, Symmetry::upright(task.start.board, task.defender),
                   &built_in_reader(), *vector_targets().front());
  tree.grow_to(positions_at_a_glance);
  const float at_a_glance = wavering(tree);
  if (!is_closed) tree.grow_to(positions_read);
  const std::vector<ReadingTree::ReadMove> moves = tree.branches(ReadingTree::root);
  const float second = moves.size() > 1 ? tree.chance(moves[1]) : 0;
  const float doubt = std::max(0.0F, 1 - tree.spot(ReadingTree::root).chance);
  // The reader's doubts tell less where its group is a small part of the problem.
  const PointSet& own = task.start.board.stones(task.defender);
  const float part =
      static_cast<float>((own & task.region).size()) / static_cast<float>(own.size());
  clues.insert(clues.end(), {{"choice", static_cast<float>(choice)},
                             {"choice in the part", static_cast<float>(choice) * part},
                             {defends ? "odds of living" : "odds of killing", odds},
                             {"wavering at a glance", at_a_glance},
                             {"wavering in the part", at_a_glance * part},
                             {"wavering", wavering(tree)},
                             {"doubt", std::sqrt(doubt)},
                             {"second move", second},
                             {"sure second move", second * second}});
}

/// How hard it is to see what kind of move is wanted.
void add_hunch(const Hunch& hunch, Clues& clues) {
  if (hunch.ideas().empty()) return;
  float spread = 0;
  for (const Hunch::Notion& idea : hunch.ideas())
    spread -= idea.share * std::log(idea.share + 1e-6F);
  clues.insert(clues.end(), {{"first hunch", hunch.ideas().front().share - 0.5F},
                             {"spread of hunches", spread - 1}});
}

}  // namespace

Clues difficulty_clues(const Solution& solution) {
  const Situation& situation = solution.situation;
  const PointSet targets = situation.targets - situation.board.empty_points();
  if (!solution.task || targets.empty()) return {};
  Setting setting;
  setting.board = situation.board;
  if (stones_on(setting.board) > most_stones_of_problem)
    setting.board = without(setting.board, filler_of(setting.board) - targets);
  setting.to_play = situation.mover;
  const bool is_closed = solution.frame == FrameKind::closed && !solution.task->goal.is_tactical();
  RatedFight subject = subject_of(setting, targets, is_closed);
  const Task task = subject.frame.task(situation.mover, Fence::attacker);
  if (task.start.targets.empty()) return {};
  Clues& clues = subject.clues;
  clues.push_back({"problem"});
  add_breadth(setting.board, task, clues);
  if (!is_closed) add_hunch(Hunch(setting.board, setting.to_play), clues);
  if (ReadingTree::can_read(task)) {
    add_obscurity(task, is_closed, clues);
  } else {
    clues.push_back({"too wide to read"});
  }
  return clues;
}

std::optional<double> difficulty_of(const Solution& solution) {
  const Clues clues = difficulty_clues(solution);
  if (clues.empty()) return std::nullopt;
  const double rank = std::clamp<double>(weighed(clues, difficulty_weights), 1, strongest);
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
