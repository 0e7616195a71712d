#include "solver/analysis/prior.h"

#include <algorithm>
#include <cmath>

#include "solver/analysis/filler.h"
#include "solver/analysis/weights.h"

namespace tsumego {
namespace {

float log_of(int count) { return std::log(1 + static_cast<float>(count)); }

float part_of(const PointSet& some, const PointSet& all) {
  return static_cast<float>((some & all).size()) / static_cast<float>(std::max(1, all.size()));
}

std::string_view kind_of(const Hypothesis& hypothesis, bool defends) {
  const Goal& goal = hypothesis.goal;
  if (goal.has_rival_targets()) return "walled race";
  if (hypothesis.is_cut_at_one_point()) return "an eye's corner";
  if (goal.kind == GoalKind::connect) return defends ? "connect" : "cut";
  if (goal.any_target) return "capture either";
  if (goal.is_tactical()) return defends ? "save a chain" : "capture";
  if (hypothesis.exits == Exits::nowhere) return "kill without exits";
  if (hypothesis.exits == Exits::everywhere) return defends ? "break out" : "shut in";
  if (hypothesis.is_remote) return defends ? "a chain lives" : "kill a chain";
  if (hypothesis.is_part) return defends ? "a part lives" : "kill a part";
  return defends ? "live" : "kill";
}

}  // namespace

Clues clues_of(const Setting& setting, const Candidate& candidate, std::size_t rank) {
  const Hypothesis& hypothesis = candidate.hypothesis();
  const Goal& goal = hypothesis.goal;
  const Board board = without(setting.board, filler_of(setting.board) - hypothesis.group);
  const PointSet& own = board.stones(hypothesis.defender);
  const PointSet& enemies = board.stones(opponent(hypothesis.defender));
  const PointSet targets = hypothesis.targets & own;
  // An author sets out few stones that play no part.
  const float near = part_of(hypothesis.targets.squared().squared(), own | enemies);
  const float outlook_of_targets = log_of(outlook(board, targets));
  const float lead_in_outlook = log_of(outlook(board, own)) - log_of(outlook(board, enemies));
  const float stake = std::log(candidate.stake + 0.5F);
  const float rival = log_of(largest_rival(board, targets, hypothesis.defender));
  const float liberties = log_of(board.liberties(targets).size());

  Clues clues{{kind_of(hypothesis, setting.to_play == hypothesis.defender)}};
  if (!goal.is_tactical()) {
    const Frame& frame = candidate.frame;
    clues.insert(clues.end(),
                 {{"life: stake", stake},
                  {"life: stones near", near},
                  {"life: outlook", outlook_of_targets},
                  {"life: lead in outlook", lead_in_outlook},
                  {"life: rival", rival},
                  {"life: liberties", liberties},
                  {"life: part of its colour", part_of(hypothesis.group, own)},
                  {"life: room", log_of((frame.region() & board.empty_points()).size())},
                  {"life: fence", log_of(frame.fence().size())},
                  {"life: in the centre", part_of(inner_lines(board, 2), targets)}});
    if (rank == 0) clues.push_back({"life: the plainest group"});
  } else if (goal.kind == GoalKind::connect) {
    clues.insert(clues.end(), {{"link: stake", stake},
                               {"link: stones near", near},
                               {"link: outlook", outlook_of_targets},
                               {"link: gap", static_cast<float>(goal.horizon)}});
    if (outlook_of_targets == 0 && !hypothesis.is_cut_at_one_point())
      clues.push_back({setting.to_play == hypothesis.defender ? "connect inside" : "cut inside"});
  } else {
    clues.insert(clues.end(), {{"chase: stake", stake},
                               {"chase: stones near", near},
                               {"chase: outlook", outlook_of_targets},
                               {"chase: lead in outlook", lead_in_outlook},
                               {"chase: rival", rival},
                               {"chase: liberties", liberties}});
  }

  const PointSet marks = setting.hinted - board.empty_points();
  if (marks.intersects(hypothesis.targets))
    clues.push_back({"marked", part_of(marks, hypothesis.targets)});
  if (setting.aim || setting.goal) {
    const bool asks_for_tactic = stated_tactic(setting).has_value();
    const bool is_as_asked = goal.has_rival_targets() || hypothesis.is_cut_at_one_point() ||
                             (asks_for_tactic == goal.is_tactical() &&
                              goal.any_target == (setting.aim == Aim::capture_any));
    const std::string_view other = goal.any_target ? "either, for the text" : "allowed by the text";
    clues.push_back({!is_as_asked      ? other
                     : asks_for_tactic ? "the tactic of the text"
                                       : "the life of the text"});
  }
  return clues;
}

float prior_weight_of(const Clues& clues) { return std::exp(weighed(clues, question_weights)); }

}  // namespace tsumego
