#include "app/run/journal_review.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/report/review_json.h"
#include "app/run/journal_state.h"
#include "problems/point_names.h"

namespace tsumego {
namespace {

/// What a stored solution's stones are told from.
Problem position(const Board& board) {
  Problem problem;
  problem.board = board;
  return problem;
}

std::optional<Solution> restore_value(Json object, const Json& state, const Board& board) {
  object["state"] = state;
  const std::optional<Solution> solution = restore_solution(object.dump(), position(board));
  const bool is_proved = solution && !solution->unknown && !solution->situation.targets.empty();
  return is_proved ? solution : std::nullopt;
}

std::optional<Misplay> restore_mistake(const Json& object, const Json& state,
                                       const PlayedGame& game) {
  const auto played =
      std::ranges::find(game.steps, object.at("move").get<int>(), &PlayedMove::number);
  const auto* const kind = std::ranges::find(mistake_names, object.at("kind").get<std::string>());
  if (played == game.steps.end() || played->number == 0 || kind == mistake_names.end())
    return std::nullopt;
  const auto board = game.boards.begin() + (played - game.steps.begin());
  const std::optional<Solution> before = restore_value(object.at("before"), state.at(0), board[0]);
  const std::optional<Solution> after = restore_value(object.at("after"), state.at(1), board[1]);
  if (!before || !after || before->explanation.best.empty()) return std::nullopt;
  return Misplay{static_cast<Misplay::Kind>(kind - mistake_names.begin()),
                 *played,
                 object.at("until").get<int>(),
                 object.at("other_fight").get<bool>(),
                 *before,
                 *after};
}

}  // namespace

JournalKey review_key(const PlayedGame& game, const ReviewOptions& options) {
  const Board& first = game.boards.front();
  std::string text = fmt::format("review {} {} {} {}", options.black, options.white, first.width(),
                                 first.height());
  for (const PlayedMove& step : game.steps)
    text += fmt::format(";{}{}{}", step.number, color_letter(step.player), move_key(step.move));
  for (const Board& board : game.boards) {
    text += fmt::format(";{}/{}", sgf_names(board.stones(Color::black)),
                        sgf_names(board.stones(Color::white)));
  }
  return key_of(text);
}

std::string json_line(const Problem& problem, const Review& review) {
  Json object = problem_json(problem);
  Json& mistakes = object["mistakes"] = Json::array();
  for (const Misplay& mistake : review.mistakes) add_mistake(mistakes.emplace_back(), mistake);
  object["unproved"] = review.suspects.size();
  Json& suspects = object["suspects"] = Json::array();
  for (const PlayedMove& played : review.suspects) suspects.push_back(played.number);
  object["whole"] = review.is_whole;
  object["nodes"] = review.nodes;
  object["seconds"] = review.seconds;
  return json_line(object);
}

std::string state_of(const Problem& /*problem*/, const Review& review) {
  Json values = Json::array();
  for (const Misplay& mistake : review.mistakes) {
    Json& pair = values.emplace_back();
    for (const Solution* value : {&mistake.before, &mistake.after})
      pair.push_back(parse_json(state_of(position(value->situation.board), *value)));
  }
  return Json{{"values", values}}.dump();
}

std::optional<Review> restore_review(std::string_view line, const Problem& problem) {
  const PlayedGame game = played_game(problem);
  try {
    const Json object = parse_json(line);
    Review review{{},
                  {},
                  object.at("whole").get<bool>(),
                  object.at("nodes").get<std::uint64_t>(),
                  object.at("seconds").get<double>()};
    for (const PlayedMove& played : game.steps) {
      const Json numbers = object.value("suspects", Json::array());
      if (std::ranges::count(numbers, Json(played.number)) > 0) review.suspects.push_back(played);
    }
    for (const Json& stored : object.at("mistakes")) {
      const Json& state = object.at("state").at("values").at(review.mistakes.size());
      const std::optional<Misplay> mistake = restore_mistake(stored, state, game);
      if (!mistake) return std::nullopt;
      review.mistakes.push_back(*mistake);
    }
    return review;
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

}  // namespace tsumego
