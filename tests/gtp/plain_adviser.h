#pragma once

#include "app/gtp/adviser.h"

namespace tsumego::gtp {

/// Stands in for the solver: a chain in atari is dead, and nothing else is known.
class PlainAdviser final : public Adviser {
 public:
  std::optional<OwlResult> attempt(const Board& board, Point stone, Color /*mover*/,
                                   double /*seconds*/) override {
    if (!is_in_atari(board, stone)) return std::nullopt;
    return OwlResult{Success::good_ko, *board.liberties(board.chain(stone)).begin()};
  }
  std::optional<OwlResult> pursue(const Board& board, GoalKind /*goal*/, const PointSet& stones,
                                  Color mover, double seconds) override {
    return attempt(board, *stones.begin(), mover, seconds);
  }
  Dragon dragon(const Board& board, Point stone, double /*seconds*/) override {
    return {stone, is_in_atari(board, stone) ? Dragon::Safety::dead : Dragon::Safety::unknown};
  }
  std::vector<Dragon> dragons(const Board& board, double seconds) override {
    std::vector<Dragon> dragons;
    for (const PointSet& chain : board.stones(Color::black).components()) {
      dragons.push_back(dragon(board, *chain.begin(), seconds));
    }
    return dragons;
  }
  Move move(const Game& game, Color mover, const Hints& hints, double seconds) override {
    last_seconds = seconds;
    last_hints = hints;
    const Point corner{0, 0};
    return game.is_legal(mover, corner) ? corner : Move::pass();
  }
  void rate_moves(const Game& game, Color mover, const Hints& hints, double seconds,
                  const std::function<void(const RatedMove&)>& tell,
                  const std::function<bool()>& is_wanted) override {
    tell({0, {Move::pass()}});
    if (is_wanted())
      tell({mover == Color::black ? 10'000 : 5500,
            {move(game, mover, hints, seconds), Move::pass()}});
  }
  Ending ending(const Board& board, double /*seconds*/) override {
    Ending ending;
    for (const Color color : {Color::black, Color::white}) {
      for (const PointSet& chain : board.stones(color).components()) {
        if (board.liberties(chain).size() == 1) ending.dead |= chain;
      }
    }
    return ending;
  }

  double last_seconds = 0;
  Hints last_hints;

 private:
  static bool is_in_atari(const Board& board, Point stone) {
    return board.liberties(board.chain(stone)).size() == 1;
  }
};

}  // namespace tsumego::gtp
