#include "app/report/status_survey.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include <utility>
#include "app/report/board_text.h"
#include "app/report/status_board.h"
#include "app/report/status_wording.h"
#include "app/report/text_report.h"
#include "problems/point_names.h"
#include "problems/sgf_cleaner.h"
#include "problems/sgf_writer.h"
#include "problems/text.h"
#include "solver/status/clusters.h"

namespace tsumego {
namespace {

/// Black's and White's, by Status.
constexpr std::array<std::string_view, 4> symbols{"xo", "#@", "BW", "XO"};

std::string groups_table(const Board& board, const Survey& survey) {
  const auto row = [](std::string_view group, std::string_view stones, std::string_view status,
                      std::string_view basis, std::string_view notes) {
    const std::string text =
        fmt::format("{:<10} {:>6}  {:<9}  {:<11}  {}", group, stones, status, basis, notes);
    return std::string(trimmed(text)) + '\n';
  };
  std::string text = row("Group", "Stones", "Status", "Basis", "Why");
  for (const Group& group : survey.groups) {
    std::string notes = vital_text(group, board);
    const std::string eyes = anatomy_summary(anatomy_of(board, survey, group), board);
    notes += notes.empty() || eyes.empty() ? eyes : "; " + eyes;
    text += row(fmt::format("{} {}", color_name(group.color), stone_name(group.stones, board)),
                std::to_string(group.stones.size()), status_name(group.status),
                basis_name(group.basis), notes);
  }
  return text;
}

std::string bases_legend(const Survey& survey) {
  const auto has = [&](Basis basis) {
    return std::ranges::count(survey.groups, basis, &Group::basis) > 0;
  };
  std::string text = has(Basis::assumed) ? "An assumed status is a guess.\n" : "";
  if (has(Basis::conditional)) text += "A conditional one is proved if the groups round it live.\n";
  return text;
}

}  // namespace

char stone_symbol(const Group& group) {
  return symbols[static_cast<int>(group.status)][static_cast<int>(group.color)];
}

std::string stones_legend(const Survey& survey) {
  std::string text = "X is Black and O is White.";
  for (const Status status : {Status::dead, Status::seki, Status::unsettled}) {
    if (std::ranges::count(survey.groups, status, &Group::status) == 0) continue;
    const std::string_view pair = symbols[static_cast<int>(status)];
    text += fmt::format(" {} and {} are {}{}.", pair[0], pair[1],
                        status == Status::seki ? "in " : "", status_name(status));
  }
  return text;
}

std::string survey_report(const Problem& problem, const Survey& survey) {
  const Board& board = problem.board;
  PointSet vital;
  for (const Group& group : survey.groups) {
    for (const Point point : group.attack) vital.insert(point);
    for (const Point point : group.defence) vital.insert(point);
  }
  const std::string drawing = board_text(board, board.points(), [&](Point point) {
    const Group* group = survey.group_at(point);
    return group != nullptr ? stone_symbol(*group) : vital.contains(point) ? '*' : '.';
  });
  return fmt::format(
      "{}\n\n{}\n{}{}\n\n{}\n"
      "{}--target POINT explains one group.\n"
      "{} positions in {}\n",
      printable(problem.title()), drawing, stones_legend(survey),
      vital.empty() ? "" : " * is a vital point.", groups_table(board, survey),
      bases_legend(survey), survey.nodes, duration_text(survey.seconds));
}

std::string group_report(const Problem& problem, const Survey& survey, const Group& group) {
  constexpr std::array<std::string_view, 3> grounds{
      "This is proved, whoever plays first.",
      "This is proved if the groups round it live, which is assumed.",
      "This is assumed, not proved: it is how nearly all random games from here end."};
  const Board& board = problem.board;
  const Anatomy anatomy = anatomy_of(board, survey, group);
  Portrait portrait{board, anatomy, group.stones, vicinity(board, group.stones | anatomy.rivals),
                    survey.dead() | anatomy.rivals};
  for (const EyeSpace& eye : anatomy.eyes) portrait.region |= eye.points;
  const bool black = group.color == Color::black;
  portrait.vital_for_black = black ? group.defence : group.attack;
  portrait.vital_for_white = black ? group.attack : group.defence;
  std::string used;
  const std::string drawing = portrait.drawing(used);
  const std::string vital = vital_text(group, board);
  return fmt::format("{}\n{}'s group at {} is {}{}.\n\n{}\n{}\n{}\n{}{}\n{} positions in {}\n",
                     printable(problem.title()), color_name(group.color),
                     stone_name(group.stones, board), group.status == Status::seki ? "in " : "",
                     status_name(group.status), drawing, portrait_legend(used),
                     grounds.at(static_cast<int>(group.basis)), vital.empty() ? "" : vital + ".\n",
                     anatomy_text(anatomy, board, group.color), survey.nodes,
                     duration_text(survey.seconds));
}

std::string survey_sgf(const Problem& problem, const Survey& survey) {
  SgfTree tree = position_tree(problem.board, problem.to_play);
  if (!problem.name.empty()) tree[0].add("GN", problem.name);
  for (const Group& group : survey.groups) {
    if (group.status == Status::dead) add_points(tree[0], "MA", group.stones);
    if (group.status == Status::seki) add_points(tree[0], "SQ", group.stones);
    if (group.status == Status::unsettled) add_points(tree[0], "TR", group.stones);
  }
  tree[0].add("C", groups_table(problem.board, survey));
  return valid_sgf(std::move(tree));
}

}  // namespace tsumego
