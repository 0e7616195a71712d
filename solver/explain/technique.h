#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "solver/solve.h"

namespace tsumego {

enum class Technique : std::uint8_t {
  throw_in,
  snapback,
  false_eye,
  shortage_of_liberties,
  bulky_five,
  bent_four,
  under_the_stones,
  connect_and_die,
  net,
  ladder,
  broken_ladder,
};

/// In the order of the enum.
inline constexpr std::array<std::string_view, 11> technique_names{
    "throw-in",   "snapback",  "false-eye",        "shortage-of-liberties",
    "bulky-five", "bent-four", "under-the-stones", "connect-and-die",
    "net",        "ladder",    "broken-ladder"};

struct Sighting {
  Technique technique = Technique::throw_in;
  /// The move that shows it, counted from 1.
  int number = 0;

  friend bool operator==(Sighting, Sighting) = default;
};

/// Play on the user's own board, whose result is proved.
struct ProvedLine {
  Board board;
  PointSet safe;
  PointSet targets;
  GoalKind goal = GoalKind::life;
  Color defender = Color::white;
  Color first = Color::black;
  std::vector<Move> moves;
  Outcome outcome = Outcome::dead;
};

/// The first use of each technique by the side that wins the line, or in a ko by the side that
/// starts it, in the order of play. Of the loser's, only a ladder that fails.
std::vector<Sighting> find_techniques(const ProvedLine& line);
/// Those of the main line. None if the problem is unknown, or needs no move.
std::vector<Sighting> find_techniques(const Solution& solution);

/// Such as "1 is a throw-in.", where `move` is "1".
std::string technique_sentence(Technique technique, const std::string& move);

}  // namespace tsumego
