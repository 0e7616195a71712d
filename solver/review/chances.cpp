#include "solver/review/chances.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "board/life.h"
#include "solver/status/clusters.h"

namespace tsumego {
namespace {

/// Stones that fill a dead shape or hold a seki are no more than this, with their liberties.
constexpr int largest_filling = 8;
constexpr int longest_way_to_wall = 4;

bool are_close(Move one, Move other) {
  return !one.is_pass() && !other.is_pass() && std::abs(one.point().x - other.point().x) <= 2 &&
         std::abs(one.point().y - other.point().y) <= 2;
}

/// Whether the point has the edge or the group on all sides, with only loose stones between.
bool is_inside(const Board& board, const Hypothesis& hypothesis, Point point) {
  int walls = 0;
  for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
    Point next = point;
    for (int length = 0; board.contains(next) && !hypothesis.group.contains(next); ++length) {
      if (length == longest_way_to_wall) return false;
      next = {next.x + step.x, next.y + step.y};
    }
    walls += board.contains(next) ? 1 : 0;
  }
  return walls > 0;
}

/// The stones that a move takes or puts in atari, and its player's weak chains that it gives
/// liberties.
PointSet stones_moved_for(const PlayedGame& game, int step) {
  const PlayedMove& played = game.steps[step];
  if (played.move.is_pass()) return {};
  const Board& before = game.boards[step];
  const Board& after = game.boards[step + 1];
  const Color other = opponent(played.player);
  PointSet stones = before.stones(other) - after.stones(other);
  const PointSet touched = (stones | PointSet{played.move.point()}).grown();
  for (const PointSet& chain : touched.flooded(before.stones(played.player)).components()) {
    const int liberties = before.liberties(chain).size();
    if (liberties <= 2 &&
        after.liberties(chain.flooded(after.stones(played.player))).size() > liberties)
      stones |= chain;
  }
  for (const PointSet& chain : touched.flooded(after.stones(other)).components()) {
    if (after.liberties(chain).size() == 1) stones |= chain;
  }
  return stones;
}

class ChanceFinder {
 public:
  ChanceFinder(const PlayedGame& game, const std::vector<Screening>& screenings)
      : game_(game), by_step_(game.size()) {
    for (const Screening& screening : screenings) {
      for (const Passage& passage : screening.passages) by_step_[passage.step].push_back(&passage);
    }
  }

  void add(const Screening& screening, Color player, std::vector<Chance>& chances) const {
    Chance open;
    // He who has made a ko has done his part. When to end it depends on the whole board.
    bool has_made_ko = false;
    const auto close = [&](bool is_taken) {
      std::erase_if(open, [&](const Suspect& suspect) {
        return is_taken && (suspect.had_other_fight || is_answered(suspect.passage.step));
      });
      std::ranges::stable_sort(open, {}, [](const Suspect& suspect) {
        return std::pair(!suspect.is_local, suspect.had_other_fight);
      });
      if (!open.empty()) chances.push_back(std::exchange(open, {}));
    };
    for (const Passage& passage : screening.passages) {
      if (game_.steps[passage.step].player != player) continue;
      if (!is_loss(passage)) {
        close(is_needed(passage));
        if (is_needed(passage)) has_made_ko = passage.after.outcome == Outcome::ko;
        if (is_waste(passage)) chances.push_back({{passage, true, true}});
      } else if (const std::optional<Suspect> suspect = suspect_of(passage)) {
        if (has_made_ko && !suspect->is_local && passage.after.outcome == Outcome::ko) continue;
        open.push_back(*suspect);
        if (suspect->is_local) close(false);
      }
    }
    close(false);
  }

 private:
  bool is_loss(const Passage& passage) const {
    const bool defends = game_.steps[passage.step].player == passage.stretch->hypothesis.defender;
    return defends ? passage.after.outcome < passage.before.outcome
                   : passage.after.outcome > passage.before.outcome;
  }

  static bool is_needed(const Passage& passage) {
    return passage.passed && passage.passed != passage.before.outcome;
  }

  bool is_answered(int step) const {
    return step + 1 < game_.size() && are_close(game_.steps[step].move, game_.steps[step + 1].move);
  }

