#include "solver/status/anatomy.h"

#include <algorithm>

#include "board/life.h"
#include "board/seki.h"
#include "solver/evaluate.h"
#include "solver/explain/main_line.h"
#include "solver/explain/real_board.h"
#include "solver/status/clusters.h"

namespace tsumego {
namespace {

constexpr std::uint64_t nodes_for_rival = 20'000;
constexpr std::uint64_t nodes_for_line = 100'000;
/// Living stones in a larger space than this are no filling of a dead group's eye.
constexpr int largest_filled_space = 9;
/// More stones than this in a space are a wall round the group, and the space is no eye.
constexpr int most_stones_in_eye = 7;

/// Shapes don't see a shortage of liberties. Where they promise two eyes and the proof says
/// otherwise, they promise less.
void yield_to_proof(const Board& board, const PointSet& group, std::vector<EyeSpace>& eyes) {
  int whole = 0;
  for (EyeSpace& eye : eyes) {
    if (eye.kind == EyeKind::vital_point) eye.kind = EyeKind::roomy;
    whole += eye.kind == EyeKind::real || eye.kind == EyeKind::dead_shape ? 1 : 0;
  }
  if (whole < 2) return;
  const PointSet& own = board.stones(*board.at(*group.begin()));
  for (EyeSpace& eye : eyes) {
    if (eye.points.grown().flooded(own).components().size() == 1) continue;
    if (eye.kind == EyeKind::real) eye.kind = EyeKind::unfinished;
    if (eye.kind == EyeKind::dead_shape) eye.kind = EyeKind::roomy;
  }
}

/// `outside` holds the points that can be in no eye of either side.
void add_seki(const Board& board, const PointSet& group, const PointSet& rivals,
              const PointSet& outside, const PointSet& dead, Anatomy& anatomy) {
  if (rivals.empty()) return;
  anatomy.shared = shared_liberties(board, group | rivals, dead);
  anatomy.rivals = rivals;
  anatomy.eyes = eye_spaces(board, group, outside | rivals);
  anatomy.rival_eyes = eye_spaces(board, rivals, outside | group);
  for (const bool own : {true, false}) {
    const Color owner = *board.at(*(own ? group : rivals).begin());
    for (const EyeSpace& eye : own ? anatomy.eyes : anatomy.rival_eyes) {
      for (const Point point : eye.false_points) {
        if (cannot_be_filled(board, point, owner)) anatomy.unfillable.insert(point);
      }
    }
  }
}

auto count(const Anatomy& anatomy, EyeKind kind) {
  return std::ranges::count(anatomy.eyes, kind, &EyeSpace::kind);
}

/// Whether shapes alone tell what each eye space gives.
bool is_read_out(const Anatomy& anatomy) {
  return !anatomy.eyes.empty() &&
         count(anatomy, EyeKind::roomy) + count(anatomy, EyeKind::unfinished) == 0;
}

/// The group at stake, and the points that can be in none of its eyes.
std::pair<PointSet, PointSet> group_and_outside(const Task& task, const LinePosition& end) {
  const Board& board = end.shown;
  const PointSet& targets = end.situation.targets;
  const Color attacker = opponent(task.defender);
  PointSet group;
  for (const PointSet& cluster : clusters_of(board, board.stones(task.defender) & task.region)) {
    if (cluster.intersects(targets)) group |= cluster;
  }
  return {group, (board.points() - task.region) | (targets & board.stones(attacker)) |
                     unconditionally_alive(board, attacker)};
}

class Director {
 public:
  Director(Engine& engine, const GroupStatus& status, const Deadline& deadline)
      : engine_(engine), status_(status), deadline_(deadline) {}

  std::vector<Tableau> scenes() {
    const Solution& attack = status_.attack.solution;
    const Solution& defence = status_.defence.solution;
    if (attack.task->goal.is_tactical()) return {};
    std::vector<Tableau> scenes{scene_after(attack, {}, defence.bounds.most)};
    const auto add = [&](const Solution& solution, const std::vector<Move>& line) {
      if (line.empty() || !solution.bounds.exact()) return;
      scenes.push_back(telling_scene(solution, line));
      if (scenes.back().line.empty()) scenes.pop_back();
    };
    for (const FirstMove* first : {&status_.attack, &status_.defence}) {
      if (!first->vital.empty()) add(first->solution, first->solution.explanation.line);
    }
    if (scenes.size() == 1 && !speaks_for_itself(scenes.front().anatomy)) {
      const Solution& loser = status_.status == Status::dead ? defence : attack;
      add(loser, best_try(loser));
    }
    return scenes;
  }

 private:
  bool speaks_for_itself(const Anatomy& anatomy) const {
    if (status_.status == Status::seki) return !anatomy.shared.empty();
    if (status_.status == Status::alive) return count(anatomy, EyeKind::real) >= 2;
    return is_read_out(anatomy);
  }

