#include "app/report/score_sheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>

#include "app/report/board_text.h"
#include "app/report/status_survey.h"
#include "app/report/status_wording.h"
#include "app/report/text_report.h"
#include "problems/point_names.h"
#include "problems/sgf_cleaner.h"
#include "problems/sgf_writer.h"
#include "problems/text.h"

namespace tsumego {
namespace {

std::string final_board(const ScoreSheet& sheet) {
  const Board& board = sheet.game.board();
  const Score& score = sheet.score;
  PointSet gaps;
  for (const OpenBorder& border : sheet.borders) gaps |= border.gaps;
  const std::string drawing = board_text(board, board.points(), [&](Point point) {
    if (const Group* group = sheet.survey.group_at(point)) return stone_symbol(*group);
    if (score.of(Color::black).territory.contains(point)) return '+';
    if (score.of(Color::white).territory.contains(point)) return '-';
    if (score.to_fill.contains(point)) return 'f';
    return gaps.contains(point) ? '?' : '.';
  });
  return fmt::format("{}\n{}\n+ is Black's point, - is White's, and a dot is nobody's.{}{}\n",
                     drawing, stones_legend(sheet.survey),
                     score.to_fill.empty() ? "" : " f must be filled.",
                     gaps.empty() ? "" : " ? is a gap in a border.");
}

std::string arithmetic(const Score& score) {
  constexpr std::array<std::string_view, 3> titles{"By territory", "By area", "By AGA rules"};
  const auto row = [](std::string_view name, std::string_view black, std::string_view white) {
    return fmt::format("{:<16}{:>7}{:>7}\n", name, black, white);
  };
  std::string text = row(titles[static_cast<int>(score.counting)], "Black", "White");
  const auto add = [&](std::string_view name, bool shown, const auto& figure) {
    if (!shown) return;
    text += row(name, points_text(std::invoke(figure, score.of(Color::black))),
                points_text(std::invoke(figure, score.of(Color::white))));
  };
  const bool by_area = score.counting == Counting::area;
  add("Territory", true, [](const Tally& tally) { return tally.territory.size(); });
  add("Living stones", by_area, &Tally::stones);
  add("Prisoners", !by_area, &Tally::prisoners);
  add("Dead stones", !by_area, &Tally::dead);
  add("Pass stones", score.counting == Counting::aga, &Tally::pass_stones);
  add("Handicap", score.of(Color::white).compensation != 0, &Tally::compensation);
  add("Komi", true, &Tally::komi);
  add("Total", true, &Tally::total);
  return text;
}

std::string result_text(const ScoreSheet& sheet) {
  const Score& score = sheet.score;
  std::string text = "The game is a draw.";
  if (score.result() == "B+0") {
    text = "The count is level, and Black wins ties: B+0.";
  } else if (score.result() != "0") {
    text = fmt::format("{} wins by {}: {}.",
                       color_name(score.margin() > 0 ? Color::black : Color::white),
                       points_text(std::abs(score.margin())), score.result());
  }
  if (!sheet.recorded_result.empty()) {
    text += fmt::format(" The file says {}.", excerpt(sheet.recorded_result));
  }
  if (score.counting == Counting::aga) {
    const Score area = count_area(sheet.game, sheet.survey.dead());
    text += fmt::format("\nCounting area gives the same: {} to {}.",
                        points_text(area.of(Color::black).total()),
                        points_text(area.of(Color::white).total()));
  } else if (sheet.game.rules().counting == Counting::aga) {
    text +=
        "\nNot all stones were played in turn, so pass stones can't make up for them: area counts.";
  }
  if (const PointSet& unread = sheet.survey.to_fill.unread; !unread.empty()) {
    text += fmt::format("\nNot proved: that the stones at {} need no defence.",
                        stone_name(unread, sheet.game.board()));
  }
  if (!score.in_seki.empty()) {
    text += fmt::format("\nA seki has no points: {}.",
                        points_phrase(score.in_seki, sheet.game.board()));
  }
  return text + '\n';
}

std::string group_name(const Group& group, const Board& board) {
  return fmt::format("{} {} ({})", color_name(group.color), stone_name(group.stones, board),
                     counted(group.stones.size(), "stone"));
}

std::string groups_text(const ScoreSheet& sheet) {
  constexpr std::size_t width = 92;
  constexpr std::array<std::string_view, 4> bases{"proved", "if the assumed groups live", "assumed",
                                                  "as you say"};
  std::string text;
  for (const Status status : {Status::dead, Status::seki, Status::alive}) {
    for (const Basis basis : {Basis::proved, Basis::conditional, Basis::assumed, Basis::given}) {
      std::string line;
      for (const Group& group : sheet.survey.groups) {
        if (group.status != status || group.basis != basis || group.is_open()) continue;
        if (line.empty()) {
          line = fmt::format("{}, {}:", status_name(status), bases[static_cast<int>(basis)]);
          line.front() = to_upper(line.front());
        } else {
          line += ',';
        }
        const std::string name = group_name(group, sheet.game.board());
        if (line.size() + name.size() > width) text += std::exchange(line, " ") + '\n';
        line += ' ' + name;
      }
      if (!line.empty()) text += line + '\n';
    }
  }
  return text;
}

std::string open_text(const ScoreSheet& sheet) {
  if (sheet.is_finished()) return {};
  const Board& board = sheet.game.board();
  std::string text = "\nThe game is not finished, so the result may change:\n";
  for (const Group& group : sheet.survey.groups) {
    if (!group.is_open()) continue;
    const std::string vital = vital_text(group, board);
    text += fmt::format("- {} {} {}, and is counted as {}.{}\n", group_name(group, board),
                        group.basis == Basis::assumed ? "looks" : "is",
                        group.status == Status::seki ? "seki or alive" : "unsettled",
                        group.removed                                ? "dead"
                        : group.stones.intersects(sheet.survey.seki) ? "seki"
                                                                     : "alive",
                        vital.empty() ? "" : ' ' + vital + '.');
  }
  for (const OpenBorder& border : sheet.borders) {
    const std::string points = counted(border.area.size(), "point");
    text += border.gaps.empty()
                ? fmt::format("- The area at {} has no border yet: {} for nobody.\n",
                              move_name(*border.area.begin(), board), points)
                : fmt::format("- The border at {} is open: {} for nobody.\n",
                              points_phrase(border.gaps, board), points);
  }
  return text;
}

std::string score_row(std::string_view number, std::string_view result, std::string_view counting,
                      std::string_view dead, std::string_view open, std::string_view name) {
  return fmt::format("{:>5}  {:<9}  {:<9}  {:>4}  {:>4}  {}\n", number, result, counting, dead,
                     open, printable(name));
}

int open_count(const ScoreSheet& sheet) {
  return static_cast<int>(std::ranges::count_if(sheet.survey.groups, &Group::is_open) +
                          std::ssize(sheet.borders));
}

}  // namespace

void ScoreSheet::fill_in(Survey groups) {
  survey = std::move(groups);
  score = count(game, survey.dead(), survey.seki, survey.to_fill.inside);
  borders = open_borders(game.board(), survey.dead(), survey.seki);
  if (const PointSet& links = survey.to_fill.contested;
      !links.empty() && score.counting == Counting::territory)
    borders.push_back({links, links});
}

bool ScoreSheet::is_finished() const { return open_count(*this) == 0; }

std::string_view counting_name(Counting counting) {
  constexpr std::array<std::string_view, 3> names{"territory", "area", "aga"};
  return names[static_cast<int>(counting)];
}

std::string score_report(const Problem& problem, const ScoreSheet& sheet) {
  return fmt::format(
      "{}\n\n{}\n{}\n{}\n{}{}\n--dead and --alive overrule a status. {} positions in {}\n",
      printable(problem.title()), final_board(sheet), arithmetic(sheet.score), result_text(sheet),
      groups_text(sheet), open_text(sheet), sheet.survey.nodes,
      duration_text(sheet.survey.seconds));
}

std::string score_heading() { return score_row("#", "Result", "Counting", "Dead", "Open", "Game"); }

std::string score_row(const Problem& problem, const ScoreSheet& sheet) {
  return score_row(std::to_string(problem.place.number), sheet.score.result(),
                   counting_name(sheet.score.counting), std::to_string(sheet.survey.dead().size()),
                   std::to_string(open_count(sheet)), problem.title());
}

std::string score_sgf(const Problem& problem, const ScoreSheet& sheet) {
  // Prisoners and passes count, and only moves can tell of them.
  const Game& game = sheet.game;
  const std::vector<Game::MadeMove>& turns = game.turns();
  SgfTree tree = turns.empty() ? position_tree(game.board(), game.to_play())
                               : position_tree(game.earlier_boards().front(), turns.front().color);
  SgfNode& root = tree[0];
  if (!problem.name.empty()) root.add("GN", problem.name);
  root.add("RU", name_of(game.rules()));
  if (game.handicap() > 0) root.add("HA", std::to_string(game.handicap()));
  root.add("KM", points_text(game.rules().komi));
  root.add("RE", sheet.score.result());
  NodeId last = 0;
  for (const Game::MadeMove turn : turns) last = add_move(tree, last, turn.color, turn.move);
  add_points(tree[last], "TB", sheet.score.of(Color::black).territory);
  add_points(tree[last], "TW", sheet.score.of(Color::white).territory);
  tree[last].add("C", arithmetic(sheet.score) + '\n' + groups_text(sheet) + open_text(sheet));
  return valid_sgf(std::move(tree));
}

}  // namespace tsumego
