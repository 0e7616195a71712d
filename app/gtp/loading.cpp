#include "app/gtp/loading.h"

#include <filesystem>

#include "app/gtp/protocol.h"
#include "problems/game_record.h"
#include "problems/read_error.h"
#include "problems/reader.h"
#include "problems/sources.h"
#include "problems/text.h"

namespace tsumego::gtp {
namespace {

constexpr const char* failure = "cannot load file";

Problem first_problem(const std::string& path, std::string bytes) {
  ReadOptions options;
  options.allow_empty = true;
  ProblemReader reader(path, std::move(bytes), options);
  while (std::optional<Entry> entry = reader.next()) {
    if (auto* problem = std::get_if<Problem>(&*entry)) return std::move(*problem);
    if (const auto* fault = std::get_if<Failure>(&*entry)) {
      throw Rejection(failure, fault->place.describe(fault->message));
    }
  }
  throw ReadError("it holds no game");
}

void take_up(SessionState& state, const Problem& problem, std::optional<int> moves) {
  Rules usual = state.options.rules.value_or(Rules{});
  usual.komi = state.game.rules().komi;
  Game game = read_game(problem, moves, usual).game;
  if (state.options.rules) {
    usual.komi = game.rules().komi;
    game.set_rules(usual);
  }
  // A problem's title may be all that says who plays.
  if (game.turns().empty() && problem.player_source == PlayerSource::goal) {
    game.set_to_play(problem.to_play);
  }
  state.game = std::move(game);
  const StatedGoal& goal = problem.goal;
  state.hints = {problem.marked,
                 goal.defender ? goal.defender : defender_for(goal.aim, problem.to_play), goal.aim};
}

}  // namespace

std::string read_plain_file(const std::string& path) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) {
    throw ReadError(error ? error.message() : "it is not a plain file");
  }
  // A plain "-" would name standard input.
  std::optional<Source> source = Sources({path == "-" ? "./-" : path}, "").next();
  if (!source) throw ReadError("it holds no game");
  if (source->state == Source::State::unreadable) throw ReadError(source->content);
  return std::move(source->content);
}

std::string load_sgf(SessionState& state, Arguments arguments) {
  std::optional<int> moves;
  if (arguments.size() > 1 && parse_number(arguments.back())) {
    // GNU Go takes 0 for the whole game.
    if (const int number = read_number(arguments.back()); number > 0) moves = number - 1;
    arguments = arguments.first(arguments.size() - 1);
  }
  // The protocol has no quotes, so a name with blanks comes as several words.
  std::string path;
  for (const std::string& word : arguments) path += (path.empty() ? "" : " ") + word;
  try {
    take_up(state, first_problem(path, state.options.read_file(path)), moves);
  } catch (const ReadError& error) {
    throw Rejection(failure, path + ": " + error.what());
  }
  return std::string(color_text(state.game.to_play()));
}

}  // namespace tsumego::gtp
