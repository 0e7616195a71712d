#include "board/scoring.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <span>

#include "board/territory.h"

namespace tsumego {
namespace {

/// The komi and the surrounded points, with which every count starts.
Score start_count(Counting counting, const Game& game, const Partition& partition) {
  Score score;
  score.counting = counting;
  score.black_wins_ties = game.rules().black_wins_ties;
  for (const Color color : both_colors) score.of(color).territory = partition.surrounded(color);
  score.of(Color::white).komi = game.rules().komi;
  return score;
}

void add_prisoners(Score& score, const Game& game, const PointSet& dead) {
  for (const Color color : both_colors) {
    score.of(color).prisoners = game.prisoners(color);
    score.of(color).dead = (dead & game.board().stones(opponent(color))).size();
  }
}

/// Some records give the handicap stones as Black's first moves.
std::span<const Game::MadeMove> turns_after_handicap(const Game& game) {
  const std::span turns(game.turns());
  const auto is_black = [](Game::MadeMove turn) { return turn.color == Color::black; };
  const bool played = std::ssize(turns) >= game.handicap() &&
                      std::ranges::all_of(turns.first(game.handicap()), is_black);
  return played ? turns.subspan(game.handicap()) : turns;
}

}  // namespace

double Tally::total() const {
  return territory.size() + stones + prisoners + dead + pass_stones + compensation + komi;
}

double Score::margin() const { return of(Color::black).total() - of(Color::white).total(); }

std::string Score::result() const {
  const std::string lead = points_text(std::abs(margin()));
  if (lead == "0") return black_wins_ties ? "B+0" : lead;
  return (margin() > 0 ? "B+" : "W+") + lead;
}

Score count(const Game& game, const PointSet& dead, const PointSet& seki, const PointSet& to_fill) {
  if (game.rules().counting == Counting::territory)
    return count_territory(game, dead, seki, to_fill);
  const Score area = count_area(game, dead);
  if (game.rules().counting == Counting::area) return area;
  const Score territory = count_with_pass_stones(game, dead);
  return territory.result() == area.result() ? territory : area;
}

Score count_territory(const Game& game, const PointSet& dead, const PointSet& seki,
                      const PointSet& to_fill) {
  const Partition partition(game.board(), dead);
  Score score = start_count(Counting::territory, game, partition);
  for (const Color color : both_colors) {
    PointSet& territory = score.of(color).territory;
    score.in_seki |= (seki & partition.living(color)).grown().flooded(territory);
    score.to_fill |= (to_fill & territory) - score.in_seki;
    territory -= score.in_seki | score.to_fill;
  }
  add_prisoners(score, game, dead - score.in_seki);
  return score;
}

Score count_area(const Game& game, const PointSet& dead) {
  const Partition partition(game.board(), dead);
  Score score = start_count(Counting::area, game, partition);
  for (const Color color : both_colors) score.of(color).stones = partition.living(color).size();
  score.of(Color::white).compensation = game.rules().compensation_for(game.handicap());
  return score;
}

Score count_with_pass_stones(const Game& game, const PointSet& dead) {
  Score score = start_count(Counting::aga, game, Partition(game.board(), dead));
  add_prisoners(score, game, dead);
  for (const Color color : both_colors) score.of(color).pass_stones = game.passes(opponent(color));
  Color due = game.handicap() > 0 ? Color::white : Color::black;
  for (const Game::MadeMove turn : turns_after_handicap(game)) {
    if (turn.color != due) ++score.of(turn.color).pass_stones;
    due = opponent(turn.color);
  }
  if (due == Color::white) ++score.of(Color::black).pass_stones;
  return score;
}

std::string points_text(double points) {
  // A komi such as 6.1 would otherwise show the noise of binary fractions.
  constexpr double precision = 1e4;
  std::array<char, 32> digits{};
  const double rounded = std::round(points * precision) / precision + 0.0;
  return {digits.data(),
          std::to_chars(digits.begin(), digits.end(), rounded, std::chars_format::fixed).ptr};
}

}  // namespace tsumego
