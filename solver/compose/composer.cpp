#include "solver/compose/composer.h"

#include <algorithm>
#include <random>

namespace tsumego::compose {
namespace {

constexpr int drafts_for_source = 120;
constexpr std::size_t drafts_proved = 5;
constexpr int deepest_start = 4;
constexpr double least_temptation = 0.08;
/// A smaller proof is seen at a glance.
constexpr double least_depth = 2;
constexpr std::size_t shortest_line = 3;

/// The squares of four stones of one colour, which no player would have made.
int clumps(const Board& board, const PointSet& points) {
  return static_cast<int>(std::ranges::count_if(points - board.empty_points(), [&](Point point) {
    const Point corner{point.x + 1, point.y + 1};
    const std::optional<Color> color = board.at(point);
    return board.contains(corner) && board.at(corner) == color &&
           board.at({point.x, corner.y}) == color && board.at({corner.x, point.y}) == color;
  }));
}

class Composer {
 public:
  Composer(DraftTester& tester, const Solution& source, std::uint64_t seed)
      : tester_(tester),
        source_(source),
        points_(points_to_change(source)),
        starts_{Draft::of(source)},
        random_(seed) {
    add_starts(Draft(starts_.front()), source.explanation.tree, deepest_start);
  }

  std::optional<Solution> compose(const std::function<bool(const Solution&)>& is_wanted) {
    std::vector<std::pair<Draft, Promise>> prospects;
    for (int round = 0; round < drafts_for_source && !tester_.is_spent(); ++round) {
      const std::optional<Draft> draft = random_draft();
      if (!draft || !is_natural(*draft) || !is_untried(draft->setting)) continue;
      const std::optional<Promise> promise = tester_.screen(*draft);
      if (promise && is_worthy(*draft, *promise)) prospects.emplace_back(*draft, *promise);
    }
    std::ranges::stable_sort(prospects, std::greater(), [](const auto& prospect) {
      const auto& [draft, promise] = prospect;
      return std::min(promise.depth, 6.0) + 4 * std::min(promise.temptation, 0.5) +
             (promise.is_outright ? 1.5 : 0) - static_cast<double>(draft.changes.size()) / 2;
    });
    for (std::size_t i = 0; i < std::min(prospects.size(), drafts_proved) && !tester_.is_spent();
         ++i) {
      std::optional<Solution> solution = tester_.prove(prospects[i].first);
      if (!solution || !is_printable(*solution) || !is_wanted(*solution)) continue;
      solution = without_idle_stones(prospects[i].first, std::move(*solution));
      if (solution && is_printable(*solution) && is_wanted(*solution)) return solution;
    }
    return std::nullopt;
  }

 private:
  std::size_t below(std::size_t count) { return random_() % count; }

  void add_starts(const Draft& draft, const std::vector<Variation>& moves, int depth) {
    for (const Variation& variation : moves) {
      const std::optional<Draft> next = draft.after(variation.move);
      if (!next || variation.move.is_pass() || depth == 0) continue;
      starts_.push_back(*next);
      add_starts(*next, variation.children, depth - 1);
    }
  }

  std::optional<Draft> changed(const std::optional<Draft>& draft, const PointSet& points) {
    if (!draft) return draft;
    const std::vector<Change> changes = draft->changes_on(points & points_);
    return changes.empty() ? std::nullopt : draft->with(changes[below(changes.size())]);
  }

  std::optional<Draft> random_draft() {
    const std::size_t index = below(3) == 0 ? below(starts_.size()) : 0;
    const Draft& start = starts_[index];
    const Board& board = start.setting.board;
    const Color player = start.setting.to_play;
    const PointSet inner = points_ & source_.task->region;
    if (index > 0 && below(2) == 0) return start;
    switch (below(4)) {
      case 0:  // An exchange is taken back.
        return changed(changed(start, inner & board.stones(player)),
                       board.stones(opponent(player)));
      case 1: {  // A stone moves.
        const std::optional<Draft> lifted = changed(start, inner - board.empty_points());
        if (!lifted) return lifted;
        const Change stone = lifted->changes.back();
        const PointSet near = PointSet{stone.point}.squared() & board.empty_points();
        if (near.empty()) return std::nullopt;
        const std::vector<Point> places(near.begin(), near.end());
        return lifted->with({places[below(places.size())], stone.color, true});
      }
      case 2:
        return changed(start, points_);
      default:
        return changed(changed(start, inner), inner);
    }
  }

  bool is_untried(const Setting& setting) {
    const std::pair position(setting.board, setting.to_play);
    if (std::ranges::count(tried_, position) > 0) return false;
    tried_.push_back(position);
    return true;
  }

  bool is_natural(const Draft& draft) const {
    const Draft& source = starts_.front();
    return (draft.in_atari(points_) - source.in_atari(points_)).empty() &&
           clumps(draft.setting.board, points_) <= clumps(source.setting.board, points_);
  }

  bool is_worthy(const Draft& draft, const Promise& promise) const {
    const bool is_sources = draft.setting.to_play == source_.situation.mover &&
                            std::ranges::count(source_.explanation.best, promise.move) > 0;
    return !is_sources && promise.depth >= least_depth && promise.temptation >= least_temptation;
  }

  static bool is_printable(const Solution& solution) {
    const Explanation& told = solution.explanation;
    return told.delays.empty() && told.line.size() >= shortest_line &&
           std::ranges::count(told.tree, false, &Variation::right) > 0;
  }

  /// Takes off each stone without which the problem is still proved, with the same solution. The
  /// targets' chains and the stones that touch them give a problem its shape, and stay.
  std::optional<Solution> without_idle_stones(Draft draft, Solution solution) {
    const Board board = draft.setting.board;
    const PointSet& targets = draft.setting.marked;
    PointSet shape = targets.squared() & solution.safe;
    for (const PointSet& chain : targets.components()) {
      if (chain.size() > 1) shape |= chain;
    }
    std::vector<Point> stones;
    for (PointSet near = targets; !(board.points() - near).empty(); near = near.grown()) {
      const PointSet ring = (stones.empty() ? near.grown() : near.grown() - near) & board.points();
      for (const Point stone : ring - board.empty_points() - shape) {
        if (std::ranges::count(stones, stone) == 0) stones.push_back(stone);
      }
    }
    const Move move = solutions_of(solution).front();
    // The furthest first, so that what is left is compact.
    std::ranges::reverse(stones);
    for (const Point stone : stones) {
      if (tester_.is_spent()) return std::nullopt;
      const std::optional<Draft> leaner = draft.with({stone, *board.at(stone), false});
      const std::optional<Promise> promise = leaner ? tester_.screen(*leaner) : std::nullopt;
      if (!promise || promise->move != move || promise->value != solution.bounds.least) continue;
      std::optional<Solution> same = tester_.prove(*leaner);
      if (!same || same->bounds != solution.bounds || solutions_of(*same).front() != move) continue;
      draft = *leaner;
      solution = std::move(*same);
    }
    return solution;
  }

  DraftTester& tester_;
  const Solution& source_;
  PointSet points_;
  /// The source first, and then the positions along its lines.
  std::vector<Draft> starts_;
  std::vector<std::pair<Board, Color>> tried_;
  std::mt19937_64 random_;
};

}  // namespace

std::optional<Solution> compose(Engine& engine, const Request& source, std::uint64_t seed,
                                const std::function<bool(const Solution&)>& is_wanted) {
  DraftTester tester(engine, source.seconds);
  const Solution solved = tester.solve_fully(source);
  if (solved.unknown) return std::nullopt;
  return Composer(tester, solved, seed).compose(is_wanted);
}

}  // namespace tsumego::compose
