#include "tests/support/random_races.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace tsumego {
namespace {

/// `O` and `X` race, and `#` and `@` are safe. `b` and `w` are safe stones or liberties, `o` and
/// `x` may be a part of an eye, and `?` is anything.
constexpr int width = 6;
constexpr std::array<std::string_view, 3> layouts{
    "######"
    "bbbb##"
    "OOOOO#"
    "ooooO#"
    "OOOOO#"
    "????O#"
    "XXXXX@"
    "xxxxX@"
    "XXXXX@"
    "wwww@@"
    "@@@@@@",

    "oooOb#"
    "oooOb#"
    "OoOOb#"
    "OOOO##"
    "???O##"
    "XXXX@@"
    "xxXXw@"
    "xxxXw@",

    "OOOOO#"
    "OoooO#"
    "OoooO#"
    "OOOOb#"
    "??XOb#"
    "XXXX@@"
    "XxxXw@"
    "xxxXw@"};

std::optional<Color> content(char kind, std::mt19937& random) {
  const Color color =
      std::string_view("#bXx").find(kind) != std::string_view::npos ? Color::black : Color::white;
  if (std::string_view("#@OX").find(kind) != std::string_view::npos) return color;
  const auto roll = random() % 12;
  if (roll < (kind == '?' ? 3 : 5)) return std::nullopt;
  const bool is_wall = kind == 'b' || kind == 'w';
  return !is_wall && roll < 8 ? opponent(color) : color;
}

}  // namespace

Task random_race(std::mt19937& random) {
  const std::string_view layout = layouts.at(random() % layouts.size());
  const auto height = static_cast<int>(layout.size()) / width;
  Task task{{Board(width, height), random() % 2 == 0 ? Color::black : Color::white, {}},
            random() % 2 == 0 ? Color::black : Color::white,
            {},
            {}};
  task.goal.kind = GoalKind::race;
  Board& board = task.start.board;
  for (const Point point : board.points()) {
    const char kind = layout[point.y * width + point.x];
    board.set(point, content(kind, random));
    const bool is_safe =
        board.at(point) && std::string_view("#b@w").find(kind) != std::string_view::npos;
    (is_safe ? task.safe : task.region).insert(point);
  }
  for (const char racer : {'O', 'X'}) {
    const auto place = static_cast<int>(layout.rfind(racer));
    task.start.targets.insert({place % width, place / width});
  }
  const bool is_legal = std::ranges::none_of(task.region - board.empty_points(), [&](Point stone) {
    return board.liberties(board.chain(stone)).empty();
  });
  return is_legal ? task : random_race(random);
}

}  // namespace tsumego
