#include "app/report/text_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <vector>

#include "app/report/board_text.h"
#include "app/report/wording.h"
#include "problems/point_names.h"
#include "problems/text.h"

namespace tsumego {
namespace {

std::string numbered_line(const Solution& solution, const std::vector<Move>& line) {
  std::string text;
  Color color = solution.situation.mover;
  for (const Move move : line) {
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", color_name(color),
                        move_name(move, solution.situation.board));
    color = opponent(color);
  }
  return text;
}

bool is_whole_board(const Solution& solution) {
  return !solution.task || (solution.task->goal.is_tactical() && solution.task->safe.empty());
}

/// A line for each value, the best for the first player first.
std::string graded_moves(const Solution& solution, std::string_view indent) {
  const Explanation& explanation = solution.explanation;
  if (explanation.moves.empty()) return {};
  const Board& board = solution.situation.board;
  const Color defender = solution.task->defender;
  std::map<Value, std::vector<Move>> by_value;
  for (const auto& [move, value] : explanation.moves) by_value[value].push_back(move);
  std::string text;
  for (const auto& [value, moves] : by_value) {
    const auto by = value == solution.bounds.least ? explanation.by : std::nullopt;
    // Most of the open board is far from the fight.
    const bool is_rest = is_whole_board(solution) && 2 * moves.size() > explanation.moves.size();
    text.insert(
        solution.situation.mover == defender ? 0 : text.size(),
        fmt::format("{}{}: {}\n", indent, is_rest ? "Any other move" : moves_text(moves, board),
                    value_text(value, defender, solution.task->goal, by)));
  }
  if (!explanation.delays.empty()) {
    text += fmt::format("{}Only delaying: {}\n", indent, moves_text(explanation.delays, board));
  }
  return text;
}

/// The name comes last, so that neither its length nor wide characters shift the columns.
std::string row(std::string_view number, std::string_view player, std::string_view move,
                std::string_view result, std::string_view time, std::string_view name) {
  return fmt::format("{:>5}  {:<5}  {:<4}  {:<35} {:>8}  {}\n", number, player, move, result, time,
                     printable(name));
}

char symbol(const Solution& solution, Point point) {
  const std::optional<Color> stone = solution.situation.board.at(point);
  const bool in_fight = solution.task && solution.task->region.contains(point);
  if (!stone) return in_fight || !solution.task ? '.' : ',';
  const bool is_target = solution.situation.targets.contains(point);
  return (is_target                               ? "#@"
          : in_fight && !is_whole_board(solution) ? "xo"
                                                  : "XO")[static_cast<int>(*stone)];
}

std::string legend(const Solution& solution) {
  std::string text = "X is Black and O is White.";
  if (!solution.task) return text;
  const Situation& situation = solution.situation;
  for (const Color color : {Color::black, Color::white}) {
    if (!situation.targets.intersects(situation.board.stones(color))) continue;
    text += fmt::format(" {} {} {}'s {} at stake.", color == Color::black ? '#' : '@',
                        solution.task->goal.is_tactical() ? "marks" : "is", color_name(color),
                        solution.task->goal.is_tactical() ? "stones" : "group");
  }
  if (is_whole_board(solution)) return text;
  if (const PointSet premise = rests_on(solution); !premise.empty()) {
    const std::optional<Color> stone = situation.board.at(*premise.begin());
    text += fmt::format(" The answer rests on {}?.",
                        stone ? fmt::format("{}'s stone at ", color_name(*stone)) : "the point ");
  }
  const PointSet loose = solution.task->region - situation.board.empty_points() - situation.targets;
  return text +
         fmt::format("\nCapitals are taken to be safe{}. Play is on the dots; commas are outside.",
                     loose.empty() ? "" : ", and small letters can be captured");
}

/// The part of the board that holds the fight, with coordinates.
std::string fight_text(const Solution& solution) {
  const Board& board = solution.situation.board;
  const PointSet shown = !solution.task || solution.task->goal.is_tactical()
                             ? (board.points() - board.empty_points())
                             : solution.task->region.grown();
  const PointSet premise = rests_on(solution);
  return board_text(board, shown | premise, [&](Point point) {
    return premise.contains(point) ? '?' : symbol(solution, point);
  });
}

/// What still helps when time has run out.
std::string open_text(const Solution& solution) {
  const Board& board = solution.situation.board;
  std::string text;
  if (solution.likely && solution.likely->line.size() > 1)
    text += fmt::format("Guessed line: {}\n", numbered_line(solution, solution.likely->line));
  if (!solution.refuted.empty())
    text += fmt::format("Proved to fail in this frame: {}\n", moves_text(solution.refuted, board));
  text += "Try more --time";
  if (solution.promising) text += ", --play " + move_name(*solution.promising, board);
  return text + ", a smaller --region, or --target if other stones are at stake.\n";
}

std::string also_text(const OtherQuestion& other, const Board& board) {
  return fmt::format("If {}'s stones at {} are at stake instead: {}, with {}.\n",
                     color_name(other.defender), move_name(*other.targets.begin(), board),
                     value_text(other.value, other.defender), move_name(other.best, board));
}

}  // namespace

