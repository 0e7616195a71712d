#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/gtp/adviser.h"
#include "app/gtp/arguments.h"
#include "board/game.h"

namespace tsumego::gtp {

enum class Heard : std::uint8_t { nothing, command, end };

struct SessionOptions {
  /// Outranks RU. Without either, the rules are Japanese.
  std::optional<Rules> rules;
  /// For each command that searches. 0 is no limit.
  double seconds = 10;
  /// Gives a file's bytes. Throws ReadError.
  std::function<std::string(const std::string& path)> read_file;
  /// For a reply that goes on until the client speaks: sends a part of it. Without this, the reply
  /// comes whole.
  std::function<void(const std::string& text)> send{};
  /// Waits this long at most for the client.
  std::function<Heard(std::chrono::milliseconds)> listen = [](auto) { return Heard::end; };
};

struct AnalysisOrder {
  Color mover = Color::black;
  /// With 0, the moves are told once.
  std::chrono::milliseconds interval{0};
  std::size_t most_moves = std::numeric_limits<std::size_t>::max();

  /// A player's first moves that are the only ones to be told, or are not to be.
  struct Wish {
    Color player;
    bool allows;
    std::vector<Move> moves;
  };
  std::vector<Wish> wishes{};
};

/// What commands read and change.
struct SessionState {
  Adviser& adviser;
  SessionOptions options;
  Game game{};
  Hints hints{};
  /// What the game's clock leaves Black and White for a move.
  std::array<std::optional<double>, 2> move_seconds{};
  /// The last one found, so that the score and the lists of one board agree.
  std::optional<std::pair<Board, Ending>> ending{};
  /// Set by a command whose reply goes on.
  std::optional<AnalysisOrder> analysis_order{};
  bool reports_uncertainty = false;
  bool has_quit = false;

  /// Starts a game on this board. The komi stays.
  void start(const Board& board);
};

struct Handler {
  static constexpr int any_number = 1 << 20;

  std::string_view name;
  /// The arguments, as in "COLOR VERTEX", and how many there may be.
  std::string_view usage;
  int least;
  int most;
  /// Returns the reply's text. One that throws Refusal has changed nothing.
  std::string (*run)(SessionState&, Arguments);
};

/// The commands that set up, play and show a game.
std::span<const Handler> game_commands();
/// The commands that ask the adviser, and those that set its time.
std::span<const Handler> advice_commands();

}  // namespace tsumego::gtp
