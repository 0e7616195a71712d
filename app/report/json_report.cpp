#include "app/report/json_report.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "app/report/wording.h"
#include "problems/point_names.h"
#include "problems/text.h"
#include "solver/explain/difficulty.h"

namespace tsumego {
namespace {

Json place_json(const Place& place) {
  Json object = Json::object();
  // The keys are const, so growing would copy every value.
  object.get_ref<Json::object_t&>().reserve(32);
  object["file"] = place.file;
  object["index"] = place.index;
  object["number"] = place.number;
  return object;
}

void add_value(Json& object, Value value) {
  object["outcome"] = outcome_name(value.outcome());
  if (value.outcome() != Outcome::ko) return;
  Json& ko = object["ko"];
  ko["needs"] = value.needs() == Side::attacker ? "attacker" : "defender";
  ko["threats"] = value.threats();
}

void add_bounds(Json& object, Bounds bounds) {
  add_value(object["least"], bounds.least);
  add_value(object["most"], bounds.most);
}

void add_frame(Json& object, const Solution& solution) {
  const Task& task = *solution.task;
  const Goal& goal = task.goal;
  object["goal"] = goal_names[static_cast<int>(goal.kind)];
  object["defender"] = color_letter(task.defender);
  object["target"] = points_json(task.start.targets);
  if (goal.any_target) object["any_target"] = true;
  if (goal.is_tactical()) object["horizon"] = goal.horizon;
  if (goal.kind == GoalKind::connect) object["span"] = points_json(goal.span);
  object["safe"] = points_json(solution.safe);
  object["frame"] = frame_names[static_cast<int>(solution.frame)];
  for (const Doubt& doubt : solution.doubts) {
    Json& entry = object["doubts"].emplace_back();
    entry["about"] = doubt_names[static_cast<int>(doubt.subject)];
    entry["points"] = points_json(doubt.points);
  }
  if (solution.frame == FrameKind::closed || goal.is_tactical()) return;
  object["region"] = points_json(task.region);
  object["outside"] = solution.fence_holder == Fence::attacker ? "attacker" : "defender";
  if (solution.frame != FrameKind::assumed) return;
  add_bounds(object["other_bounds"], other_bounds(solution));
  if (!solution.gaps.empty()) object["gaps"] = points_json(solution.gaps);
}

void add_unknown(Json& object, const Solution& solution) {
  object["outcome"] = "unknown";
  object["reason"] = reason_names[static_cast<int>(*solution.unknown)];
  if (!solution.remark.empty()) object["remark"] = solution.remark;
  add_bounds(object["bounds"], solution.bounds);
  if (solution.promising) object["unproved_move"] = move_key(*solution.promising);
  if (const std::optional<Likely>& likely = solution.likely) {
    Json& guess = object["likely"];
    guess["outcome"] = outcome_name(likely->outcome);
    guess["odds"] = likely->odds;
    guess["line"] = moves_json(likely->line);
  }
  if (!solution.refuted.empty()) object["refuted"] = moves_json(solution.refuted);
  object["best"] = Json::array();
  object["line"] = Json::array();
}

void add_explanation(Json& object, const Explanation& explanation, Detail detail) {
  if (explanation.ko && object.contains("ko")) {
    object["ko"]["kind"] = ko_kind_name(explanation.ko->kind);
    object["ko"]["takes_first"] = color_letter(explanation.ko->takes_first);
  }
  if (explanation.by) object["by"] = survival_names[static_cast<int>(*explanation.by)];
  object["settled"] = explanation.settled;
  object["best"] = moves_json(explanation.best);
  object["line"] = moves_json(explanation.line);
  if (!detail.all_moves) return;
  object["delays"] = moves_json(explanation.delays);
  Json& moves = object["moves"] = Json::object();
  for (const auto& [move, value] : explanation.moves) add_value(moves[move_key(move)], value);
}

}  // namespace

std::string move_key(Move move) { return move.is_pass() ? "pass" : sgf_name(move.point()); }

double rounded_seconds(double seconds) { return std::round(seconds * 1e6) / 1e6; }

Json moves_json(std::span<const Move> moves) {
  Json array = Json::array();
  for (const Move move : moves) array.push_back(move_key(move));
  return array;
}

Json points_json(const PointSet& points) {
  Json array = Json::array();
  for (const Point point : points) array.push_back(sgf_name(point));
  return array;
}

Json clues_json(const Clues& clues) {
  Json object = Json::object();
  for (const Clue& clue : clues)
    object[std::string(clue.name)] = std::round(clue.value * 1e3) / 1e3;
  return object;
}

Json problem_json(const Problem& problem) {
  Json object = place_json(problem.place);
  object["name"] = problem.name;
  return object;
}

void add_result(Json& object, const Solution& solution, Detail detail) {
  object["to_play"] = color_letter(solution.situation.mover);
  if (solution.task) add_frame(object, solution);
  if (solution.unknown) {
    add_unknown(object, solution);
  } else {
    add_value(object, solution.bounds.least);
    if (solution.captures) object["captures"] = *solution.captures;
    add_explanation(object, solution.explanation, detail);
  }
  object["certainty"] = certainty_names[static_cast<int>(solution.certainty)];
  object["odds"] = solution.odds;
  if (!solution.rival.empty()) object["rival"] = points_json(solution.rival);
  if (const std::optional<OtherQuestion>& other = solution.also) {
    Json& also = object["also"];
    also["defender"] = color_letter(other->defender);
    also["target"] = points_json(other->targets);
    add_value(also, other->value);
    also["best"] = moves_json({&other->best, 1});
  }
}

void add_solution(Json& object, const Solution& solution, Detail detail) {
  add_result(object, solution, detail);
  if (const std::optional<double> difficulty = difficulty_of(solution)) {
    object["difficulty"] = *difficulty;
    object["level"] = level_name(level_of(*difficulty));
  }
  if (detail.clues) {
    object["clues"] = clues_json(solution.clues);
    object["difficulty_clues"] = clues_json(difficulty_clues(solution));
  }
  object["nodes"] = solution.nodes;
  object["seconds"] = rounded_seconds(solution.seconds);
}

std::string json_line(const Json& object) {
  const auto dump = [&](bool ascii) {
    return object.dump(-1, ' ', ascii, Json::error_handler_t::replace);
  };
  std::string line = dump(false);
  // JSON lets DEL and the C1 controls through, and terminals obey them.
  const auto is_plain = [](char c) { return is_ascii(c) && c != '\x7F'; };
  if (!std::ranges::all_of(line, is_plain) && printable(line) != line) line = dump(true);
  return line += '\n';
}

Json parse_json(std::string_view text) {
  // Copying a value recurses.
  constexpr int deepest = 100;
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size() && depth < deepest; ++i) {
    const char c = text[i];
    if (c == '\\') ++i;
    if (c == '"') in_string = !in_string;
    if (!in_string) depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
  }
  // The parser would take a zero byte for the end.
  if (depth >= deepest || text.find('\0') != std::string_view::npos)
    return Json::value_t::discarded;
  return Json::parse(text, nullptr, false);
}

std::string json_line(const Problem& problem, const Solution& solution, Detail detail) {
  Json object = problem_json(problem);
  add_solution(object, solution, detail);
  return json_line(object);
}

std::string json_line(const Failure& failure) {
  Json object = place_json(failure.place);
  object["error"] = failure.place.describe(failure.message);
  return json_line(object);
}

}  // namespace tsumego
