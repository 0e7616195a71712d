#include "solver/verify/duplicates.h"

#include <fmt/format.h>

#include <algorithm>

#include "problems/text.h"
#include "solver/analysis/first_frame.h"

namespace tsumego::verify {
namespace {

/// An edge that is this many lines from all stones is as good as any further one.
constexpr int far_edge = 6;
constexpr std::size_t most_kept_for_key = 4;

/// Of what stands on the points, as the player sees it, and of how near the edges are.
std::uint64_t shape_key(const Setting& setting, const PointSet& points, const PointSet& marks,
                        int furthest_edge) {
  const Board& board = setting.board;
  std::string least;
  for (int way = 0; way < Symmetry::count; ++way) {
    const Symmetry view = Symmetry::numbered(way);
    std::vector<std::pair<Point, int>> cells;
    Point low{max_board_size, max_board_size};
    Point high;
    for (const Point point : points) {
      const Point seen = view.image_of(board, point);
      const std::optional<Color> stone = board.at(point);
      cells.emplace_back(seen, (!stone                     ? 0
                                : stone == setting.to_play ? 1
                                                           : 2) +
                                   (marks.contains(point) ? 3 : 0));
      low = {std::min(low.x, seen.x), std::min(low.y, seen.y)};
      high = {std::max(high.x, seen.x), std::max(high.y, seen.y)};
    }
    std::ranges::sort(cells);
    const int width = view.transposes ? board.height() : board.width();
    const int height = view.transposes ? board.width() : board.height();
    std::string spelling;
    for (const int gap : {low.x, low.y, width - 1 - high.x, height - 1 - high.y})
      spelling += static_cast<char>(std::min(gap, furthest_edge));
    for (const auto& [seen, content] : cells) {
      for (const int number : {seen.x - low.x, seen.y - low.y, content})
        spelling += static_cast<char>(number);
    }
    if (way == 0 || spelling < least) least = std::move(spelling);
  }
  return std::hash<std::string>()(least);
}

/// The frame of the likeliest group, with its wall and its fence.
PointSet fight_of(const Setting& setting) {
  try {
    const std::vector<Hypothesis> groups = hypotheses(setting);
    if (groups.empty()) return {};
    return first_frame(setting, groups.front(), Fit::usual).region().grown() &
           setting.board.points();
  } catch (const RequestError&) {
    return {};
  }
}

bool ask_the_same(const SeenEntry& one, const SeenEntry& other, bool is_whole) {
  const bool have_marks = is_whole && one.marks_key != 0 && other.marks_key != 0;
  return (!have_marks || one.marks_key == other.marks_key) &&
         (!one.aim || !other.aim || one.aim == other.aim);
}

Request request_of(const SeenEntry& entry) {
  Request request;
  request.board = Board(entry.size.x, entry.size.y);
  for (const Point stone : entry.black) request.board.set(stone, Color::black);
  for (const Point stone : entry.white) request.board.set(stone, Color::white);
  for (const Point stone : entry.marked) request.marked.insert(stone);
  request.to_play = entry.to_play;
  request.aim = entry.aim;
  request.likely_defender = entry.likely_defender;
  return request;
}

/// Of the question and its value. Empty unless that is proved, and plays in the fight.
std::optional<std::pair<std::uint64_t, Value>> answer_key(Engine& engine, Request request,
                                                          double seconds) {
  request.seconds = seconds;
  const Solution solution = solve(engine, request);
  if (solution.unknown || solution.explanation.settled || solution.explanation.best.empty())
    return std::nullopt;
  const PointSet fight = fight_of(request);
  // Any stone may be what a ladder runs into.
  const auto is_outside = [&](Move move) {
    return !move.is_pass() && !fight.contains(move.point());
  };
  if (std::ranges::any_of(solution.explanation.line, is_outside)) return std::nullopt;
  return std::pair(shape_key(request, fight, solution.situation.targets, 1), solution.bounds.least);
}

}  // namespace

std::vector<Likeness> Duplicates::add(const Problem& problem, const Setting& setting) {
  const Board& board = setting.board;
  const PointSet stones = board.points() - board.empty_points();
  if (stones.empty()) return {};
  const auto listed = [](const PointSet& points) {
    return std::vector(points.begin(), points.end());
  };
  const PointSet& marks = setting.marked.empty() ? setting.hinted : setting.marked;
  const auto entry = std::make_shared<const SeenEntry>(
      SeenEntry{problem.place.number,
                excerpt(problem.name),
                {board.width(), board.height()},
                setting.to_play,
                listed(board.stones(Color::black)),
                listed(board.stones(Color::white)),
                listed(setting.marked),
                setting.aim,
                setting.likely_defender,
                marks.empty() ? 0 : shape_key(setting, stones, marks, far_edge)});
  std::vector<Likeness> found;
  const auto look_up = [&](Index::mapped_type& alike, bool is_whole) {
    for (const auto& earlier : alike) {
      if (ask_the_same(*earlier, *entry, is_whole)) found.push_back({earlier, is_whole});
    }
    if (alike.size() < most_kept_for_key) alike.push_back(entry);
  };
  look_up(by_stones_[shape_key(setting, stones, {}, far_edge)], true);
  if (!found.empty()) return found;
  if (const PointSet fight = fight_of(setting); !fight.empty())
    look_up(by_fight_[shape_key(setting, fight, {}, 1)], false);
  return found;
}

std::optional<Finding> find_repeat(Engine& engine, const Request& request,
                                   const std::vector<Likeness>& likenesses) {
  if (likenesses.empty()) return std::nullopt;
  const double seconds = request.seconds / 10;
  const bool is_whole = likenesses.front().is_whole;
  const auto own = is_whole ? std::nullopt : answer_key(engine, request, seconds);
  const auto twin = std::ranges::find_if(likenesses, [&](const Likeness& any) {
    return is_whole || (own && own == answer_key(engine, request_of(*any.earlier), seconds));
  });
  if (twin == likenesses.end()) return std::nullopt;
  const SeenEntry& earlier = *twin->earlier;
  Finding finding;
  finding.kind = Kind::duplicate;
  finding.severity = Severity::advice;
  finding.repeats = earlier.number;
  finding.message =
      fmt::format("It repeats problem {}{}{}{}.", earlier.number,
                  earlier.name.empty() ? "" : fmt::format(" ({})", earlier.name),
                  earlier.to_play == request.to_play ? "" : ", with the colours swapped",
                  is_whole ? "" : ". Only its place, or stones that play no part, differ");
  return finding;
}

}  // namespace tsumego::verify
