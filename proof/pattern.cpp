#include "proof/pattern.h"

#include <algorithm>
#include <cstddef>

namespace tsumego::proof {

Contest::Contest(const Setup& played, int value, Color side) : game(played), winner(side) {
  const int at_stake = attacker_wins() ? value + 1 : value;
  const int attackers_threats = std::min(at_stake - most_threats - 1, most_threats);
  full_life = game.is_tactical() ? game.stake == Stake::link : at_stake == alive;
  threats = attacker_wins() ? attackers_threats : -attackers_threats;
  race = game.targets.intersects(game.board.stones(opponent(game.defender)));
}

Pattern whole(const Contest& contest, const Board& board, const PointSet& targets) {
  Pattern pattern;
  pattern.by_color = {board.stones(Color::black), board.stones(Color::white)};
  pattern.empty = contest.game.region - pattern.by_color[0] - pattern.by_color[1];
  pattern.kept = targets & board.stones(contest.winner);
  pattern.prey = targets & board.stones(contest.loser());
  (contest.attacker_wins() ? pattern.prey : pattern.kept) |= targets & pattern.empty;
  return pattern;
}

Pattern pattern_of(const Contest& contest, const Node& node) {
  const Setup& game = contest.game;
  if (static_cast<int>(node.points.size()) != game.region.size()) {
    throw Refusal("a pattern needs one symbol for each point of the region");
  }
  Pattern pattern;
  for (const Color color : {Color::black, Color::white}) {
    pattern.stones(color) = game.board.stones(color) - game.region;
  }
  std::size_t index = 0;
  for (const Point point : game.region) {
    const char symbol = node.points[index++];
    if (symbol == '-' || symbol == '*') {
      pattern.unknown.insert(point);
    } else if (symbol == 'X' || symbol == '#') {
      pattern.stones(Color::black).insert(point);
    } else if (symbol == 'O' || symbol == '@') {
      pattern.stones(Color::white).insert(point);
    } else if (symbol == '.' || (symbol == '+' && game.is_tactical())) {
      pattern.empty.insert(point);
    } else {
      throw Refusal("a pattern has a symbol other than - * . + X # O @");
    }
    if (symbol == '*' || symbol == '+' || symbol == '#' || symbol == '@')
      pattern.prey.insert(point);
  }
  pattern.kept = pattern.prey & pattern.stones(contest.winner);
  pattern.prey -= pattern.kept;
  // `exposed` trusts that to capture the prey is to win.
  if (!contest.wins_by_capture() && !pattern.prey.empty()) {
    throw Refusal("a pattern gives targets to an attacker who has none");
  }
  pattern.threats = node.threats;
  pattern.ko = node.ko;
  pattern.ko_is_sure = node.ko.has_value();
  return pattern;
}

std::string symbols_of(const Contest& contest, const Pattern& pattern) {
  std::string symbols;
  for (const Point point : contest.game.region) {
    const char* const kind = pattern.stones(Color::black).contains(point)   ? "X#"
                             : pattern.stones(Color::white).contains(point) ? "O@"
                             : pattern.empty.contains(point)                ? ".+"
                                                                            : "-*";
    symbols += kind[pattern.kept.contains(point) || pattern.prey.contains(point) ? 1 : 0];
  }
  return symbols;
}

bool covers(const Pattern& wide, const Pattern& narrow) {
  return within(wide.stones(Color::black), narrow.stones(Color::black)) &&
         within(wide.stones(Color::white), narrow.stones(Color::white)) &&
         within(wide.empty, narrow.empty) && within(wide.kept, narrow.kept) &&
         within(narrow.prey, wide.prey) && wide.threats <= narrow.threats &&
         (!wide.ko || (wide.ko == narrow.ko && narrow.ko_is_sure));
}

Board board_of(const Setup& game, const Pattern& pattern, Color holder) {
  Board board = game.board;
  for (const Point point : pattern.empty) board.set(point, std::nullopt);
  for (const Point point : game.region - pattern.empty) {
    board.set(point, pattern.stones(opponent(holder)).contains(point) ? opponent(holder) : holder);
  }
  return board;
}

PointSet exposed(const Contest& contest, const Pattern& pattern, Color color) {
  const PointSet stones = pattern.stones(color) & (contest.game.region | contest.game.safe);
  PointSet result = stones - (pattern.empty.grown() | contest.game.safe).flooded(stones);
  if (!contest.game.is_tactical() && color == contest.loser() && pattern.prey.intersects(result)) {
    const PointSet chain = PointSet{*pattern.prey.begin()}.flooded(stones);
    if (within(pattern.prey, chain)) result -= chain;
  }
  return result;
}

void drop_taken_prey(const Contest& contest, Pattern& pattern) {
  const Setup& game = contest.game;
  const bool is_over = game.needs_every_target() && game.targets.intersects(pattern.empty);
  pattern.prey = is_over ? PointSet() : pattern.prey - pattern.empty;
}

Legal play(const Contest& contest, Pattern& pattern, Color color, Point point) {
  if (!pattern.empty.contains(point)) return Legal::never;
  // The truth lies between two boards. Safe stones of his own on the unknown points give the mover
  // every capture and liberty that he could have, and the opponent's leave him only the sure ones.
  const PointSet safe = contest.game.safe | pattern.unknown;
  Board best = board_of(contest.game, pattern, color);
  if (best.legality(color, point, safe) != Legality::legal) return Legal::never;
  Board worst = board_of(contest.game, pattern, opponent(color));
  const bool sure = worst.legality(color, point, safe) == Legality::legal;
  const PointSet captured = sure ? worst.play(color, point, safe) : PointSet{};
  pattern.ko = worst.ko_point();
  if (pattern.ko) best.play(color, point, safe);
  pattern.ko_is_sure = pattern.ko && pattern.ko == best.ko_point();

  pattern.stones(color).insert(point);
  pattern.empty.erase(point);
  pattern.empty |= captured;
  // A lone target keeps its point for one move.
  PointSet lone;
  for (const PointSet& chain : captured.components()) {
    if (contest.game.is_tactical() && chain.size() == 1) lone |= chain;
  }
  pattern.prey -= captured - lone;
  if (contest.game.needs_every_target() && contest.game.targets.intersects(captured - lone))
    pattern.prey = {};
  if (color == contest.game.defender) drop_taken_prey(contest, pattern);
  pattern.stones(opponent(color)) -= captured;
  const PointSet forgotten = exposed(contest, pattern, opponent(color));
  pattern.stones(opponent(color)) -= forgotten;
  pattern.unknown |= forgotten;
  pattern.kept &= pattern.stones(contest.winner) | lone;
  return sure ? Legal::surely : Legal::perhaps;
}

}  // namespace tsumego::proof
