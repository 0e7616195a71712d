#include "app/report/review_json.h"

#include <nlohmann/json.hpp>

#include "problems/point_names.h"

namespace tsumego {

void add_mistake(Json& object, const Misplay& mistake) {
  Json before = Json::object();
  Json after = Json::object();
  add_solution(before, mistake.before, {});
  add_solution(after, mistake.after, {});
  object["move"] = mistake.played.number;
  object["player"] = color_letter(mistake.played.player);
  object["played"] = move_key(mistake.played.move);
  object["kind"] = mistake_names[static_cast<int>(mistake.kind)];
  for (const char* field : {"best", "defender", "target"}) object[field] = before[field];
  object["until"] = mistake.until;
  object["other_fight"] = mistake.had_other_fight;
  object["before"] = before;
  object["after"] = after;
}

std::string review_json(const Problem& problem, const Review& review) {
  std::string text;
  for (const Misplay& mistake : review.mistakes) {
    Json object = problem_json(problem);
    add_mistake(object, mistake);
    text += json_line(object);
  }
  return text;
}

}  // namespace tsumego
