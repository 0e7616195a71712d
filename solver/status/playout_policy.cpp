#include "solver/status/playout_policy.h"

#include <algorithm>

namespace tsumego {
namespace {

using Cell = PlayoutBoard::Cell;
using Cells = PlayoutBoard::Cells;
using Content = PlayoutBoard::Content;
constexpr Cell nowhere = PlayoutBoard::nowhere;

bool holds(const Cells& cells, Cell cell) { return std::ranges::find(cells, cell) != cells.end(); }

class MovePicker {
 public:
  MovePicker(const PlayoutBoard& board, Color color, std::minstd_rand& random)
      : board_(board),
        color_(color),
        own_(PlayoutBoard::stone(color)),
        enemy_(PlayoutBoard::stone(opponent(color))),
        random_(random) {}

  Cell choose(Cell last) {
    if (last != nowhere) {
      if (const Cell move = answer_atari(last); move != nowhere) return move;
      if (const Cell move = vital_point_beside(last); move != nowhere) return move;
      if (const Cell move = answer_contact(last); move != nowhere) return move;
    }
    const std::vector<Cell>& cells = board_.empty_cells();
    const std::size_t first = random_();
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const Cell cell = cells[(first + i) % cells.size()];
      if (is_sensible(cell)) return cell;
    }
    return nowhere;
  }

 private:
  int count(const std::array<Cell, 4>& cells, Content content) const {
    return static_cast<int>(
        std::ranges::count(cells, content, [&](Cell cell) { return board_.at(cell); }));
  }

  /// The cells of this content that are joined to `start`. Full if there are too many to matter.
  Cells small_area(Cell start, Content content) const {
    Cells area{start};
    for (std::size_t i = 0; i < area.size(); ++i) {
      for (const Cell next : board_.neighbours(area[i])) {
        if (board_.at(next) != content || holds(area, next)) continue;
        area.push_back(next);
        if (area.size() == area.capacity()) return area;
      }
    }
    return area;
  }

  bool touches(const Cells& area, Content content) const {
    return std::ranges::any_of(
        area, [&](Cell cell) { return count(board_.neighbours(cell), content) > 0; });
  }

  int neighbours_in(const Cells& area, Cell cell) const {
    return static_cast<int>(
        std::ranges::count_if(board_.neighbours(cell), [&](Cell at) { return holds(area, at); }));
  }

  /// The cell that touches all others of a shape that can die, but for one across a square.
  Cell hub(const Cells& area) const {
    if (area.size() == area.capacity()) return nowhere;
    const int others = static_cast<int>(area.size()) - 1;
    int contacts = 0;
    for (const Cell cell : area) contacts += neighbours_in(area, cell);
    const bool has_one_square = contacts == 2 * (others + 1);
    for (const Cell cell : area) {
      if (neighbours_in(area, cell) == others - (has_one_square ? 1 : 0)) return cell;
    }
    return nowhere;
  }

  bool can_be_cut(Cell cell) const {
    const std::array<Cell, 4> diagonals = board_.diagonals(cell);
    return count(diagonals, enemy_) >= (count(diagonals, Content::rim) > 0 ? 1 : 2);
  }

  bool spoils_own_eye(Cell cell) const {
    if (count(board_.neighbours(cell), enemy_) > 0) return false;
    const Cells area = small_area(cell, Content::empty);
    if (area.size() == area.capacity() || touches(area, enemy_)) return false;
    // A false eye is filled only when it must be, as it may be what holds a seki.
    if (area.size() == 1) return !can_be_cut(cell) || !rescues(cell);
    if (area.size() == 2) return !can_be_cut(cell);
    return std::ranges::any_of(
        area, [&](Cell other) { return neighbours_in(area, other) > neighbours_in(area, cell); });
  }

  bool rescues(Cell cell) const {
    return std::ranges::any_of(board_.neighbours(cell), [&](Cell next) {
      return board_.at(next) == own_ && board_.last_liberty(next) != nowhere;
    });
  }

  /// A throw-in, or stones that leave a dead shape. A chain with an eye has better things to do.
  bool is_good_sacrifice(Cell cell) const {
    const Cells stones = small_area(cell, own_);
    if (stones.size() == 1) return true;
    if (hub(stones) == nowhere) return false;
    return std::ranges::any_of(stones,
                               [&](Cell stone) {
                                 return std::ranges::any_of(
                                     board_.neighbours(stone), [&](Cell next) {
                                       return next != cell && board_.at(next) == Content::empty &&
                                              count(board_.neighbours(next), enemy_) > 0;
                                     });
                               }) &&
           count(board_.neighbours(cell), enemy_) > 0;
  }

  bool is_sensible(Cell cell) const {
    return board_.is_legal(color_, cell) && !spoils_own_eye(cell) &&
           (!board_.is_self_atari(color_, cell) || is_good_sacrifice(cell));
  }

  bool is_safe(Cell cell) const {
    return board_.is_legal(color_, cell) && !board_.is_self_atari(color_, cell);
  }

  Cell capture_of(Cell cell) const {
    const Cell liberty = board_.at(cell) == enemy_ ? board_.last_liberty(cell) : nowhere;
    return liberty != nowhere && board_.is_legal(color_, liberty) ? liberty : nowhere;
  }

  Cell rescue(Cell stone) const {
    const Cell liberty = board_.last_liberty(stone);
    if (liberty == nowhere) return nowhere;
    Cell member = stone;
    do {
      for (const Cell next : board_.neighbours(member)) {
        if (const Cell capture = capture_of(next); capture != nowhere) return capture;
      }
      member = board_.next_stone(member);
    } while (member != stone);
    return is_safe(liberty) ? liberty : nowhere;
  }

  Cell answer_atari(Cell last) {
    for (const Cell next : board_.neighbours(last)) {
      if (board_.at(next) != own_) continue;
      if (const Cell move = rescue(next); move != nowhere) return move;
    }
    return random_() % 8 != 0 ? capture_of(last) : nowhere;
  }

  Cell vital_point_beside(Cell last) const {
    for (const Cell next : board_.neighbours(last)) {
      if (board_.at(next) != Content::empty) continue;
      const Cells area = small_area(next, Content::empty);
      const Cell vital = area.size() >= 3 ? hub(area) : nowhere;
      if (vital != nowhere && !touches(area, own_) && board_.is_legal(color_, vital)) return vital;
    }
    return nowhere;
  }

  /// Blocks and connections: a move beside the last one that touches stones of both colours.
  Cell answer_contact(Cell last) {
    if (random_() % 4 == 0) return nowhere;
    boost::container::static_vector<Cell, 8> answers;
    for (const Cell next : board_.neighbours(last)) {
      const bool blocks =
          board_.at(next) == Content::empty && count(board_.neighbours(next), own_) > 0;
      if (blocks && is_safe(next)) answers.push_back(next);
    }
    for (const Cell next : board_.diagonals(last)) {
      const bool connects = board_.at(next) == Content::empty && can_be_cut(next) &&
                            count(board_.neighbours(next), own_) >= 2;
      if (connects && is_safe(next) && !spoils_own_eye(next)) answers.push_back(next);
    }
    return answers.empty() ? nowhere : answers[random_() % answers.size()];
  }

  const PlayoutBoard& board_;
  Color color_;
  Content own_;
  Content enemy_;
  std::minstd_rand& random_;
};

}  // namespace

Cell playout_move(const PlayoutBoard& board, Color color, Cell last, std::minstd_rand& random) {
  return MovePicker(board, color, random).choose(last);
}

}  // namespace tsumego
