#include "solver/status/playout_board.h"

#include <algorithm>
#include <utility>

namespace tsumego {

PlayoutBoard::PlayoutBoard(const Board& board)
    : stride_(board.width() + 2), sites_(static_cast<std::size_t>(stride_) * (board.height() + 2)) {
  for (const Point point : board.points()) vacate(cell(point));
  for (const Color color : {Color::black, Color::white}) {
    for (const Point point : board.stones(color)) put(color, cell(point));
  }
}

PlayoutBoard::Cell PlayoutBoard::last_liberty(Cell stone) const {
  const Intersection& head = sites_[chain(stone)];
  const bool one =
      head.liberties > 0 && head.liberties * head.sum_of_squares == head.sum * head.sum;
  return one ? static_cast<Cell>(head.sum / head.liberties) : nowhere;
}

bool PlayoutBoard::is_legal(Color color, Cell cell) const {
  if (at(cell) != Content::empty || cell == ko_) return false;
  return std::ranges::any_of(neighbours(cell), [&](Cell next) {
    if (!has_stone(next)) return at(next) == Content::empty;
    return (at(next) == stone(color)) == (last_liberty(next) == nowhere);
  });
}

bool PlayoutBoard::is_self_atari(Color color, Cell cell) const {
  Cell first = nowhere;
  const auto finds_second_liberty = [&](Cell from) {
    for (const Cell next : neighbours(from)) {
      if (at(next) != Content::empty || next == cell || next == first) continue;
      if (first != nowhere) return true;
      first = next;
    }
    return false;
  };
  if (finds_second_liberty(cell)) return false;
  for (const Cell next : neighbours(cell)) {
    if (at(next) == stone(opponent(color)) && last_liberty(next) != nowhere) return false;
    if (at(next) != stone(color)) continue;
    Cell member = next;
    do {
      if (finds_second_liberty(member)) return false;
      member = next_stone(member);
    } while (member != next);
  }
  return true;
}

void PlayoutBoard::play(Color color, Cell cell) {
  ko_ = nowhere;
  if (cell == nowhere) return;
  put(color, cell);
  const std::size_t empty_before = empty_.size();
  for (const Cell next : neighbours(cell)) {
    if (at(next) == stone(opponent(color)) && sites_[chain(next)].liberties == 0) capture(next);
  }
  if (empty_.size() == empty_before + 1 && chain_size(cell) == 1) ko_ = last_liberty(cell);
}

void PlayoutBoard::count_liberty(Cell stone, Cell liberty, int sign) {
  Intersection& head = sites_[chain(stone)];
  const std::int64_t term = std::int64_t{sign} * liberty;
  head.liberties += sign;
  head.sum += term;
  head.sum_of_squares += term * liberty;
}

void PlayoutBoard::put(Color color, Cell cell) {
  const int place = sites_[cell].place;
  empty_[place] = empty_.back();
  sites_[empty_[place]].place = place;
  empty_.pop_back();

  sites_[cell] = {.content = stone(color), .head = cell, .next = cell, .size = 1};
  for (const Cell next : neighbours(cell)) {
    if (at(next) == Content::empty) count_liberty(cell, next, 1);
    if (has_stone(next)) count_liberty(next, cell, -1);
  }
  for (const Cell next : neighbours(cell)) {
    if (at(next) == stone(color) && chain(next) != chain(cell)) merge(chain(next), chain(cell));
  }
}

void PlayoutBoard::merge(Cell a, Cell b) {
  if (sites_[a].size < sites_[b].size) std::swap(a, b);
  Intersection& large = sites_[a];
  Intersection& small = sites_[b];
  large.size += small.size;
  large.liberties += small.liberties;
  large.sum += small.sum;
  large.sum_of_squares += small.sum_of_squares;
  for (Cell member = b; chain(member) != a; member = next_stone(member)) sites_[member].head = a;
  std::swap(large.next, small.next);
}

void PlayoutBoard::vacate(Cell cell) {
  sites_[cell].content = Content::empty;
  sites_[cell].place = static_cast<int>(empty_.size());
  empty_.push_back(cell);
}

void PlayoutBoard::capture(Cell stone) {
  for (Cell member = stone; has_stone(member); member = next_stone(member)) {
    vacate(member);
    for (const Cell next : neighbours(member)) {
      if (has_stone(next)) count_liberty(next, member, 1);
    }
  }
}

}  // namespace tsumego
