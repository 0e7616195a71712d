// The checker against the oracle, which knows no zones, no sieges and no shortcut for rule 4.
// --gtest_random_seed=N runs the same tests on other tasks.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "board/life.h"
#include "proof/checker.h"
#include "proof/endings.h"
#include "proof/format.h"
#include "solver/certificate/certify.h"
#include "solver/certificate/contest_rules.h"
#include "solver/engine.h"
#include "tests/support/drawing.h"
#include "tests/support/fights.h"
#include "tests/support/oracle.h"
#include "tests/support/printers.h"
#include "tests/support/random_tasks.h"

namespace tsumego {
namespace {

using certificate::ContestRules;
using certificate::GameState;
using proof::Certificate;
using proof::Contest;
using proof::Legal;
using proof::Node;
using proof::Pattern;
using proof::Rule;
using proof::Strategy;

std::uint32_t seed_of(std::uint32_t index) {
  return 1000 * static_cast<std::uint32_t>(GTEST_FLAG_GET(random_seed)) + index;
}

Certificate certified(const Task& task, const Situation& start, Value value,
                      const ProofLimits& limits = {}) {
  static Engine engine({.threads = 1, .memory_bytes = std::size_t{16} << 20U, .techniques = {}});
  return certify(*engine.open(task, deadline_in(60)), start, value, limits);
}

/// Empty if the checker accepts it.
std::string refusal(const Certificate& certificate) {
  try {
    proof::check(certificate);
    return {};
  } catch (const proof::Refusal& error) {
    return error.what();
  }
}

std::string file_of(const Certificate& certificate) {
  return proof::heading_text() + proof::record_text(certificate) + proof::closing_text(1);
}

/// The first record, if the whole file can be read.
std::optional<Certificate> parsed(const std::string& file) {
  std::istringstream input(file);
  try {
    proof::RecordReader reader(input);
    const std::optional<proof::Record> first = reader.next();
    while (reader.next()) {
    }
    return std::get<Certificate>(*first);
  } catch (const proof::Refusal&) {
    return std::nullopt;
  } catch (const proof::WrongFormat&) {
    return std::nullopt;
  }
}

proof::Setup game_of(const Task& task) {
  return {task.start.board,   task.defender, task.start.mover,
          task.region,        task.safe,     {},
          task.start.targets, std::nullopt,  false};
}

template <class Items>
auto pick(const Items& items, std::mt19937& random) {
  return *std::next(items.begin(), static_cast<int>(random() % items.size()));
}

/// Leaves a point out with a chance of one in 2 to 9.
PointSet random_zone(const Task& task, std::mt19937& random) {
  const unsigned odds = 2 + random() % 8;
  PointSet zone;
  for (const Point point : task.region) {
    if (random() % odds != 0) zone.insert(point);
  }
  return zone;
}

/// The same as a capturing race, if the attacker has a stone to mark.
Task as_race(Task task, std::uint32_t seed) {
  std::mt19937 random(seed);
  const Board& board = task.start.board;
  const PointSet attackers = board.stones(task.color(Side::attacker)) & task.region;
  if (attackers.empty()) return task;
  task.start.targets |= board.chain(pick(attackers, random));
  task.goal.kind = GoalKind::race;
  return task;
}

bool race_is_over(const Task& task, const Situation& situation) {
  return task.winner(situation) == Side::defender;
}

std::vector<Situation> starts_of(const Task& task, const Oracle& oracle) {
  std::vector<Situation> starts = oracle.telling_situations();
  std::erase_if(starts, [&](const Situation& start) {
    return race_is_over(task, start) || start.targets.intersects(start.board.empty_points());
  });
  return starts;
}

/// A task with all that the oracle knows of it.
struct Solved {
  explicit Solved(const Task& given) : task(given), oracle(task) {
    const GameGraph graph(task);
    for (std::uint32_t index = 0; index < graph.states().size(); ++index) {
      situations.push_back(graph.situation(index));
    }
  }

