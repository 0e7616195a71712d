#include "app/report/status_board.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "app/report/board_text.h"

namespace tsumego {
namespace {

constexpr std::array<std::pair<char, std::string_view>, 8> meanings{{
    {'*', "vital for both sides"},
    {'b', "vital for Black"},
    {'w', "vital for White"},
    {'E', "a real eye"},
    {'F', "a false eye"},
    {'U', "an unfinished eye"},
    {'D', "a dead shape"},
    {'S', "a shared liberty"},
}};

std::optional<char> eye_mark(const std::vector<EyeSpace>& eyes, Point point) {
  for (const EyeSpace& eye : eyes) {
    if (!eye.points.contains(point)) continue;
    if (eye.kind == EyeKind::false_eye) return 'F';
    if (eye.kind == EyeKind::unfinished) return 'U';
    if (eye.false_points.contains(point)) return 'F';
    if (eye.kind == EyeKind::real) return 'E';
    if (eye.kind == EyeKind::dead_shape) return 'D';
  }
  return std::nullopt;
}

}  // namespace

std::optional<char> Portrait::mark(Point point) const {
  const bool for_black = std::ranges::count(vital_for_black, point) > 0;
  const bool for_white = std::ranges::count(vital_for_white, point) > 0;
  if (for_black) return for_white ? '*' : 'b';
  if (for_white) return 'w';
  if (anatomy.shared.contains(point)) return 'S';
  const std::optional<char> own = eye_mark(anatomy.eyes, point);
  return own ? own : eye_mark(anatomy.rival_eyes, point);
}

std::string Portrait::drawing(std::string& used) const {
  return board_text(board, region.grown(), [&](Point point) {
    if (const std::optional<Color> stone = board.at(point)) {
      const char* pair = group.contains(point) ? "#@" : loose.contains(point) ? "xo" : "XO";
      return pair[static_cast<int>(*stone)];
    }
    used += mark(point).value_or(region.contains(point) ? '.' : ',');
    return used.back();
  });
}

std::string portrait_legend(std::string_view used) {
  std::string marks;
  for (const auto& [symbol, meaning] : meanings) {
    if (used.find(symbol) == std::string_view::npos) continue;
    marks += fmt::format("{}{} is {}", marks.empty() ? "" : ", ", symbol, meaning);
  }
  return "X is Black and O is White. # and @ are their stones at stake, and x and o can be "
         "captured.\n" +
         (marks.empty() ? marks : marks + ".\n");
}

}  // namespace tsumego
