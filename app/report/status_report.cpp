#include "app/report/status_report.h"

#include <fmt/format.h>

#include <utility>

#include "app/report/status_board.h"
#include "app/report/status_wording.h"
#include "app/report/text_report.h"
#include "app/report/wording.h"
#include "problems/point_names.h"
#include "problems/sgf_cleaner.h"
#include "problems/sgf_writer.h"
#include "problems/text.h"

namespace tsumego {
namespace {

Portrait portrait(const GroupStatus& status, const Tableau& scene) {
  const Task& task = *status.attack.solution.task;
  const PointSet region =
      task.goal.is_tactical()
          ? (scene.board.points() - scene.board.empty_points()).squared() & task.region
          : task.region;
  const PointSet group = scene.targets.flooded(scene.board.stones(Color::black)) |
                         scene.targets.flooded(scene.board.stones(Color::white));
  Portrait portrait{scene.board, scene.anatomy, group, region, region};
  if (scene.line.empty()) {
    portrait.vital_for_black = status.of(Color::black).vital;
    portrait.vital_for_white = status.of(Color::white).vital;
  }
  return portrait;
}

/// Life by double ko has the value of a seki, but players don't call it one.
std::string_view status_word(const GroupStatus& status) {
  if (!status.status) return "unknown";
  const Survival by = status.attack.solution.explanation.by.value_or(Survival::seki);
  if (status.status != Status::seki || by == Survival::seki) return status_name(*status.status);
  return by == Survival::double_ko ? "double ko" : "repetition";
}

std::string status_sentence(const GroupStatus& status) {
  const Solution& attack = status.attack.solution;
  const Task& task = *attack.task;
  const PointSet stones = task.start.targets & attack.situation.board.stones(task.defender);
  const std::string group = fmt::format("{}'s {} at {}", color_name(task.defender),
                                        task.goal.kind == GoalKind::connect ? "link"
                                        : task.goal.is_tactical()           ? "chain"
                                                                            : "group",
                                        stone_name(stones, attack.situation.board));
  if (!status.status) return fmt::format("The status of {} is unknown.\n", group);
  const std::string_view word = status_word(status);
  if (status.status != Status::seki) return fmt::format("{} is {}.\n", group, word);
  return fmt::format("{} {} {}.\n", group, word == "seki" ? "is in" : "lives by", word);
}

std::string move_sentence(const FirstMove& first) {
  const Solution& solution = first.solution;
  const std::string_view mover = color_name(solution.situation.mover);
  if (!solution.bounds.exact()) return fmt::format("{} to play: not proved.\n", mover);
  if (first.vital.empty()) {
    return fmt::format("{} to play: {} all the same.\n", mover,
                       value_text(solution.bounds.least, solution.task->defender,
                                  solution.task->goal, solution.explanation.by));
  }
  Solution needed = solution;
  needed.explanation.settled = false;
  needed.unknown.reset();
  const std::span others = std::span(first.vital).subspan(1);
  return verdict_text(needed) +
         (others.empty() ? ""
                         : fmt::format(" {} does as well.",
                                       points_phrase(others, solution.situation.board, "or"))) +
         '\n';
}

std::string verdicts(const GroupStatus& status) {
  std::string text = move_sentence(status.attack) + move_sentence(status.defence);
  if (!status.status) {
    const std::string& remark = status.attack.solution.remark + status.defence.solution.remark;
    return remark.empty() ? text + "Time ran out.\n" : remark + '\n';
  }
  return text + certainty_text(status.weaker()) + '\n';
}

std::string line_sentence(const GroupStatus& status, const Tableau& scene) {
  std::string moves;
  Color color = scene.first;
  for (const Move move : scene.line) {
    moves += fmt::format("{}{} {}", moves.empty() ? "" : ", ", color_name(color),
                         move_name(move, scene.board));
    color = opponent(color);
  }
  return fmt::format("If {} {}: {}.\n", color_name(scene.first),
                     status.of(scene.first).vital.empty() ? "tries" : "plays first", moves);
}

std::string status_line(std::string_view number, std::string_view status, std::string_view group,
                        std::string_view attack, std::string_view defence, std::string_view name) {
  return fmt::format("{:>5}  {:<10}  {:<20}  {:<11}  {:<11}  {}\n", number, status, group, attack,
                     defence, printable(name));
}

std::string group_row(const Problem& problem, std::string_view status, const Group& group) {
  const auto list = [&](const std::vector<Point>& points) {
    const std::vector<Move> moves(points.begin(), points.end());
    return moves.empty() ? "-" : moves_text(moves, problem.board, ",");
  };
  return status_line(
      std::to_string(problem.place.number), status,
      fmt::format("{} {}{}", color_name(group.color), stone_name(group.stones, problem.board),
                  group.basis == Basis::assumed ? " (assumed)" : ""),
      list(group.attack), list(group.defence), problem.title());
}

}  // namespace

std::string status_report(const Problem& problem, const GroupStatus& status,
                          std::span<const Tableau> scenes) {
  const Solution& attack = status.attack.solution;
  const Color defender = attack.task->defender;
  const Tableau bare{{}, defender, attack.situation.board, attack.situation.targets, {}};
  const Tableau& standing = scenes.empty() ? bare : scenes.front();
  std::string used;
  const std::string board = portrait(status, standing).drawing(used);
  std::string later;
  for (const Tableau& scene : scenes.subspan(scenes.empty() ? 0 : 1)) {
    later += '\n' + line_sentence(status, scene);
    if (scene.anatomy.empty()) continue;
    later += '\n' + portrait(status, scene).drawing(used) + '\n' +
             anatomy_text(scene.anatomy, scene.board, defender);
  }
  return fmt::format("{}\n{}\n{}\n{}\n{}{}{}\n{} positions in {}\n", printable(problem.title()),
                     status_sentence(status), board, portrait_legend(used), verdicts(status),
                     anatomy_text(standing.anatomy, standing.board, defender), later, status.nodes,
                     duration_text(status.seconds));
}

std::string status_sgf(const Problem& problem, const GroupStatus& status,
                       std::span<const Tableau> scenes) {
  const Task& task = *status.attack.solution.task;
  SgfTree tree = position_tree(problem.board, problem.to_play);
  add_points(tree[0], "MA", task.start.targets);
  if (!problem.name.empty()) tree[0].add("GN", problem.name);
  const std::string verdict = status_sentence(status) + verdicts(status);
  tree[0].set("C", verdict);
  for (const Tableau& scene : scenes) {
    NodeId id = 0;
    Color color = scene.first;
    for (const Move move : scene.line)
      id = add_move(tree, id, std::exchange(color, opponent(color)), move);
    tree[id].set("C", (id == 0 ? verdict : line_sentence(status, scene)) +
                          anatomy_text(scene.anatomy, scene.board, task.defender));
    const Portrait shown = portrait(status, scene);
    for (const Point point : scene.board.empty_points()) {
      if (const std::optional<char> label = shown.mark(point)) {
        tree[id].add("LB", sgf_name(point) + ':' + *label);
      }
    }
  }
  return valid_sgf(std::move(tree));
}

std::string status_heading() {
  return status_line("#", "Status", "Group", "Attack", "Defence", "Problem");
}

std::string status_row(const Problem& problem, const GroupStatus& status) {
  const Task& task = *status.attack.solution.task;
  const Group group{
      .color = task.defender,
      .stones = task.start.targets & problem.board.stones(task.defender),
      .basis = status.status && status.frame == FrameKind::assumed ? Basis::assumed : Basis::proved,
      .attack = status.attack.vital,
      .defence = status.defence.vital};
  return group_row(problem, status_word(status), group);
}

std::string status_rows(const Problem& problem, std::span<const Group> groups) {
  std::string text;
  for (const Group& group : groups) {
    text += group_row(problem, status_name(group.status), group);
  }
  return text;
}

}  // namespace tsumego
