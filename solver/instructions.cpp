#include "solver/instructions.h"

#include <fmt/format.h>

#include <algorithm>

#include "problems/point_names.h"

namespace tsumego {
namespace {

PointSet region_on(const Board& board, const std::vector<std::string>& names) {
  const std::vector<Move> corners = moves_on(board, names, "--region");
  PointSet region;
  for (std::size_t i = 0; i < corners.size(); i += 2) {
    const Point a = corners[i].point();
    const Point b = corners[i + 1].point();
    if (!board.contains(a) || !board.contains(b)) {
      throw RequestError(fmt::format("--region {}:{} is off the board", names[i], names[i + 1]));
    }
    for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
      for (int x = std::min(a.x, b.x); x <= std::max(a.x, b.x); ++x) region.insert({x, y});
    }
  }
  return region;
}

void check_targets(const Request& request) {
  const Board& board = request.board;
  if (!request.region.empty() && (request.region - board.empty_points()).empty()) {
    throw RequestError("--region holds no stone");
  }
  for (const Point target : request.named) {
    const std::string name = move_name(target, board);
    if (request.defender && !request.named.intersects(board.stones(*request.defender))) {
      throw RequestError(fmt::format("--target {} is {}'s stone, but --defender is {}", name,
                                     color_name(*board.at(target)), color_name(*request.defender)));
    }
    if (!request.region.empty() && !request.region.contains(target)) {
      throw RequestError(fmt::format("--target {} is outside --region", name));
    }
  }
}

}  // namespace

void impose(Aim aim, Setting& setting) {
  const Color defender = defender_for(aim, setting.to_play).value();
  const PointSet& given = setting.given();
  if (setting.defender.value_or(defender) != defender ||
      !(given.empty() || given.intersects(setting.board.stones(defender)))) {
    throw RequestError(fmt::format(
        "--goal {} for {} is about {}'s stones, but {}'s are at stake. Is --to-play wrong?",
        aim_words.at(std::ranges::find(aims_of_words, aim) - aims_of_words.begin()),
        color_name(setting.to_play), color_name(defender), color_name(opponent(defender))));
  }
  setting.defender = defender;
  setting.goal = aim == Aim::live || aim == Aim::kill     ? GoalKind::life
                 : aim == Aim::connect || aim == Aim::cut ? GoalKind::connect
                                                          : GoalKind::capture;
  if (aim != Aim::capture || setting.aim != Aim::capture_any) setting.aim = aim;
}

Request Instructions::request(const Problem& problem) const {
  Request request;
  request.board = problem.board;
  request.to_play = problem.to_play;
  request.marked = problem.marked;
  request.hinted = problem.hinted;
  // A goal for the other player belongs to another problem, unless the user changed the player.
  if (problem.player_source == PlayerSource::user ||
      problem.goal.player.value_or(problem.to_play) == problem.to_play) {
    request.aim = problem.goal.aim;
    request.likely_defender =
        problem.goal.defender ? problem.goal.defender : defender_for(request.aim, problem.to_play);
  }
  request.defender = defender;
  request.region = region_on(problem.board, region);
  request.seconds = seconds;
  request.thorough = thorough;
  for (const Move target : moves_on(problem.board, targets, "--target")) {
    if (target.is_pass() || !problem.board.at(target.point())) {
      throw RequestError(
          fmt::format("--target {} is not a stone", move_name(target, problem.board)));
    }
    request.named.insert(target.point());
  }
  check_targets(request);
  if (aim) impose(*aim, request);
  return request;
}

std::vector<Move> moves_on(const Board& board, const std::vector<std::string>& names,
                           std::string_view flag) {
  std::vector<Move> moves;
  for (const std::string& name : names) {
    const std::optional<Move> move = parse_move(name, board);
    if (!move || !(move->is_pass() || board.contains(move->point()))) {
      throw RequestError(
          fmt::format("{} {} is off the {}x{} board", flag, name, board.width(), board.height()));
    }
    moves.push_back(*move);
  }
  return moves;
}

PointSet chains_named(const Board& board, const std::vector<std::string>& names,
                      std::string_view flag) {
  PointSet stones;
  for (const Move move : moves_on(board, names, flag)) {
    if (move.is_pass() || !board.at(move.point())) {
      throw RequestError(fmt::format("{} {} is not a stone", flag, move_name(move, board)));
    }
    stones |= board.chain(move.point());
  }
  return stones;
}

}  // namespace tsumego
