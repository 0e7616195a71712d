#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "board/scoring.h"
#include "board/territory.h"
#include "problems/problem.h"
#include "solver/status/survey.h"

namespace tsumego {

/// All that `score` finds out about a game.
struct ScoreSheet {
  Game game;
  /// RE as the file has it. It may be empty, and may hold any character.
  std::string recorded_result;
  Survey survey;
  Score score;
  std::vector<OpenBorder> borders;

  /// Counts the game with these groups.
  void fill_in(Survey groups);
  /// No group and no border is open.
  bool is_finished() const;
};

/// "territory", "area" or "aga".
std::string_view counting_name(Counting counting);

/// The board, the arithmetic, what it rests on and what is still open.
std::string score_report(const Problem& problem, const ScoreSheet& sheet);
std::string score_heading();
std::string score_row(const Problem& problem, const ScoreSheet& sheet);
/// The game with its rules and result, and the territories as TB and TW in its last node.
std::string score_sgf(const Problem& problem, const ScoreSheet& sheet);

}  // namespace tsumego