  bool is_ko_fought(const Passage& passage) const {
    for (int index = std::max(0, passage.step - 2); index <= passage.step; ++index) {
      const std::optional<Point> ko = game_.boards[index].ko_point();
      if (ko && passage.stretch->footprint.contains(*ko)) return true;
    }
    return false;
  }

  /// Whether these stones only play a part in the fight for a larger group beside them.
  bool serves_larger_fight(const Passage& passage) const {
    const Board& board = game_.boards[passage.step];
    const Hypothesis& own = passage.stretch->hypothesis;
    const PointSet room = own.group.flooded(board.points() - board.stones(opponent(own.defender)));
    return std::ranges::any_of(by_step_[passage.step], [&](const Passage* other) {
      const Hypothesis& host = other->stretch->hypothesis;
      if (other == &passage || host.group.size() < own.group.size() ||
          !host.group.intersects(vicinity(board, own.group)))
        return false;
      if (is_needed(*other)) return true;
      if (host.defender == own.defender || !host.group.intersects(own.group.grown())) return false;
      return other->after.outcome != Outcome::alive ||
             (room.size() <= largest_filling && !other->after.is_proved_alive);
    });
  }

  std::optional<Suspect> suspect_of(const Passage& passage) const {
    const bool local = is_local(game_.boards[passage.step], passage.stretch->hypothesis,
                                game_.steps[passage.step].move);
    if ((!local && is_ko_fought(passage)) || serves_larger_fight(passage)) return std::nullopt;
    int other_fight = 0;
    for (const Passage* other : by_step_[passage.step]) {
      if (is_needed(*other))
        other_fight = std::max(other_fight, other->stretch->hypothesis.targets.size());
    }
    const Hypothesis& own = passage.stretch->hypothesis;
    const int elsewhere = local ? 0 : (stones_moved_for(game_, passage.step) - own.group).size();
    if (std::max(other_fight, elsewhere) > own.targets.size()) return std::nullopt;
    return Suspect{passage, local, false, other_fight > 0};
  }

  /// How dead stones in a small space are taken may decide the life of the stones round them.
  bool may_shape_an_eye(const Passage& passage) const {
    const Board& board = game_.boards[passage.step];
    const Hypothesis& own = passage.stretch->hypothesis;
    const Color captor = opponent(own.defender);
    const PointSet room = own.group.flooded(board.points() - board.stones(captor));
    return passage.before.outcome == Outcome::dead && room.size() <= largest_filling &&
           !((room.grown() & board.stones(captor)) - unconditionally_alive(board, captor)).empty();
  }

  /// An answer, a threat that is answered, and tidying up after a pass may all have a point.
  bool is_waste(const Passage& passage) const {
    const Outcome outcome = passage.before.outcome;
    if (passage.passed != outcome || outcome == Outcome::ko) return false;
    const Hypothesis& hypothesis = passage.stretch->hypothesis;
    for (const int step : {passage.step - 1, passage.step + 1}) {
      if (step < 0 || step == game_.size()) continue;
      const PlayedMove& other = game_.steps[step];
      if (is_local(game_.boards[step], hypothesis, other.move)) return false;
      if (step == passage.step - 1 && other.move.is_pass() && is_endgame(step)) return false;
    }
    const Board& board = game_.boards[passage.step];
    return !board.ko_point() && !game_.boards[passage.step + 1].ko_point() &&
           is_inside(board, hypothesis, game_.steps[passage.step].move.point()) &&
           !serves_larger_fight(passage) && !may_shape_an_eye(passage) &&
           std::ranges::none_of(by_step_[passage.step],
                                [](const Passage* other) { return is_needed(*other); });
  }

  bool is_endgame(int step) const {
    const Board& board = game_.boards[step];
    return 3 * board.empty_points().size() < 2 * board.points().size();
  }

  const PlayedGame& game_;
  std::vector<std::vector<const Passage*>> by_step_;
};

}  // namespace

std::vector<Chance> chances_of(const PlayedGame& game, const std::vector<Screening>& screenings) {
  const ChanceFinder finder(game, screenings);
  std::vector<Chance> chances;
  for (const Screening& screening : screenings) {
    for (const Color player : {Color::black, Color::white}) finder.add(screening, player, chances);
  }
  return chances;
}

}  // namespace tsumego
