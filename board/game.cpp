#include "board/game.h"

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <stdexcept>
#include <string>
#include <utility>

namespace tsumego {
namespace {

std::uint64_t hash_stones(const Board& board) {
  std::size_t hash = 0;
  for (int y = 0; y < board.height(); ++y) {
    boost::hash_combine(hash, board.stones(Color::black).row(y));
    boost::hash_combine(hash, board.stones(Color::white).row(y));
  }
  return hash;
}

std::vector<Point> listed(const PointSet& points) { return {points.begin(), points.end()}; }

void remove_if_captured(Board& board, Point point) {
  const PointSet chain = board.chain(point);
  if (!board.liberties(chain).empty()) return;
  for (const Point stone : chain) board.set(stone, std::nullopt);
}

}  // namespace

void force_move(Board& board, Color color, Move move) {
  if (board.legality(color, move) == Legality::legal) {
    board.play(color, move);
    return;
  }
  board.set(move.point(), color);
  for (const Point next : board.neighbours(move.point())) {
    if (board.at(next) == opponent(color)) remove_if_captured(board, next);
  }
  remove_if_captured(board, move.point());
}

std::string_view describe(Foul foul) {
  switch (foul) {
    case Foul::off_board:
      return "the point is off the board";
    case Foul::occupied:
      return "the point is occupied";
    case Foul::suicide:
      return "it is suicide";
    case Foul::ko:
      return "it takes the ko back at once";
    case Foul::superko:
      break;
  }
  return "it repeats an earlier position";
}

bool same_stones(const Board& a, const Board& b) {
  return a.stones(Color::black) == b.stones(Color::black) &&
         a.stones(Color::white) == b.stones(Color::white);
}

Game::Game(const Board& start, const Rules& rules, Color to_play)
    : now_{start, to_play}, rules_(rules) {}

bool Game::is_over() const {
  return turns_.size() >= 2 && turns_.back().move.is_pass() && turns_.end()[-2].move.is_pass();
}

int Game::handicap() const {
  const auto sets_up = [](MadeMove turn) {
    return turn.color == Color::white && !turn.move.is_pass();
  };
  return turns_.size() >= 2 && sets_up(turns_[0]) && sets_up(turns_[1]) ? 0 : handicap_;
}

void Game::place_handicap(const PointSet& stones) {
  Board board = now_.board;
  if (board.empty_points() != board.points()) throw std::invalid_argument("the board is not empty");
  if (stones.size() < 2 || (board.points() - stones).empty()) {
    throw std::invalid_argument("a handicap has two stones or more, and leaves a point empty");
  }
  for (const Point point : stones) board.set(point, Color::black);
  *this = Game(board, rules_, Color::white);
  handicap_ = stones.size();
}

void Game::set_up(const Board& board) {
  now_.board = board;
  turns_.clear();
  changes_.clear();
}

std::optional<Foul> Game::foul(Color color, Move move) const {
  if (move.is_pass()) return std::nullopt;
  switch (board().legality(color, move)) {
    case Legality::off_board:
      return Foul::off_board;
    case Legality::occupied:
      return Foul::occupied;
    case Legality::ko:
      return Foul::ko;
    case Legality::suicide:
      if (!rules_.suicide || !PointSet{move.point()}.grown().intersects(board().stones(color))) {
        return Foul::suicide;
      }
      break;
    case Legality::legal:
      break;
  }
  if (rules_.ko == KoRule::simple) return std::nullopt;
  EarlierPosition next{board(), opponent(color)};
  force_move(next.board, color, move);
  return has_occurred(next) ? std::optional(Foul::superko) : std::nullopt;
}

void Game::play(Color color, Move move) {
  if (const std::optional<Foul> found = foul(color, move)) {
    throw std::invalid_argument("the move is illegal: " + std::string(describe(*found)));
  }
  play_regardless(color, move);
}

void Game::play_regardless(Color color, Move move) {
  const Board before = board();
  force_move(now_.board, color, move);
  Undo change{{}, {}, std::nullopt, before.ko_point(), to_play(), hash_stones(before)};
  if (move.is_pass()) {
    ++passes_[static_cast<int>(color)];
  } else {
    const PointSet point{move.point()};
    const Color other = opponent(color);
    change.replaced = before.at(move.point());
    change.captured = listed(before.stones(other) - board().stones(other) - point);
    change.given_up = listed((before.stones(color) | point) - board().stones(color));
    prisoners_[static_cast<int>(color)] += static_cast<int>(change.captured.size());
    prisoners_[static_cast<int>(other)] += static_cast<int>(change.given_up.size());
  }
  now_.to_play = opponent(color);
  turns_.push_back({color, move});
  changes_.push_back(std::move(change));
}

bool Game::undo() {
  if (turns_.empty()) return false;
  const auto [color, move] = turns_.back();
  const Undo& change = changes_.back();
  rewind(turns_.size() - 1, now_.board);
  now_.to_play = change.to_play;
  if (move.is_pass()) --passes_[static_cast<int>(color)];
  prisoners_[static_cast<int>(color)] -= static_cast<int>(change.captured.size());
  prisoners_[static_cast<int>(opponent(color))] -= static_cast<int>(change.given_up.size());
  turns_.pop_back();
  changes_.pop_back();
  return true;
}

std::vector<Board> Game::earlier_boards() const {
  std::vector<Board> boards(turns_.size());
  Board earlier = board();
  for (std::size_t turn = turns_.size(); turn-- > 0;) {
    rewind(turn, earlier);
    boards[turn] = earlier;
  }
  return boards;
}

bool Game::has_occurred(const EarlierPosition& situation) const {
  const std::uint64_t hash = hash_stones(situation.board);
  // The board is wound back only as far as a hash matches, which is seldom.
  Board earlier = board();
  std::size_t wound = turns_.size();
  for (std::size_t turn = turns_.size(); turn-- > 0;) {
    if (changes_[turn].hash != hash) continue;
    const bool same_side =
        situation.to_play == turns_[turn].color || situation.to_play == changes_[turn].to_play;
    if (rules_.ko == KoRule::situational && !same_side) continue;
    while (wound > turn) rewind(--wound, earlier);
    if (same_stones(earlier, situation.board)) return true;
  }
  return false;
}

void Game::rewind(std::size_t turn, Board& board) const {
  const auto [color, move] = turns_[turn];
  const Undo& change = changes_[turn];
  for (const Point point : change.captured) board.set(point, opponent(color));
  for (const Point point : change.given_up) board.set(point, color);
  if (!move.is_pass()) board.set(move.point(), change.replaced);
  if (change.ko_point) board.ban(*change.ko_point);
}

}  // namespace tsumego
