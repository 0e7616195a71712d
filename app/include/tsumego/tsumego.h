#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The library's public interface: from the text of problems to their answers. Link tsumego::api.
namespace tsumego::api {

enum class Color : std::uint8_t { black, white };

/// What the first player is to do.
enum class Aim : std::uint8_t { live, kill, capture, escape, connect, cut };

/// What is played for.
enum class Goal : std::uint8_t { life, race, capture, connect };

/// The fate of the defender's stones. They are alive if they get away or link up, and dead if they
/// are caught or cut.
enum class Outcome : std::uint8_t { unknown, dead, ko, seki, alive };

/// A probable outcome rests on its frame, or its question was a close choice. A guess has none.
enum class Certainty : std::uint8_t { proved, probable, guess };

struct Options {
  /// The limit for each problem, or 0 for none.
  double seconds = 10;
  /// 0 uses all cores.
  int threads = 0;
  /// For all search tables together.
  int memory_mib = 1024;
  /// Who plays first, whatever the text says.
  std::optional<Color> to_play = std::nullopt;
  /// A stone of each group at stake, such as "B18". The solver finds them if there are none.
  std::vector<std::string> targets = {};
  /// Outranks the goal text.
  std::optional<Aim> aim = std::nullopt;
  /// Counts `seconds` in nodes, so that the answers are the same on any machine.
  bool no_clock = false;
  /// Spends all of the time on turning a probable answer into a proved one.
  bool thorough = false;
};

/// A side that loses the ko, unless it holds this many threats.
struct Ko {
  Color needs = Color::black;
  int threats = 1;
};

struct Answer {
  /// The problem's title. It may be empty, and may hold any character.
  std::string name;
  /// Why the problem could not be read or set up, with its place. Only `name` and `json` go with
  /// it.
  std::string error;

  /// Proved, or `unknown`.
  Outcome outcome = Outcome::unknown;
  std::optional<Ko> ko;
  /// The outcome may depend on who holds the outside, on a horizon, or on an open doubt.
  bool assumed = false;
  Color to_play = Color::black;
  /// Empty if no group is at stake.
  std::optional<Color> defender;
  /// A best move, such as "B19" or "pass". Empty if every move loses, or nothing is proved.
  std::string best;
  std::vector<std::string> line;

  /// Such as "Black to play kills with D19."
  std::string verdict;
  /// All that is known, as the line that `tsumego solve --json` prints.
  std::string json;
  Goal goal = Goal::life;
  Certainty certainty = Certainty::guess;
  /// From 0 to 1: that the move answers the problem as its author meant it.
  double odds = 0;
};

/// Solves the problems of an SGF collection or of text diagrams, in any encoding, and answers them
/// in order. A bad problem gets an `error`, and does not stop the others. Calls share no state, so
/// several threads may call at once. Throws std::invalid_argument for an option out of range.
std::vector<Answer> solve(std::string_view text, const Options& options = {});

}  // namespace tsumego::api
