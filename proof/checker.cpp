#include "proof/checker.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "proof/endings.h"
#include "proof/format.h"
#include "proof/pattern.h"
#include "proof/tactics.h"

namespace tsumego::proof {
namespace {

void require(bool condition, const char* otherwise) {
  if (!condition) throw Refusal(otherwise);
}

/// Checks each node on its own, against the patterns of the nodes that it names.
class StrategyChecker {
 public:
  StrategyChecker(const Contest& contest, const Strategy& strategy)
      : contest_(contest), strategy_(strategy), index_(strategy.nodes.size()) {}

  void run() {
    try {
      check_start();
      for (index_ = 0; index_ < strategy_.nodes.size(); ++index_) check_node();
    } catch (const Refusal& refusal) {
      const bool at_start = index_ == strategy_.nodes.size();
      throw Refusal(fmt::format("{}, {}{}: {}", contest_.attacker_wins() ? "attack" : "defence",
                                at_start ? "start" : fmt::format("node {}", index_),
                                move_ ? ", after " + move_text(*move_) : "", refusal.what()));
    }
  }

 private:
  void check_start() const {
    const Setup& game = contest_.game;
    Pattern start = whole(contest_, game.board, game.targets);
    start.threats = contest_.threats;
    start.ko = game.ko;
    start.ko_is_sure = game.ko.has_value();
    if (game.to_play == contest_.winner) {
      // The attacker's pass after a quiet one takes the defender's threats away.
      if (game.after_quiet_pass && strategy_.start.reply.is_pass()) {
        start.threats = std::max(start.threats, 0);
      }
      return check_answer(start, strategy_.start);
    }
    require(strategy_.start.reply.is_pass(), "the winner moves out of turn");
    check_cover(start, strategy_.start.node);
    if (game.after_quiet_pass && start.threats > 0) {
      require(strategy_.after_passes.has_value(), "the attacker's pass has no answer");
      start.threats = 0;
      check_answer(start, *strategy_.after_passes);
    }
  }

  void check_node() {
    move_.reset();
    const Node& node = strategy_.nodes[index_];
    const Pattern pattern = pattern_of(contest_, node);
    require(keeps_a_target(contest_, pattern), "the winner may have no target left");
    if (node.rule == Rule::end) {
      return require(node.branches.empty() && is_end(contest_, pattern), "this is not the end");
    }
    require(is_closed(contest_, pattern), "a chain has no liberty in the zone");
    require(!may_have_lost(contest_, pattern), "the loser may have won already");
    if (node.rule == Rule::siege) {
      require(is_siege(contest_, pattern), "this is no siege");
    } else {
      check_move_elsewhere(pattern, node.otherwise);
    }

    PointSet unanswered = pattern.empty;
    for (const Branch& branch : node.branches) {
      move_ = branch.move;
      Pattern next = pattern;
      require(unanswered.contains(branch.move) && loser_plays(next, branch.move),
              "the move is illegal, outside the zone, or given twice");
      unanswered.erase(branch.move);
      check_answer(next, branch.answer);
    }
    for (const Point point : unanswered) {
      move_ = point;
      Pattern next = pattern;
      if (!loser_plays(next, point)) continue;
      require(node.rule == Rule::otherwise, "the move has no answer");
      check_answer(next, node.otherwise);
    }
  }

  /// A pass, or a move outside the zone. Neither changes a closed pattern.
  void check_move_elsewhere(Pattern pattern, Counter answer) {
    move_ = Move::pass();
    // If a living defender passed for ever, he would come to a node like this.
    if (contest_.full_life && contest_.attacker_wins() && answer.node >= index_) {
      require(!may_be_alive(contest_, pattern), "the defender may have full life");
    }
    // The attacker can wait until the defender has run out of moves there, and passes quietly.
    if (contest_.attacker_wins() && !pattern.ko) pattern.threats = std::max(pattern.threats, 0);
    pattern.ko.reset();
    pattern.ko_is_sure = false;
    if (contest_.attacker_wins()) drop_taken_prey(contest_, pattern);
    check_answer(pattern, answer);
  }

