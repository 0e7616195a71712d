#include "app/report/review_report.h"

#include <fmt/format.h>

#include "app/report/board_text.h"
#include "app/report/status_wording.h"
#include "app/report/text_report.h"
#include "app/report/wording.h"
#include "problems/point_names.h"
#include "problems/text.h"

namespace tsumego {
namespace {

std::string_view deed(const Misplay& mistake) {
  if (mistake.kind == Misplay::Kind::wasted) return "is spent on a settled group";
  if (mistake.kind == Misplay::Kind::ko) return "makes a needless ko";
  const bool is_missed = mistake.kind == Misplay::Kind::missed;
  if (mistake.before.bounds.least.outcome() == Outcome::ko)
    return is_missed ? "misses a ko" : "fails to make a ko";
  if (mistake.played.player == mistake.defender())
    return is_missed ? "misses life" : "fails to live";
  return is_missed ? "misses a kill" : "fails to kill";
}

std::string group_text(const Misplay& mistake) {
  return fmt::format("{}'s group at {}, {}", color_name(mistake.defender()),
                     stone_name(mistake.targets(), mistake.board()),
                     counted(mistake.targets().size(), "stone"));
}

std::string line_text(const Solution& solution) {
  const std::vector<Move>& line = solution.explanation.line;
  if (line.size() < 2 || solution.explanation.settled) return {};
  return fmt::format(" Line: {}.", moves_text(line, solution.situation.board));
}

std::string before_text(const Misplay& mistake) {
  const Solution& before = mistake.before;
  if (mistake.kind != Misplay::Kind::wasted) return verdict_text(before) + line_text(before);
  return fmt::format("Whoever plays first, {}.",
                     value_text(before.bounds.least, mistake.defender()));
}

std::string after_text(const Misplay& mistake) {
  const Solution& after = mistake.after;
  const std::string played = move_name(mistake.played.move, mistake.board());
  if (after.explanation.settled && after.bounds.least.outcome() != Outcome::ko) {
    return fmt::format("After {}, {} as it stands.", played,
                       value_text(after.bounds.least, mistake.defender(), after.explanation.by));
  }
  return fmt::format("After {}, {}{}", played, verdict_text(after), line_text(after));
}

std::string premises_text(const Misplay& mistake) {
  const PointSet safe = (mistake.before.safe | mistake.after.safe) - mistake.board().empty_points();
  std::string text;
  for (const Color color : {opponent(mistake.defender()), mistake.defender()}) {
    std::string names;
    for (const PointSet& chain : (safe & mistake.board().stones(color)).components())
      names += (names.empty() ? "" : ", ") + stone_name(chain, mistake.board());
    if (!names.empty())
      text += fmt::format("{}{} {}", text.empty() ? "" : "; ", color_name(color), names);
  }
  if (!text.empty()) text = "Taken to be safe: " + text + ".\n";
  const auto add = [&](std::string_view when, const Solution& solution) {
    if (solution.is_provisional()) text += fmt::format("{}: {}\n", when, certainty_text(solution));
  };
  add("Before the move", mistake.before);
  if (mistake.kind != Misplay::Kind::wasted) add("After it", mistake.after);
  return text;
}

std::string mistake_board(const Misplay& mistake) {
  const Board& board = mistake.board();
  const PointSet region = mistake.before.task->region | mistake.after.task->region;
  const std::vector<Move>& best = mistake.before.explanation.best;
  return board_text(board, region.grown(), [&](Point point) {
    const std::optional<Color> stone = board.at(point);
    if (stone) return (mistake.targets().contains(point) ? "#@" : "XO")[static_cast<int>(*stone)];
    if (mistake.played.move == point) return '?';
    return best.front() == point ? '!' : region.contains(point) ? '.' : ',';
  });
}

std::string move_text(const PlayedMove& played, const Board& board) {
  return fmt::format("{} {}{}", color_name(played.player), played.number,
                     played.move.is_pass() ? " (pass)" : " at " + move_name(played.move, board));
}

std::string closing_text(const Board& board, const Review& review) {
  const int count = static_cast<int>(review.mistakes.size());
  std::string text = count == 0 ? "No mistake is proved." : counted(count, "proved mistake") + '.';
  std::string names;
  for (const PlayedMove& played : review.suspects)
    names += (names.empty() ? "" : ", ") + move_text(played, board);
  if (!names.empty())
    text += fmt::format("\nSuspect, but not settled: {}. More --time may do that.", names);
  return fmt::format("{}\n{} positions in {}\n", text, review.nodes, duration_text(review.seconds));
}

std::string review_row(std::string_view number, std::string_view move, std::string_view what,
                       std::string_view best, std::string_view stones, std::string_view name) {
  return fmt::format("{:>5}  {:<17}  {:<27}  {:<4}  {:>6}  {}\n", number, move, what, best, stones,
                     printable(name));
}

}  // namespace

std::string played_text(const Misplay& mistake) {
  return move_text(mistake.played, mistake.board());
}

std::string mistake_title(const Misplay& mistake) {
  return fmt::format("{} {}: {}.", played_text(mistake), deed(mistake), group_text(mistake));
}

std::string mistake_text(const Misplay& mistake) {
  std::string text = before_text(mistake) + '\n';
  if (mistake.kind != Misplay::Kind::wasted) text += after_text(mistake) + '\n';
  if (mistake.had_other_fight) text += "The move was needed in another fight.\n";
  if (mistake.until > mistake.played.number)
    text += fmt::format("The chance was still there at move {}.\n", mistake.until);
  return text + premises_text(mistake);
}

std::string review_report(const Problem& problem, const Review& review) {
  std::string text = printable(problem.title()) + "\n\n";
  for (const Misplay& mistake : review.mistakes) {
    text += fmt::format("{}\n\n{}\n{}\n", mistake_title(mistake), mistake_board(mistake),
                        mistake_text(mistake));
  }
  if (!review.mistakes.empty()) {
    text +=
        "X and # are Black, O and @ are White, and # or @ is at stake. ? is the move of the game,\n"
        "and ! a right one. Play is on the dots; commas are outside.\n";
  }
  return text + closing_text(problem.board, review);
}

std::string review_heading() {
  return review_row("#", "Move", "Misplay", "Best", "Stones", "Game");
}

std::string review_rows(const Problem& problem, const Review& review) {
  const std::string number = std::to_string(problem.place.number);
  std::string text;
  if (review.mistakes.empty())
    text = review_row(number, "-", "none is proved", "", "", problem.title());
  for (const Misplay& mistake : review.mistakes) {
    const Move best = mistake.before.explanation.best.front();
    text += review_row(number, played_text(mistake), deed(mistake),
                       best.is_pass() ? "-" : move_name(best, mistake.board()),
                       std::to_string(mistake.targets().size()), problem.title());
  }
  for (const PlayedMove& played : review.suspects)
    text += review_row(number, move_text(played, problem.board), "is suspect, but not settled", "",
                       "", problem.title());
  return text;
}

}  // namespace tsumego
