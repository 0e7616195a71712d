#include "solver/compose/repair.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace tsumego::compose {
namespace {

/// Of the many pairs of changes, this many that promise are enough to choose from.
constexpr std::size_t enough_pairs = 12;

struct RatedDraft {
  Draft draft;
  double merit = 0;
};

class Repairer {
 public:
  Repairer(DraftTester& tester, const Solution& before, const std::vector<Move>& authors)
      : tester_(tester),
        start_(Draft::of(before)),
        points_(points_to_change(before)),
        authors_(authors),
        meant_(authors.empty() ? solutions_of(before) : std::vector{authors.front()}),
        // A frame that the problem already rests on is no fault of an offer.
        least_(before.certainty == Certainty::proved ? Certainty::proved : Certainty::probable),
        is_closed_(before.frame == FrameKind::closed) {}

  std::vector<Offer> offers(std::size_t count) {
    std::vector<Draft> singles;
    for (const Change change : nearest_first(start_)) {
      if (std::optional<Draft> draft = start_.with(change)) singles.push_back(std::move(*draft));
    }
    for (const Draft& draft : singles) consider(draft);
    prove_best(count);
    if (offers_.empty()) try_pairs(singles, count);
    std::ranges::stable_sort(offers_, std::greater(), [&](const Offer& offer) {
      const std::vector<Move>& line = offer.solution.explanation.line;
      return std::ranges::mismatch(line, authors_).in1 - line.begin();
    });
    if (offers_.size() > count)
      offers_.erase(offers_.begin() + static_cast<std::ptrdiff_t>(count), offers_.end());
    return std::move(offers_);
  }

 private:
  /// A change near the move that was meant is the likeliest to bear on it.
  std::vector<Change> nearest_first(const Draft& draft) const {
    const bool has_move = !meant_.empty() && !meant_.front().is_pass();
    const Point centre = has_move ? meant_.front().point() : *start_.setting.marked.begin();
    std::vector<Change> changes = draft.changes_on(points_);
    std::ranges::stable_sort(changes, {}, [&](Change change) {
      return std::abs(change.point.x - centre.x) + std::abs(change.point.y - centre.y);
    });
    return changes;
  }

  void try_pairs(const std::vector<Draft>& singles, std::size_t count) {
    for (std::size_t last = 0; last < singles.size() && offers_.size() < count; ++last) {
      const Change change = singles[last].changes.front();
      if (!change.adds) consider(singles[last].with({change.point, opponent(change.color), true}));
      for (std::size_t first = 0; first < last; ++first) {
        if (singles[first].changes.front().point != change.point)
          consider(singles[first].with(change));
      }
      if (prospects_.size() >= enough_pairs) prove_best(count);
    }
    prove_best(count);
  }

  void consider(const std::optional<Draft>& draft) {
    if (!draft || tester_.is_spent()) return;
    const std::optional<Promise> promise = tester_.screen(*draft);
    if (!promise) return;
    const bool keeps_move = std::ranges::count(meant_, promise->move) > 0;
    const bool is_crude = !(draft->in_atari(points_) - start_.in_atari(points_)).empty();
    prospects_.push_back({*draft, (keeps_move ? 100 : 0) + (promise->is_outright ? 20 : 0) -
                                      (is_crude ? 10 : 0) + std::min(promise->depth, 9.0)});
  }

  /// With one to spare, for the author's line to choose from.
  void prove_best(std::size_t count) {
    std::ranges::stable_sort(prospects_, std::greater(), &RatedDraft::merit);
    for (const RatedDraft& prospect : std::exchange(prospects_, {})) {
      if (offers_.size() >= count + (authors_.size() > 1 ? 1 : 0) || tester_.is_spent()) return;
      std::optional<Solution> solution = tester_.prove(prospect.draft, least_);
      if (solution && (!is_closed_ || solution->frame == FrameKind::closed))
        offers_.push_back({prospect.draft.changes, std::move(*solution)});
    }
  }

  DraftTester& tester_;
  Draft start_;
  PointSet points_;
  const std::vector<Move>& authors_;
  std::vector<Move> meant_;
  Certainty least_;
  /// A closed wall stays closed.
  bool is_closed_;
  std::vector<RatedDraft> prospects_;
  std::vector<Offer> offers_;
};

}  // namespace

Repair repair(Engine& engine, const Request& request, const std::vector<Move>& authors, int count) {
  DraftTester tester(engine, request.seconds);
  Repair result{tester.solve_fully(request), {}};
  const Solution& before = result.before;
  if (!result.is_needed() || !before.task || !before.bounds.exact()) return result;
  result.offers = Repairer(tester, before, authors).offers(count);
  result.is_exhausted = !tester.is_spent();
  return result;
}

}  // namespace tsumego::compose