  /// Where a node makes its claim.
  std::vector<GameState> matching(const Contest& contest, const Node& node) const {
    const Pattern pattern = proof::pattern_of(contest, node);
    std::vector<GameState> positions;
    for (const Situation& situation : situations) {
      if (situation.mover != contest.loser() || situation.after_quiet_pass) continue;
      Pattern whole = proof::whole(contest, situation.board, situation.targets);
      whole.threats = node.threats;
      whole.ko = situation.board.ko_point();
      whole.ko_is_sure = true;
      if (proof::covers(pattern, whole)) positions.push_back({situation, node.threats});
    }
    return positions;
  }

  bool wins(const Contest& contest, GameState position) const {
    // In the fight for full life the defender never holds a threat.
    Question question = ContestRules(task, contest).question(position);
    if (question.full_life && !task.goal.is_tactical())
      question.threats = std::max(question.threats, 0);
    return task.color(oracle.winner(position.situation, question)) == contest.winner;
  }

  Task task;
  Oracle oracle;
  std::vector<Situation> situations;
};

const std::vector<Solved>& small_tasks() {
  static const std::vector<Solved> tasks = [] {
    std::vector<Solved> result;
    for (std::uint32_t i = 0; i < 16; ++i) {
      const Task task = random_task(seed_of(i), 5 + i % 2);
      result.emplace_back(i % 3 == 0 ? as_race(task, seed_of(i)) : task);
    }
    return result;
  }();
  return tasks;
}

/// Calls `visit` with each contest and strategy that a certificate has.
template <class Visit>
void each_strategy(Certificate& certificate, Visit visit) {
  const proof::Setup& game = certificate.game;
  if (certificate.value != proof::dead) {
    visit(Contest(game, certificate.value, game.defender), certificate.defence);
  }
  if (certificate.value != proof::alive) {
    visit(Contest(game, certificate.value, opponent(game.defender)), certificate.attack);
  }
}

void expect_only_the_true_value(const Task& task) {
  const Oracle oracle(task);
  for (const Situation& situation : starts_of(task, oracle)) {
    const Value value = oracle.value(situation);
    Certificate certificate;
    ASSERT_NO_THROW(certificate = certified(task, situation, value)) << task << situation;
    const std::optional<Certificate> read = parsed(file_of(certificate));
    ASSERT_TRUE(read);
    EXPECT_EQ(refusal(*read), "");
    EXPECT_EQ(claimed_value(*read), value);
    for (certificate.value = proof::dead; certificate.value <= proof::alive; ++certificate.value) {
      EXPECT_EQ(refusal(certificate).empty(), certificate.value == read->value) << file_of(*read);
    }
  }
}

TEST(Proof, ShowsTheOraclesValueAndNoOtherInRandomTasks) {
  for (std::uint32_t i = 0; i < 20; ++i) expect_only_the_true_value(random_task(seed_of(i), 6));
}

TEST(Proof, ShowsTheOraclesValueAndNoOtherInRaces) {
  for (std::uint32_t i = 20; i < 32; ++i) {
    expect_only_the_true_value(as_race(random_task(seed_of(i), 6), seed_of(i)));
  }
}

TEST(Proof, ShowsTheOraclesValueAndNoOtherInCapturesAndLinks) {
  for (std::uint32_t i = 32; i < 56; ++i) expect_only_the_true_value(random_tactic(seed_of(i), 6));
}

TEST(Proof, ShowsTheOraclesValueAndNoOtherInTrickyFights) {
  const auto fights = tricky_fights();
  for (std::size_t i = seed_of(0) / 1000 % 3; i < fights.size(); i += 3) {
    expect_only_the_true_value(task_from(Side::attacker, fights[i]));
  }
}

void expect_nodes_to_hold(const std::vector<Solved>& tasks) {
  std::size_t positions = 0;
  for (const Solved& solved : tasks) {
    const std::vector<Situation> starts = starts_of(solved.task, solved.oracle);
    for (std::size_t i = 0; i < starts.size(); i += 4) {
      Certificate certificate = certified(solved.task, starts[i], solved.oracle.value(starts[i]));
      each_strategy(certificate, [&](const Contest& contest, const Strategy& strategy) {
        for (const Node& node : strategy.nodes) {
          for (const GameState& position : solved.matching(contest, node)) {
            ++positions;
            ASSERT_TRUE(solved.wins(contest, position)) << node.points << file_of(certificate);
          }
        }
      });
    }
  }
  EXPECT_GT(positions, 1000U);
}

TEST(Proof, EachNodeHoldsInEveryPositionThatMatchesIt) { expect_nodes_to_hold(small_tasks()); }

TEST(Proof, EachNodeOfACaptureOrALinkHoldsInEveryPositionThatMatchesIt) {
  std::vector<Solved> tasks;
  for (std::uint32_t i = 0; i < 18; ++i) tasks.emplace_back(random_tactic(seed_of(i), 6));
  expect_nodes_to_hold(tasks);
}

TEST(Pattern, AMoveKeepsOnlyWhatIsTrueOfTheWholeBoard) {
  std::mt19937 random(seed_of(0));
  int unsure = 0;
  for (std::uint32_t i = 0; i < 60; ++i) {
    const Task task = random_task(seed_of(i), 9);
    const proof::Setup game = game_of(task);
    const Contest contest(game, 5, i % 2 == 0 ? Color::black : Color::white);
    const ContestRules rules(task, contest);
    for (Situation situation : random_game(task, seed_of(i), 20)) {
      situation.board.lift_ko();
      const Pattern before = rules.pattern({situation}, random_zone(task, random));
      for (const Point point : before.empty) {
        Pattern pattern = before;
        const Legal legal = proof::play(contest, pattern, situation.mover, point);
        unsure += legal == Legal::perhaps ? 1 : 0;
        const std::optional<GameState> next = rules.after({situation}, point);
        ASSERT_NE(legal, next ? Legal::never : Legal::surely) << situation;
        if (!next || next->situation.targets.empty()) continue;
        const std::optional<Point> ko = next->situation.board.ko_point();
        EXPECT_TRUE(!pattern.ko_is_sure || pattern.ko == ko) << situation;
        EXPECT_TRUE(!ko || !pattern.empty.contains(*ko) || pattern.ko == ko) << situation;
        pattern.ko.reset();
        EXPECT_TRUE(proof::covers(pattern, rules.whole(*next))) << situation;
      }
    }
  }
  EXPECT_GT(unsure, 0);
}

TEST(Endings, HoldWhateverStandsOnTheUnknownPoints) {
  std::mt19937 random(seed_of(0));
  int ends = 0;
  int sieges = 0;
  for (const Solved& solved : small_tasks()) {
    const Task& task = solved.task;
    const proof::Setup game = game_of(task);
    for (int round = 0; round < 400; ++round) {
      const GameState position{pick(solved.situations, random), -max_threats};
      const Situation& situation = position.situation;
      if (race_is_over(task, situation)) continue;
      const bool defends = situation.mover == task.defender;
      const Contest contest(game, defends ? proof::dead : proof::alive, opponent(situation.mover));
      // Without empty points a siege has no moves left to answer.
      PointSet zone = random_zone(task, random);
      if (round % 2 == 0) zone -= situation.board.empty_points();
      const Pattern pattern = ContestRules(task, contest).pattern(position, zone);
      const bool end = proof::is_end(contest, pattern);
      const bool siege = pattern.empty.empty() && !pattern.prey.empty() &&
                         proof::is_closed(contest, pattern) && proof::is_siege(contest, pattern);
      ends += end ? 1 : 0;
      sieges += siege ? 1 : 0;
      EXPECT_TRUE(!(end || siege) || solved.wins(contest, position))
          << situation << proof::symbols_of(contest, pattern);
      if (!defends || proof::may_be_alive(contest, pattern)) continue;
      EXPECT_FALSE(unconditionally_alive(situation.board, task.defender, task.safe)
                       .intersects(situation.targets));
    }
  }
  EXPECT_GT(ends, 100);
  EXPECT_GT(sieges, 10);
}

/// Calls `mutate` on nodes of many proofs. Where it returns true, the proof must be refused.
template <class Mutate>
void expect_refusals(Mutate mutate) {
  std::mt19937 random(seed_of(0));
  int count = 0;
  for (const Solved& solved : small_tasks()) {
    const std::vector<Situation> starts = starts_of(solved.task, solved.oracle);
    for (int round = 0; round < 30; ++round) {
      const Situation start = pick(starts, random);
      Certificate certificate = certified(solved.task, start, solved.oracle.value(start));
      each_strategy(certificate, [&](const Contest& contest, Strategy& strategy) {
        for (Node& node : strategy.nodes) {
          const Node original = node;
          if (mutate(solved, contest, node, random)) {
            ++count;
            EXPECT_NE(refusal(certificate), "") << file_of(certificate);
          }
          node = original;
        }
      });
    }
  }
  EXPECT_GT(count, 20);
  testing::Test::RecordProperty("mutations", count);
}

TEST(Mutation, ANeededBranchIsMissed) {
  expect_refusals([](const Solved& solved, const Contest& contest, Node& node, auto& random) {
    if (node.branches.empty()) return false;
    const Point move = pick(node.branches, random).move;
    std::erase_if(node.branches, [&](const proof::Branch& branch) { return branch.move == move; });
    const ContestRules rules(solved.task, contest);
    return node.rule == Rule::siege ||
           std::ranges::any_of(solved.matching(contest, node), [&](const GameState& position) {
             const std::optional<GameState> middle = rules.after(position, move);
             if (!middle || position.situation.targets.empty()) return false;
             const std::optional<GameState> last = rules.after(*middle, node.otherwise.reply);
             return !last || !solved.wins(contest, *last);
           });
  });
}

TEST(Mutation, AMoveIsOnAStoneOrOutsideTheZone) {
  expect_refusals([](const Solved& solved, const Contest& contest, Node& node, auto& random) {
    if (node.rule != Rule::otherwise) return false;
    const PointSet barred = solved.task.region.grown() & solved.task.start.board.points();
    const Point point = pick(barred - proof::pattern_of(contest, node).empty, random);
    if (node.branches.empty()) {
      node.otherwise.reply = point;
    } else if (random() % 2 == 0) {
      node.branches.back().move = point;
    } else {
      node.branches.back().answer.reply = pick(solved.task.safe, random);
    }
    return true;
  });
}

TEST(Mutation, ALineIsCutBeforeItsEnd) {
  expect_refusals([](const Solved& solved, const Contest& contest, Node& node, auto& random) {
    node.rule = random() % 2 == 0 ? Rule::end : Rule::siege;
    node.branches.clear();
    // An end says that the winner may pass first, and wins against all threats in the world.
    const Contest outright(contest.game, contest.attacker_wins() ? proof::dead : proof::alive,
                           contest.winner);
    return std::ranges::any_of(solved.matching(contest, node), [&](const GameState& position) {
      return !solved.wins(outright, {position.situation, -max_threats});
    });
  });
}

TEST(Mutation, ANodeClaimsMoreThanIsTrue) {
  expect_refusals([](const Solved& solved, const Contest& contest, Node& node, auto& random) {
    node.points[random() % node.points.size()] = contest.wins_by_capture() ? '*' : '-';
    if (random() % 2 == 0) node.threats = -max_threats;
    if (random() % 2 == 0) node.ko.reset();
    return std::ranges::any_of(solved.matching(contest, node), [&](const GameState& position) {
      return !solved.wins(contest, position);
    });
  });
}

TEST(Mutation, AnotherValueIsClaimed) {
  int count = 0;
  for (const Solved& solved : small_tasks()) {
    for (const Situation& start : starts_of(solved.task, solved.oracle)) {
      Certificate claim = certified(solved.task, start, solved.oracle.value(start));
      const int truth = claim.value;
      // A missing strategy is refused at a glance, so the other one stands in for it.
      if (truth == proof::dead) claim.defence = claim.attack;
      if (truth == proof::alive) claim.attack = claim.defence;
      for (claim.value = proof::dead; claim.value <= proof::alive; ++claim.value) {
        count += claim.value == truth ? 0 : 1;
        EXPECT_EQ(refusal(claim).empty(), claim.value == truth) << file_of(claim);
      }
    }
  }
  RecordProperty("mutations", count);
}

Task bent_four() {
  return task_from(Side::defender, R"(
      +----------
      | O O . X O
      | O X X X O
      | . X O O O
      | X X O . .
      | O O O . .)");
}

Task seki() {
  return task_from(Side::defender, R"(
      +--------------
      | . O O O . X O
      | X X X X X X O
      | O O O O O O O)");
}

Certificate certified(const Task& task, Value value) { return certified(task, task.start, value); }

TEST(Proof, BentFourNeedsTheDefendersPass) {
  Certificate certificate = certified(bent_four(), Value::dead());
  // With the attacker to move, nobody has passed, and he can't start the ko at once.
  certificate.game.to_play = Color::white;
  certificate.attack.start = certificate.attack.nodes.back().otherwise;
  EXPECT_EQ(refusal(certificate), "attack, start: the next node doesn't cover the position");
}

TEST(Proof, EndlessPlayKillsNothingAndMakesNoEyes) {
  const Certificate standing = certified(seki(), Value::seki());
  Certificate claim = standing;
  claim.value = proof::dead;
  EXPECT_NE(refusal(claim).find("not an earlier one"), std::string::npos) << refusal(claim);
  claim.value = proof::alive;
  EXPECT_NE(refusal(claim).find("not an earlier one"), std::string::npos) << refusal(claim);
}

TEST(Proof, WaitingDoesNotTakeFullLifeAway) {
  const Task task = task_from(Side::defender, R"(
      +----------
      | . X . X O
      | X X X X O
      | O O O O O)");
  Certificate claim = certified(task, Value::alive());
  claim.value = proof::alive - 1;
  claim.attack.nodes = {{"-#-#####", max_threats, std::nullopt, Rule::otherwise, {}, {}}};
  EXPECT_EQ(refusal(claim), "attack, node 0, after -: the defender may have full life");
}

TEST(Proof, OnlyARaceGivesTheAttackerTargets) {
  Certificate certificate = certified(seki(), Value::seki());
  std::string& points = certificate.defence.nodes.back().points;
  points[points.find('O')] = '@';
  EXPECT_NE(refusal(certificate).find("an attacker who has none"), std::string::npos);
}

TEST(Proof, AGameMustBeWalledIn) {
  Certificate certificate = certified(seki(), Value::seki());
  certificate.game.safe.erase("A17"_point);
  EXPECT_EQ(refusal(certificate), "a point beside the region holds no safe stone");
}

TEST(Certify, GivesUpAtItsLimitsAndOnAFalseValue) {
  const Task task = bent_four();
  EXPECT_THROW(certified(task, task.start, Value::dead(), {2, {}}), Unproved);
  EXPECT_THROW(certified(task, task.start, Value::dead(), {100, [] { return true; }}), Unproved);
  EXPECT_THROW(certified(task, Value::seki()), Unproved);
}

TEST(Format, AFileThatIsCutAnywhereIsRefused) {
  const std::string file = file_of(certified(seki(), Value::seki()));
  EXPECT_EQ(file_of(*parsed(file)), file);
  for (std::size_t size = 0; size + 1 < file.size(); ++size) {
    EXPECT_FALSE(parsed(file.substr(0, size))) << size;
  }
  EXPECT_FALSE(parsed(file + file));
}

TEST(Format, WhatEditorsAddIsIgnored) {
  const std::string file = file_of(certified(seki(), Value::seki()));
  std::string edited = "\xEF\xBB\xBF";
  for (const char byte : file) edited += byte == '\n' ? " \r\n" : std::string(1, byte);
  const std::optional<Certificate> read = parsed(edited + "\n");
  ASSERT_TRUE(read);
  EXPECT_EQ(file_of(*read), file);
}

TEST(Format, NoChangedByteProvesAFalseValue) {
  const std::string file = file_of(certified(bent_four(), Value::dead()));
  std::mt19937 random(seed_of(0));
  constexpr std::string_view bytes = "-*.X#O@ :\n0123459abcdeBW\xff";
  int refused = 0;
  for (int round = 0; round < 1000; ++round) {
    std::string changed = file;
    changed[random() % changed.size()] = pick(bytes, random);
    const std::optional<Certificate> read = parsed(changed);
    if (!read || !refusal(*read).empty()) {
      ++refused;
      continue;
    }
    const proof::Setup& game = read->game;
    const Task task{
        {game.board, game.to_play, game.targets}, game.defender, game.region, game.safe};
    if (task.start == bent_four().start) continue;
    EXPECT_EQ(claimed_value(*read), Oracle(task).value(task.start)) << changed;
  }
  EXPECT_GT(refused, 800);
}

}  // namespace
}  // namespace tsumego