  /// False if the move is illegal in every matching position.
  bool loser_plays(Pattern& pattern, Point point) const {
    if (pattern.ko == point && ++pattern.threats > 0) return false;
    return play(contest_, pattern, contest_.loser(), point) != Legal::never;
  }

  void check_answer(Pattern pattern, Counter answer) const {
    require(!may_have_lost(contest_, pattern), "the loser may have won already");
    if (answer.reply.is_pass()) {
      // A pass that may be quiet costs the defender his threats.
      if (!contest_.attacker_wins() && !pattern.ko_is_sure) {
        pattern.threats = std::min(pattern.threats, 0);
      }
      pattern.ko.reset();
    } else {
      const Point point = answer.reply.point();
      if (pattern.ko == point) require(--pattern.threats >= 0, "the reply needs a ko threat");
      require(play(contest_, pattern, contest_.winner, point) == Legal::surely,
              "the reply may be illegal");
    }
    check_cover(pattern, answer.node);
  }

  void check_cover(const Pattern& pattern, std::size_t node) const {
    require(node < strategy_.nodes.size(), "the next node is missing");
    require(node < index_ || !contest_.must_finish(), "the next node is not an earlier one");
    require(covers(pattern_of(contest_, strategy_.nodes[node]), pattern) ||
                has_captured(contest_, pattern),
            "the next node doesn't cover the position");
  }

  const Contest& contest_;
  const Strategy& strategy_;
  /// The node that is being checked. The start comes after all of them.
  std::size_t index_;
  std::optional<Move> move_;
};

}  // namespace

void check_game(const Setup& game) {
  const Board& board = game.board;
  const PointSet stones = board.points() - board.empty_points();
  require(within(game.region, board.points()), "the region leaves the board");
  require(game.region.size() <= most_region_points, "the region has more than 361 points");
  require(within(game.safe, stones - game.region), "a safe point is no stone outside the region");
  require(within(game.fence, game.safe), "a point of the fence is not safe");
  require(within(game.region.grown() & board.points(), game.region | game.safe),
          "a point beside the region holds no safe stone");
  require(within(game.targets, stones & game.region), "a target is no stone in the region");
  if (game.is_tactical()) {
    require(!game.targets.empty() && within(game.targets, board.stones(game.defender)),
            "the targets are not the defender's");
    require(least_horizon <= game.horizon && game.horizon <= most_horizon,
            "there is no such horizon");
    require(within(game.span, game.region), "the span leaves the region");
    require(game.stake != Stake::link || within(game.targets, game.span),
            "a target is outside the span");
  }
  for (const Color color : {Color::black, Color::white}) {
    const PointSet& own = board.stones(color);
    require(within(own & game.region, (board.empty_points().grown() | game.safe).flooded(own)),
            "a chain in the region has no liberty");
  }
  require(!game.after_quiet_pass || (game.to_play != game.defender && !game.ko),
          "the last move can't have been a quiet pass");
  if (!game.ko) return;
  const PointSet ko{*game.ko};
  require(within(ko, game.region - stones) &&
              within((ko.grown() & board.points()) - ko, board.stones(opponent(game.to_play))),
          "the ko point is no ko");
}

void check(const Certificate& certificate) {
  const Setup& game = certificate.game;
  const int value = certificate.value;
  check_game(game);
  require(dead <= value && value <= alive && (value != alive - 1 || !game.is_tactical()),
          "there is no such value");
  if (value != dead) {
    StrategyChecker(Contest(game, value, game.defender), certificate.defence).run();
  }
  if (value != alive) {
    StrategyChecker(Contest(game, value, opponent(game.defender)), certificate.attack).run();
  }
}

}  // namespace tsumego::proof
