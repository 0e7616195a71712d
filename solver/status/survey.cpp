#include "solver/status/survey.h"

#include <algorithm>
#include <chrono>
#include <map>
#include <tuple>

#include "board/seki.h"
#include "board/territory.h"
#include "solver/status/clusters.h"
#include "solver/status/dead_stones.h"
#include "solver/status/group.h"
#include "solver/status/reinforcement.h"

namespace tsumego {
namespace {

constexpr std::uint64_t nodes_for_each_point = 1400;
constexpr std::uint64_t least_nodes = 400'000;
/// Framing is for groups that the playouts don't trust.
constexpr double trusted_ownership = 0.75;
/// Of the nodes that the time allows, for proving that the stones in a territory are dead. What
/// these don't prove, six times as many seldom do.
constexpr int percent_for_count = 12;
constexpr int percent_before_framing = 20;
constexpr double share_for_framing = 0.75;
/// Stones in a large territory are all but sure to be dead, and can take for ever to prove so.
constexpr double seconds_for_hopeless_group = 1;

/// Takes these stones out of the groups that hold them, and puts this one in.
void overrule(std::vector<Group>& groups, const Group& group) {
  for (Group& found : groups) found.stones -= group.stones;
  std::erase_if(groups, [](const Group& found) { return found.stones.empty(); });
  groups.push_back(group);
}

std::vector<Hypothesis> shut_in_groups(const Board& board, const Ownership& ownership,
                                       const std::vector<Group>& groups) {
  PointSet assumed;
  for (const Group& found : groups) {
    if (found.basis == Basis::assumed) assumed |= found.stones;
  }
  std::vector<Hypothesis> hypotheses;
  for (const Color color : both_colors) {
    for (const PointSet& cluster : clusters_of(board, assumed & board.stones(color))) {
      const Hypothesis hypothesis = read_group(board, cluster);
      if (ownership.of(cluster, color) < trusted_ownership &&
          Frame(board, hypothesis, Fit::usual).shuts_in()) {
        hypotheses.push_back(hypothesis);
      }
    }
  }
  return hypotheses;
}

void solve_shut_in_groups(Engine& engine, const Board& board, const Ownership& ownership,
                          double seconds, const Deadline& deadline, Survey& survey) {
  const std::vector<Hypothesis> hypotheses = shut_in_groups(board, ownership, survey.groups);
  for (const Hypothesis& hypothesis : hypotheses) {
    if (deadline.has_passed() || engine.interrupted()) return;
    Request request;
    request.board = board;
    request.board.lift_ko();
    request.marked = hypothesis.targets;
    request.goal = GoalKind::life;
    request.seconds = share_for_framing * seconds / static_cast<double>(hypotheses.size());
    if (ownership.of(hypothesis.group, hypothesis.defender) < -trusted_ownership &&
        (request.seconds == 0 || request.seconds > seconds_for_hopeless_group)) {
      request.seconds = seconds_for_hopeless_group;
    }
    const GroupStatus found =
        group_status(engine, request, deadline.within(request.seconds), VitalPoints::one);
    survey.nodes += found.nodes;
    if (!found.status) continue;
    const bool removed = found.status == Status::unsettled
                             ? ownership.of(hypothesis.group, hypothesis.defender) < 0
                             : found.status == Status::dead;
    overrule(survey.groups,
             {hypothesis.defender, hypothesis.group, *found.status,
              found.attack.solution.is_provisional() || found.defence.solution.is_provisional()
                  ? Basis::assumed
                  : Basis::conditional,
              removed, found.attack.vital, found.defence.vital});
  }
}

/// Groups of both colours that are in seki and touch, and the stones in the kos between them. A
/// double ko holds them without any shared liberty.
PointSet held_by_kos(const Board& board, const PointSet& dead, const PointSet& in_seki) {
  PointSet held;
  for (const Color color : both_colors) {
    const PointSet rivals = in_seki & board.stones(opponent(color));
    for (const PointSet& cluster : clusters_of(board, in_seki & board.stones(color))) {
      if (cluster.grown().intersects(rivals)) held |= cluster;
    }
  }
  const PointSet others = board.points() - board.empty_points() - dead - held;
  PointSet ko_stones;
  for (const PointSet& area : Partition(board, dead).neutral().components()) {
    if (area.size() == 2 && !area.grown().intersects(others)) ko_stones |= area & dead;
  }
  return held | ko_stones;
}

void find_sekis(const Board& board, Survey& survey) {
  KnownLife known;
  for (const Group& group : survey.groups) {
    if (group.basis != Basis::proved && group.basis != Basis::conditional) continue;
    if (group.status == Status::alive) known.full |= group.stones;
    if (group.status == Status::seki && group.defence.empty())
      known.without_two_eyes |= group.stones;
  }
  const PointSet held = held_by_kos(board, survey.dead(), known.without_two_eyes);
  survey.seki = stones_in_seki(board, survey.dead(), known) | held;
  for (Group& group : survey.groups) {
    // The stones in a double ko change hands to no effect.
    if (group.stones.intersects(held)) group.attack = group.defence = {};
    if (!group.stones.intersects(group.status == Status::unsettled ? held : survey.seki)) continue;
    if (group.basis == Basis::given && group.removed) {
      survey.seki -= group.stones;
      continue;
    }
    group.status = Status::seki;
    group.removed = false;
  }
}

/// Joins the settled groups that stand together and say the same.
void join_groups(const Board& board, Survey& survey) {
  const Partition partition(board, survey.dead());
  std::map<std::tuple<Color, Status, Basis>, PointSet> alike;
  PointSet assumed;
  std::erase_if(survey.groups, [&](const Group& group) {
    if (group.is_open()) return false;
    if (group.basis == Basis::assumed) assumed |= group.stones;
    // Stones that live by linking up with assumed ones are a part of that group.
    const bool leans = group.status == Status::alive && group.basis == Basis::assumed;
    alike[{group.color, group.status, leans ? Basis::conditional : group.basis}] |= group.stones;
    return true;
  });
  for (const auto& [kind, stones] : alike) {
    const auto [color, status, basis] = kind;
    const PointSet between = status == Status::alive
                                 ? partition.surrounded(color) | partition.living(color)
                                 : PointSet{};
    for (const PointSet& cluster : clusters_of(board, stones, between)) {
      survey.groups.push_back({color,
                               cluster,
                               status,
                               cluster.intersects(assumed) ? Basis::assumed : basis,
                               status == Status::dead,
                               {},
                               {}});
    }
  }
  std::ranges::sort(survey.groups, {}, [](const Group& group) { return *group.stones.begin(); });
}

}  // namespace

bool Group::is_plain() const {
  return (status == Status::alive && ownership > trusted_ownership) ||
         (status == Status::dead && ownership < -trusted_ownership);
}

PointSet Survey::dead() const {
  PointSet stones;
  for (const Group& group : groups) {
    if (group.removed) stones |= group.stones;
  }
  return stones;
}

const Group* Survey::group_at(Point point) const {
  const auto found = std::ranges::find_if(
      groups, [&](const Group& group) { return group.stones.contains(point); });
  return found == groups.end() ? nullptr : &*found;
}

Survey survey(Engine& engine, const Board& board, const SurveyOptions& options) {
  return survey(engine, board, options, engine.deadline_in(options.seconds));
}

Survey survey(Engine& engine, const Board& board, const SurveyOptions& options,
              const Deadline& deadline) {
  const auto start = Deadline::Clock::now();
  // The other stones are judged as if the opponent already held the points of the condemned ones.
  Board judged = board;
  for (const Color color : both_colors) {
    for (const Point stone : options.dead.flooded(board.stones(color))) {
      judged.set(stone, opponent(color));
    }
  }

  const Ownership ownership(judged, deadline.part(0.5));
  Survey result;
  {
    Setting setting;
    setting.board = judged;
    setting.board.lift_ko();
    Analysis analysis(engine, setting, deadline);
    analysis.allow_nodes(std::max(least_nodes, nodes_for_each_point * board.points().size()));
    const int percent = options.for_count && options.proves_prisoners ? percent_for_count
                        : options.thorough                            ? percent_before_framing
                                                                      : 0;
    result.groups = find_dead_stones(setting.board, ownership, options.alive, analysis,
                                     nodes_in(options.seconds) * percent / 100);
    result.nodes = analysis.nodes();
  }
  if (options.thorough)
    solve_shut_in_groups(engine, judged, ownership, options.seconds, deadline, result);
  for (const Color color : both_colors) {
    const PointSet condemned = options.dead.flooded(board.stones(color));
    if (condemned.empty()) continue;
    overrule(result.groups, {color, condemned, Status::dead, Basis::given, true, {}, {}});
  }
  find_sekis(board, result);
  join_groups(board, result);
  // These searches are tiny, and a count can't do without them, so they get time of their own.
  if (options.for_count)
    result.to_fill =
        find_reinforcements(engine, board, result, engine.deadline_in(options.seconds));
  for (Group& group : result.groups) group.ownership = ownership.of(group.stones, group.color);
  result.seconds = seconds_since(start);
  return result;
}

}  // namespace tsumego