std::string duration_text(double seconds) {
  return seconds < 1 ? fmt::format("{:.1f} ms", seconds * 1000) : fmt::format("{:.2f} s", seconds);
}

std::string full_report(const Problem& problem, const Request& request, const Solution& solution) {
  const Board& board = solution.situation.board;
  std::string text = printable(problem.title()) + '\n';
  if (!request.play.empty())
    text += fmt::format("After {}\n", moves_text(request.play, board, ", "));
  if (solution.task) text += question_text(solution) + '\n';
  text += fmt::format("\n{}\n{}\n\n{}\n", fight_text(solution), legend(solution),
                      verdict_text(solution));
  if (!solution.unknown) {
    const std::string remedy = remedy_text(solution);
    text += certainty_text(solution) + (remedy.empty() ? "" : " ") + remedy + '\n';
  }
  if (solution.explanation.line.size() > 1) {
    text += fmt::format("Main line: {}\n", numbered_line(solution, solution.explanation.line));
  }
  if (solution.task && solution.unknown == UnknownReason::time) text += open_text(solution);
  if (solution.also) text += also_text(*solution.also, board);
  if (!solution.explanation.moves.empty()) text += "All moves:\n" + graded_moves(solution, "  ");
  return text +
         fmt::format("{} positions in {}\n", solution.nodes, duration_text(solution.seconds));
}

std::string table_heading() { return row("#", "Plays", "Move", "Result", "Time", "Problem"); }

std::string table_row(const Problem& problem, const Solution& solution) {
  const Explanation& explanation = solution.explanation;
  const bool has_move = !solution.unknown && !explanation.settled && !explanation.best.empty();
  return row(std::to_string(problem.place.number), color_name(solution.situation.mover),
             has_move ? move_name(explanation.best.front(), problem.board) : "-",
             short_verdict(solution), duration_text(solution.seconds), problem.title()) +
         graded_moves(solution, "              ");
}

std::string table_row(const Failure& failure) {
  return row(std::to_string(failure.place.number), "-", "-", "error", "", failure.place.file);
}

void Summary::add(std::optional<Outcome> outcome) {
  ++(outcome ? outcomes_[static_cast<int>(*outcome)] : unknown_);
}

std::string Summary::text(int failures, double seconds) const {
  const int solved = std::reduce(outcomes_.begin(), outcomes_.end());
  std::string counts;
  const auto add_count = [&](int count, std::string_view name) {
    if (count > 0) counts += fmt::format("{}{} {}", counts.empty() ? ": " : ", ", count, name);
  };
  for (const Outcome outcome : {Outcome::alive, Outcome::seki, Outcome::ko, Outcome::dead}) {
    add_count(outcomes_[static_cast<int>(outcome)], outcome_name(outcome));
  }
  add_count(unknown_, "unknown");
  add_count(failures, failures == 1 ? "error" : "errors");
  return fmt::format("\nSolved {} of {} in {}{}.\n", solved, solved + unknown_ + failures,
                     duration_text(seconds), counts);
}

}  // namespace tsumego
