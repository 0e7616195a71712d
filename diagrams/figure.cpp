#include "diagrams/figure.h"

#include <algorithm>
#include <array>

namespace tsumego::diagrams {
namespace {

constexpr int max_hidden_moves = 3;
constexpr std::array note_marks = {Mark::square, Mark::circle, Mark::triangle, Mark::cross};

Window bounding(const Board& board, const PointSet& points) {
  const Window empty{board.width(), board.height(), board.width(), board.height(), -1, -1};
  return empty.including(points);
}

Window widened(Window window) {
  window.left = std::max(window.left - 1, 0);
  window.top = std::max(window.top - 1, 0);
  window.right = std::min(window.right + 1, window.board_width - 1);
  window.bottom = std::min(window.bottom + 1, window.board_height - 1);
  return window;
}

void reach_edges(int& low, int& high, int size) {
  constexpr int near = 2;
  if (low <= near) low = 0;
  if (high >= size - 1 - near) high = size - 1;
}

bool is_star_line(int line, int size, bool with_middle) {
  const int corner = size >= 12 ? 3 : 2;
  return line == corner || line == size - 1 - corner || (with_middle && 2 * line == size - 1);
}

/// Adds moves to one figure for as long as a reader can follow them.
class Numbering {
 public:
  Numbering(const Board& board, Color first_color, int first_number, const Window& window,
            bool is_whole)
      : figure_(position_figure(board, first_color, window)), is_whole_(is_whole) {
    figure_.first_number = first_number;
  }

  /// Plays the move on `board` too, unless it needs a new figure.
  bool add(Board& board, Play play, const PointSet& safe) {
    if ((play.color == figure_.first_color) != (figure_.moves % 2 == 0)) return false;
    Note note{.number = figure_.first_number + figure_.moves, .elsewhere = play.move.is_pass()};
    if (!note.elsewhere && !place(play, note)) return false;
    note.after_threat = board.legality(play.color, play.move, safe) == Legality::ko;
    if (note.elsewhere || note.after_threat || note.at_number != 0 || note.at_mark != Mark::none) {
      figure_.notes.push_back(note);
    }
    const PointSet captured = replay(board, play, safe);
    if (captured.size() > 1) cleared_ |= captured;
    ++figure_.moves;
    return true;
  }

  Figure& figure() { return figure_; }

 private:
  bool place(Play play, Note& note) {
    const Point point = play.move.point();
    const auto spot = std::ranges::find(figure_.spots, point, &Spot::point);
    if (spot == figure_.spots.end()) {
      figure_.spots.push_back({point, play.color, note.number});
      return true;
    }
    // One stone is easily thought away. A chain is not.
    if (!is_whole_ && (cleared_.contains(point) || hidden_moves_ == max_hidden_moves)) return false;
    if (spot->number == 0 && spot->mark == Mark::none) {
      if (marks_ == note_marks.size()) return false;
      spot->mark = note_marks[marks_++];
    }
    note.at_number = spot->number;
    note.at_mark = spot->mark;
    ++hidden_moves_;
    return true;
  }

  Figure figure_;
  /// A short line is one figure, as in a book.
  bool is_whole_;
  PointSet cleared_;
  int hidden_moves_ = 0;
  std::size_t marks_ = 0;
};

int divided_up(int total, int parts) { return (total + parts - 1) / parts; }

}  // namespace

Window Window::including(const PointSet& points) const {
  Window box = *this;
  for (const Point point : points) {
    box.left = std::min(box.left, point.x);
    box.top = std::min(box.top, point.y);
    box.right = std::max(box.right, point.x);
    box.bottom = std::max(box.bottom, point.y);
  }
  return box;
}

bool Window::is_star_point(Point point) const {
  const int smaller = std::min(board_width, board_height);
  if (smaller >= 5 && 2 * point.x == board_width - 1 && 2 * point.y == board_height - 1)
    return true;
  return smaller >= 8 && is_star_line(point.x, board_width, smaller >= 15) &&
         is_star_line(point.y, board_height, smaller >= 15);
}

Window crop(const Board& board, const PointSet& fight) {
  const PointSet stones = board.stones(Color::black) | board.stones(Color::white);
  PointSet shown = (fight.empty() ? stones : fight) & board.points();
  if (shown.empty()) shown = board.points();

  // A wall is a few stones thick. What goes on beyond that is another part of the game.
  constexpr int wall_thickness = 3;
  for (int layer = 0; layer < wall_thickness; ++layer) {
    const Window around = widened(bounding(board, shown));
    for (const Point stone : stones) {
      if (around.contains(stone)) shown.insert(stone);
    }
  }
  Window window = widened(bounding(board, shown));
  reach_edges(window.left, window.right, board.width());
  reach_edges(window.top, window.bottom, board.height());
  return window;
}

const Spot* Figure::find(Point point) const {
  const auto spot = std::ranges::find(spots, point, &Spot::point);
  return spot == spots.end() ? nullptr : &*spot;
}

Figure position_figure(const Board& board, Color to_play, const Window& window,
                       const PointSet& marked) {
  Figure figure;
  figure.window = window;
  figure.first_color = to_play;
  for (const Color color : {Color::black, Color::white}) {
    for (const Point point : board.stones(color)) {
      if (!window.contains(point)) continue;
      figure.spots.push_back(
          {point, color, 0, marked.contains(point) ? Mark::triangle : Mark::none});
    }
  }
  return figure;
}

std::vector<Figure> sequence_figures(Board board, std::span<const Play> plays, const Window& window,
                                     const PointSet& safe, int first_number, int max_moves) {
  std::vector<Figure> figures;
  const int total = static_cast<int>(plays.size());
  for (int done = 0; done < total;) {
    // Eleven moves make six and five, not ten and one.
    const int end = done + divided_up(total - done, divided_up(total - done, max_moves));
    Numbering numbering(board, plays[done].color, first_number + done, window,
                        total <= moves_in_a_figure);
    while (done < end && numbering.add(board, plays[done], safe)) ++done;
    figures.push_back(std::move(numbering.figure()));
  }
  return figures;
}

std::string notes_text(const Figure& figure) {
  std::string all;
  for (const Note& note : figure.notes) {
    std::string text = std::to_string(note.number);
    if (note.elsewhere) text += " elsewhere";
    if (note.at_number != 0) text += " at " + std::to_string(note.at_number);
    constexpr std::array<std::string_view, 5> places{"", " at △", " at □", " at ○", " at ×"};
    text += places[static_cast<std::size_t>(note.at_mark)];
    if (note.after_threat) text += " after a ko threat";
    all += (all.empty() ? "" : ", ") + figure.language(text);
  }
  return all;
}

}  // namespace tsumego::diagrams
