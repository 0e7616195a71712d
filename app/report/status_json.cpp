#include "app/report/status_json.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "app/report/json_report.h"
#include "app/report/status_wording.h"
#include "problems/point_names.h"

namespace tsumego {
namespace {

Json points_json(const std::vector<Point>& points) {
  return moves_json(std::vector<Move>(points.begin(), points.end()));
}
using tsumego::points_json;

void add_effort(Json& object, std::uint64_t nodes, double seconds) {
  object["nodes"] = nodes;
  object["seconds"] = rounded_seconds(seconds);
}

Json eyes_json(const std::vector<EyeSpace>& eyes) {
  Json array = Json::array();
  for (const EyeSpace& eye : eyes) {
    Json& object = array.emplace_back();
    object["kind"] = eye_kind_name(eye.kind);
    object["points"] = points_json(eye.points);
    if (eye.shape) object["shape"] = eye.shape->name;
    if (eye.shape && eye.shape->vital) object["vital"] = sgf_name(*eye.shape->vital);
    if (!eye.weak_points.empty()) object["weak_points"] = points_json(eye.weak_points);
    if (eye.false_points.empty()) continue;
    object["false_points"] = points_json(eye.false_points);
    object["cuts"] = points_json(eye.cuts);
  }
  return array;
}

void add_anatomy(Json& object, const Anatomy& anatomy) {
  object["eyes"] = eyes_json(anatomy.eyes);
  if (anatomy.rivals.empty()) return;
  Json& seki = object["seki"];
  seki["shared"] = points_json(anatomy.shared);
  seki["opponent"] = points_json(anatomy.rivals);
  seki["opponent_eyes"] = eyes_json(anatomy.rival_eyes);
  seki["unfillable"] = points_json(anatomy.unfillable);
}

Json first_move_json(const FirstMove& first, std::span<const Tableau> scenes) {
  Json all;
  add_result(all, first.solution, {});
  Json object;
  for (const char* key :
       {"to_play", "certainty", "odds", "frame", "doubts", "outcome", "ko", "by", "bounds"}) {
    if (all.contains(key)) object[key] = all[key];
  }
  object["vital"] = points_json(first.vital);
  object["line"] = Json::array();
  for (const Tableau& scene : scenes) {
    if (scene.line.empty() || scene.first != first.solution.situation.mover) continue;
    object["line"] = moves_json(scene.line);
    add_anatomy(object, scene.anatomy);
  }
  return object;
}

Json groups_json(const Board& board, const Survey& survey) {
  Json array = Json::array();
  for (const Group& group : survey.groups) {
    Json& object = array.emplace_back();
    object["color"] = color_letter(group.color);
    object["stones"] = points_json(group.stones);
    object["status"] = status_name(group.status);
    object["basis"] = basis_name(group.basis);
    object["ownership"] = std::round(group.ownership * 100) / 100;
    object["attack"] = points_json(group.attack);
    object["defence"] = points_json(group.defence);
    add_anatomy(object, anatomy_of(board, survey, group));
  }
  return array;
}

Json tally_json(const Tally& tally) {
  Json object;
  object["total"] = tally.total();
  object["territory"] = tally.territory.size();
  object["stones"] = tally.stones;
  object["prisoners"] = tally.prisoners;
  object["dead"] = tally.dead;
  object["pass_stones"] = tally.pass_stones;
  object["compensation"] = tally.compensation;
  object["komi"] = tally.komi;
  object["points"] = points_json(tally.territory);
  return object;
}

}  // namespace

std::string status_json(const Problem& problem, const GroupStatus& status,
                        std::span<const Tableau> scenes) {
  Json object = problem_json(problem);
  object["status"] = status.status ? status_name(*status.status) : "unknown";
  add_solution(object, status.of(problem.to_play).solution, {});
  if (!status.status) object["reason"] = "time";
  object["certainty"] = certainty_names[static_cast<int>(status.status ? status.weaker().certainty
                                                                       : Certainty::guess)];
  object["attacker_first"] = first_move_json(status.attack, scenes);
  object["defender_first"] = first_move_json(status.defence, scenes);
  const bool attack_is_weaker = status.attack.solution.frame == status.frame;
  object["frame"] = Json(object[attack_is_weaker ? "attacker_first" : "defender_first"]["frame"]);
  const bool attacks = status.attack.solution.situation.mover == problem.to_play;
  const Json others =
      object[attacks ? "defender_first" : "attacker_first"].value("doubts", Json::array());
  for (const Json& doubt : others) {
    Json& doubts = object["doubts"];
    if (std::find(doubts.begin(), doubts.end(), doubt) == doubts.end()) doubts.push_back(doubt);
  }
  if (!scenes.empty()) add_anatomy(object, scenes.front().anatomy);
  add_effort(object, status.nodes, status.seconds);
  return json_line(object);
}

std::string survey_json(const Problem& problem, const Survey& survey) {
  Json object = problem_json(problem);
  object["to_play"] = color_letter(problem.to_play);
  object["groups"] = groups_json(problem.board, survey);
  add_effort(object, survey.nodes, survey.seconds);
  return json_line(object);
}

std::string group_json(const Problem& problem, const Survey& survey, const Group& group) {
  Json object = problem_json(problem);
  object["status"] = status_name(group.status);
  object["to_play"] = color_letter(problem.to_play);
  object["defender"] = color_letter(group.color);
  object["target"] = points_json(group.stones);
  object["basis"] = basis_name(group.basis);
  if (group.status != Status::unsettled && group.defence.empty()) {
    object["outcome"] = status_name(group.status);
  }
  object["attacker_first"]["vital"] = points_json(group.attack);
  object["defender_first"]["vital"] = points_json(group.defence);
  add_anatomy(object, anatomy_of(problem.board, survey, group));
  add_effort(object, survey.nodes, survey.seconds);
  return json_line(object);
}

std::string score_json(const Problem& problem, const ScoreSheet& sheet) {
  Json object = problem_json(problem);
  object["result"] = sheet.score.result();
  if (!sheet.recorded_result.empty()) object["recorded_result"] = sheet.recorded_result;
  object["counting"] = counting_name(sheet.score.counting);
  object["komi"] = sheet.game.rules().komi;
  object["handicap"] = sheet.game.handicap();
  object["finished"] = sheet.is_finished();
  object["dead"] = points_json(sheet.survey.dead());
  object["seki"] = points_json(sheet.survey.seki);
  object["to_fill"] = points_json(sheet.score.to_fill);
  object["unread"] = points_json(sheet.survey.to_fill.unread);
  object["black"] = tally_json(sheet.score.of(Color::black));
  object["white"] = tally_json(sheet.score.of(Color::white));
  Json borders = Json::array();
  for (const OpenBorder& border : sheet.borders) {
    Json& entry = borders.emplace_back();
    entry["points"] = points_json(border.area);
    entry["gaps"] = points_json(border.gaps);
  }
  object["open_borders"] = borders;
  object["groups"] = groups_json(sheet.game.board(), sheet.survey);
  add_effort(object, sheet.survey.nodes, sheet.survey.seconds);
  return json_line(object);
}

}  // namespace tsumego
