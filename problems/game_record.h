#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "board/game.h"
#include "problems/problem.h"

// Games from SGF. ProblemReader gives the tree of one under ReadOptions::allow_empty.
namespace tsumego {

struct GameRecord {
  /// With the rules, komi and handicap of RU, KM and HA. Moves are taken as the file has them,
  /// even where the rules forbid them.
  Game game;
  /// RU as the file has it. It may be empty, and may hold any character.
  std::string rules_name;
  /// False where the game has the usual rules, as RU is missing or unknown.
  bool names_rules = false;
  /// False where the game has the usual komi, as KM is missing.
  bool names_komi = false;
};

/// Plays to the problem's position, and on along the main line: to its end, or until the game has
/// `moves` moves. `usual` fills in what the file leaves out. Throws ReadError.
GameRecord read_game(const Problem& problem, std::optional<int> moves = std::nullopt,
                     const Rules& usual = {});

/// The game up to the problem's position, with the problem's side to play. Its rules are not read.
Game game_before(const Problem& problem);

/// Takes "6.5", "6,5" and "-3", up to 10,000 points either way.
std::optional<double> parse_komi(std::string_view text);

/// A game starts with no stones, or with a handicap.
bool is_start_of_game(const Problem& problem);
/// The game's last position, as a problem without marks. Throws ReadError.
Problem end_of_game(Problem problem, std::optional<Color> to_play);

}  // namespace tsumego
