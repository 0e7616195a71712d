#include "solver/analysis/vote.h"

#include <algorithm>
#include <map>

namespace tsumego {
namespace {

struct Ballot {
  float odds = 0;
  float most = 0;
  const Entrant* backer = nullptr;
};

/// A question's solutions if it has any that stand, or else what the reader has tried.
std::vector<Prediction::Option> options_of(const Inquiry& inquiry) {
  std::vector<Prediction::Option> options;
  if (inquiry.is_problem() && !inquiry.is_overruled()) {
    for (const Move move : inquiry.moves()) options.push_back({move, 1, 1});
  } else if (const std::optional<Forecast>& seen = inquiry.forecast()) {
    options = seen->prediction.options;
  }
  return options;
}

}  // namespace

std::optional<Vote> vote_of(const std::vector<Entrant>& entrants, const Hunch& hunch,
                            float unlisted) {
  std::map<Move, Ballot> ballots;
  for (const auto& [move, share] : hunch.ideas()) ballots[move].odds = unlisted * share;
  float all = unlisted;
  for (const Entrant& entrant : entrants) {
    if (entrant.weight == 0) continue;
    all += entrant.weight;
    const std::vector<Prediction::Option> options = options_of(*entrant.inquiry);
    float merits = 0;
    for (const Prediction::Option& option : options) merits += hunch.merit_of(option);
    for (const Prediction::Option& option : options) {
      Ballot& ballot = ballots[option.move];
      const float odds = entrant.weight * hunch.merit_of(option) / merits;
      ballot.odds += odds;
      if (odds > ballot.most) ballot = {ballot.odds, odds, &entrant};
    }
  }
  ballots.erase(Move::pass());
  if (ballots.empty()) return std::nullopt;
  const auto& [move, ballot] =
      *std::ranges::max_element(ballots, {}, [](const auto& any) { return any.second.odds; });
  return Vote{move, ballot.odds / all, ballot.backer};
}

}  // namespace tsumego
