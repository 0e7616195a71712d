#include "solver/analysis/odds.h"

#include <algorithm>
#include <cmath>

#include "solver/analysis/geometry.h"
#include "solver/analysis/weights.h"

namespace tsumego {
namespace {

constexpr std::size_t few_solutions = 3;
constexpr std::string_view other_solutions = "a few solutions";
constexpr float surest = 0.995F;

float logit(float odds) {
  odds = std::clamp(odds, 1 - surest, surest);
  return std::log(odds / (1 - odds));
}

double logistic(float sum) { return 1 / (1 + std::exp(-static_cast<double>(sum))); }

}  // namespace

Clues premise_clues(FrameKind frame, bool has_doubts, Value value) {
  Clues clues{{"answer"}};
  if (frame == FrameKind::assumed) clues.push_back({"assumed"});
  if (has_doubts) clues.push_back({"doubts"});
  if (value.outcome() == Outcome::ko) clues.push_back({"ko"});
  return clues;
}

Clues answer_clues(const Evidence& evidence, const Backing& backing) {
  Clues clues = premise_clues(evidence.kind(), !evidence.doubts.empty(), evidence.bounds.least);
  clues.push_back({"lack of support", logit(surest) - logit(backing.support)});
  if (!backing.prior) return clues;
  clues.insert(clues.end(), {{"question chosen"}, {"prior", std::log(*backing.prior)}});
  if (backing.solutions > 1)
    clues.push_back({backing.solutions > few_solutions ? "many solutions" : other_solutions});
  if (backing.hunch) clues.push_back({"hunch", logit(*backing.hunch)});
  if (backing.rival) clues.push_back({"reader's rival", *backing.rival - 0.5F});
  const Hypothesis& question = evidence.frame.hypothesis();
  if (question.goal.is_tactical()) {
    clues.push_back({question.goal.kind == GoalKind::connect ? "link"
                     : question.goal.any_target              ? "capture either"
                     : question.defender == evidence.mover   ? "escape"
                                                             : "capture"});
  }
  if (!evidence.frame.exits().empty())
    clues.push_back({question.exits == Exits::everywhere ? "break out" : "exits"});
  const int rival = largest_rival(evidence.frame.board(), question.targets, question.defender);
  if (rival > 2) clues.push_back({"a race"});
  if (evidence.suspicion && !evidence.doubts.empty())
    clues.push_back({"suspicion", *evidence.suspicion});
  return clues;
}

double odds_of_answer(const Clues& clues) { return logistic(weighed(clues, answer_weights)); }

double odds_of_solving(Clues clues) {
  std::erase_if(clues, [](const Clue& clue) { return clue.name == other_solutions; });
  return odds_of_answer(clues);
}

Clues guess_clues(float support, const std::optional<Forecast>& forecast) {
  Clues clues{{"guess"}, {"support", logit(support)}};
  if (forecast) {
    clues.push_back({"from the reader"});
    clues.push_back({"reader's odds", logit(static_cast<float>(forecast->prediction.odds()))});
  }
  return clues;
}

double odds_of_guess(const Clues& clues) { return logistic(weighed(clues, guess_weights)); }

}  // namespace tsumego
