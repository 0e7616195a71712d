#include "app/report/compose_report.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/report/json_report.h"
#include "app/report/wording.h"
#include "diagrams/terminal.h"
#include "diagrams/text.h"
#include "problems/point_names.h"
#include "problems/sgf_writer.h"
#include "problems/text.h"

namespace tsumego {
namespace {

std::string diagnosis(const compose::Repair& repair) {
  const Solution& before = repair.before;
  const std::vector<Move> moves = compose::solutions_of(before);
  const std::string names = moves_text(moves, before.situation.board, ", ");
  if (!repair.is_needed()) return fmt::format("It needs no repair: {} is the one solution.", names);
  const std::string fault = moves.empty()
                                ? verdict_text(before)
                                : fmt::format("It has {} solutions: {}.", moves.size(), names);
  if (!repair.offers.empty() || !before.task || !before.bounds.exact()) return fault;
  return fault + (repair.is_exhausted ? " No change of one or two stones leaves one solution."
                                      : " Time ran out before a repair was found.");
}

std::string offer_figures(const compose::Offer& offer) {
  const Solution& solution = offer.solution;
  diagrams::Study study;
  study.board = solution.situation.board;
  study.to_play = solution.situation.mover;
  study.goal = "□ is added, and × is removed.";
  study.fight = compose::points_to_change(solution);
  for (const compose::Change change : offer.changes)
    study.pointers.push_back(
        {change.point, change.adds ? diagrams::Mark::square : diagrams::Mark::cross});
  study.lines = {{diagrams::LineKind::solution,
                  diagrams::alternating(study.to_play, solution.explanation.line), "",
                  std::nullopt}};
  return terminal_text(illustrate(study, std::nullopt, {.coordinates = true}), {});
}

}  // namespace

Problem derived_problem(const Problem& source, const Solution& solution,
                        const std::string& origin) {
  Problem problem;
  problem.place = source.place;
  problem.board = solution.situation.board;
  problem.to_play = solution.situation.mover;
  SgfTree tree = position_tree(problem.board, problem.to_play);
  for (const std::string_view id : {"SO", "CP"}) {
    if (const SgfProperty* credit = (*source.tree)[0].find(id))
      tree[0].properties.push_back(*credit);
  }
  tree[0].add("AN", origin);
  problem.tree = std::make_shared<const SgfTree>(std::move(tree));
  return problem;
}

std::string changes_text(const std::vector<compose::Change>& changes, const Board& board) {
  std::string text;
  for (const auto& [point, color, adds] : changes) {
    text = diagrams::joined(text, ", and ",
                            fmt::format("{} {} at {}", adds ? "add" : "remove", color_name(color),
                                        move_name(point, board)));
  }
  text.front() = to_upper(text.front());
  return text + '.';
}

std::string repair_text(const Problem& problem, const compose::Repair& repair) {
  std::string text =
      problem.place.describe(diagrams::joined(excerpt(problem.name), ": ", diagnosis(repair))) +
      '\n';
  int number = 0;
  for (const compose::Offer& offer : repair.offers) {
    text += fmt::format("\n  Offer {}. {} {} {}\n\n{}", ++number,
                        changes_text(offer.changes, problem.board), verdict_text(offer.solution),
                        certainty_text(offer.solution), offer_figures(offer));
  }
  return text;
}

std::string repair_json(const Problem& problem, const compose::Repair& repair) {
  Json object = problem_json(problem);
  add_solution(object, repair.before, {.all_moves = true});
  object["repair"] = !repair.is_needed() ? "needless" : repair.offers.empty() ? "none" : "offered";
  Json& offers = object["offers"] = Json::array();
  for (const compose::Offer& offer : repair.offers) {
    Json& added = offers.emplace_back();
    for (const auto& [point, color, adds] : offer.changes)
      added["changes"].push_back(
          {{adds ? "add" : "remove", move_key(point)}, {"color", color_letter(color)}});
    add_solution(added, offer.solution, {.all_moves = true});
  }
  return json_line(object);
}

}  // namespace tsumego