  /// The end of the line, unless a dead shape shows earlier: filling it only blurs the picture.
  Tableau telling_scene(const Solution& solution, const std::vector<Move>& line) {
    const Value value = solution.bounds.least;
    for (auto end = line.begin() + 1; value == Value::dead() && end != line.end(); ++end) {
      Tableau scene = scene_after(solution, {line.begin(), end}, value);
      if (count(scene.anatomy, EyeKind::dead_shape) > 0 && is_read_out(scene.anatomy)) return scene;
    }
    return scene_after(solution, line, value);
  }

  std::vector<Move> best_try(const Solution& solution) {
    if (!solution.bounds.exact()) return {};
    const std::unique_ptr<Prover> prover = engine_.open(*solution.task, deadline_);
    try {
      Grader grader(*prover, nodes_for_line + 2 * solution.nodes);
      return continuation(grader, solution.task->start, solution.bounds.least).moves;
    } catch (const OutOfTime&) {
      return {};
    }
  }

  Tableau scene_after(const Solution& solution, const std::vector<Move>& line, Value at_best) {
    const Task& task = *solution.task;
    const LinePosition end = follow(task, {task.start, solution.situation.board, {}}, line);
    const Situation& situation = end.situation;
    Tableau scene{end.line, task.start.mover, end.shown, situation.targets, {}};
    const Board& board = scene.board;
    const auto [group, outside] = group_and_outside(task, end);
    if (group.empty()) return scene;
    const PointSet& attackers = board.stones(opponent(task.defender));
    scene.anatomy.eyes = eye_spaces(board, group, outside);
    // A seki that the defender can still avoid is not on the board yet.
    if (at_best == Value::seki() && (!scene.line.empty() || status_.status == Status::seki)) {
      PointSet rivals = rivals_of(task, situation, group);
      // Stones inside that can be taken only at the price of a dead shape hold a seki as well.
      if (rivals.empty() && solution.explanation.by == Survival::seki) {
        for (const EyeSpace& eye : scene.anatomy.eyes) {
          if (eye.kind == EyeKind::roomy) rivals |= eye.points & attackers;
        }
      }
      add_seki(board, group, rivals, outside - rivals, {}, scene.anatomy);
    }
    for (std::vector<EyeSpace>* eyes : {&scene.anatomy.eyes, &scene.anatomy.rival_eyes}) {
      std::erase_if(*eyes, [&](const EyeSpace& eye) {
        return (eye.points - board.empty_points()).size() > most_stones_in_eye;
      });
    }
    scene.anatomy.doomed = at_best == Value::dead();
    if (at_best < Value::alive()) yield_to_proof(board, group, scene.anatomy.eyes);
    return scene;
  }

  /// The attacker's chains near the group that are in seki themselves, with the defender to play.
  PointSet rivals_of(const Task& task, const Situation& situation, const PointSet& group) {
    const Board& board = situation.board;
    const Color attacker = opponent(task.defender);
    const PointSet loose = board.stones(attacker) - task.safe.flooded(board.stones(attacker));
    Task swapped{{board, task.defender, {}}, attacker, task.region, task.safe};
    swapped.start.board.lift_ko();
    PointSet rivals;
    for (const PointSet& chain : loose.components()) {
      if (!chain.intersects(vicinity(board, group))) continue;
      swapped.start.targets = chain;
      const std::unique_ptr<Prover> prover = engine_.open(swapped, deadline_);
      prover->allow_nodes(nodes_for_rival);
      if (evaluate(*prover, swapped.start) == Bounds{Value::seki(), Value::seki()}) rivals |= chain;
    }
    return rivals;
  }

  Engine& engine_;
  const GroupStatus& status_;
  Deadline deadline_;
};

}  // namespace

std::vector<Tableau> explain_status(Engine& engine, const GroupStatus& status,
                                    const Deadline& deadline) {
  return Director(engine, status, deadline).scenes();
}

std::vector<EyeSpace> eyes_at(const Task& task, const LinePosition& end, Value value) {
  const auto [group, outside] = group_and_outside(task, end);
  if (group.empty()) return {};
  std::vector<EyeSpace> eyes = eye_spaces(end.shown, group, outside);
  if (value < Value::alive()) yield_to_proof(end.shown, group, eyes);
  return eyes;
}

Anatomy anatomy_of(const Board& board, const Survey& survey, const Group& group) {
  const PointSet dead = survey.dead();
  const PointSet& own = board.stones(group.color);
  const PointSet enemy = board.stones(opponent(group.color)) - dead;
  PointSet outside;
  for (const PointSet& space : enemy.flooded(board.points() - own).components()) {
    if (group.status == Status::alive || space.size() > largest_filled_space) outside |= space;
  }
  Anatomy anatomy;
  anatomy.eyes = eye_spaces(board, group.stones, outside);
  if (group.stones.intersects(survey.seki)) {
    const PointSet seki =
        vicinity(board, group.stones).flooded(survey.seki | (board.liberties(survey.seki)));
    const PointSet firm = board.points() - board.empty_points() - survey.seki - dead;
    add_seki(board, seki & own & survey.seki, seki & enemy & survey.seki, firm, dead, anatomy);
  }
  anatomy.doomed = group.status == Status::dead && group.basis != Basis::assumed;
  if (anatomy.doomed) yield_to_proof(board, group.stones, anatomy.eyes);
  return anatomy;
}

}  // namespace tsumego
