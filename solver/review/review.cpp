#include "solver/review/review.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <set>
#include <utility>

#include "solver/analysis/evidence.h"
#include "solver/review/judge.h"

namespace tsumego {
namespace {

constexpr std::uint64_t first_round = 100'000;
constexpr std::uint64_t growth = 5;
/// A case of this weight may take all the nodes, and a smaller one its part of them.
constexpr std::uint64_t heaviest = 10;
/// If the first suspects of a chance are cleared, the reader was wrong about the rest too.
constexpr std::size_t most_suspects = 3;
constexpr double share_of_screening = 0.4;

/// The stones at stake, of which a ko costs half.
int weight_of(const PointSet& targets, Outcome before, Outcome after) {
  return targets.size() * (before == Outcome::ko || after == Outcome::ko ? 1 : 2);
}

int weight_of(const Misplay& mistake) {
  return weight_of(mistake.targets(), mistake.before.bounds.least.outcome(),
                   mistake.after.bounds.least.outcome());
}

int weight_of(const Chance& chance) {
  const Passage& passage = chance.front().passage;
  return chance.front().is_waste ? 1
                                 : weight_of(passage.stretch->hypothesis.targets,
                                             passage.before.outcome, passage.after.outcome);
}

/// Whether both tell of one fight: a race seen from each side, or a chance that came back.
bool repeats(const Misplay& one, const Misplay& other) {
  if (one.played.player != other.played.player) return false;
  const bool has_same_cure = one.before.explanation.best == other.before.explanation.best;
  const bool overlaps = one.targets().intersects(other.targets());
  if (one.played.number == other.played.number) return has_same_cure || overlaps;
  const bool is_missed = one.kind == Misplay::Kind::missed && other.kind == Misplay::Kind::missed;
  return is_missed && (has_same_cure || overlaps);
}

class Reviewer {
 public:
  Reviewer(Engine& engine, const PlayedGame& game, const ReviewOptions& options)
      : engine_(engine),
        game_(game),
        options_(options),
        deadline_(engine.deadline_in(options.seconds)),
        budget_(std::max(first_round, nodes_in(options.seconds))) {}

  Review run() {
    if (!options_.black && !options_.white) return {};
    std::vector<Trail> trails = trails_of(game_, [this] { return is_overdue(); });
    std::ranges::stable_sort(trails, std::greater{}, &Trail::size);
    const std::vector<Screening> screenings = screen_all(trails);
    result_.is_whole = !is_overdue();
    for (const Chance& chance : chances_of(game_, screenings)) open(chance);
    std::ranges::stable_sort(cases_, std::greater{},
                             [](const Chance& chance) { return weight_of(chance); });
    for (std::uint64_t nodes = first_round; nodes <= budget_; nodes *= growth) try_cases(nodes);
    std::set<int> steps;
    for (const Chance& chance : cases_) steps.insert(chance.front().passage.step);
    for (const int step : steps) result_.suspects.push_back(game_.steps[step]);
    rank_mistakes();
    return result_;
  }

 private:
  bool is_overdue() const { return engine_.interrupted() || deadline_.has_passed(); }

  void tell(double done) const {
    if (options_.on_progress) options_.on_progress(std::min(1.0, done));
  }

  std::vector<Screening> screen_all(const std::vector<Trail>& trails) {
    std::vector<Screening> screenings(trails.size());
    double stretches = 0;
    for (const Trail& trail : trails) stretches += static_cast<double>(trail.size());
    std::atomic<std::size_t> done = 0;
    engine_.run(jobs_for(trails.size(), [&](std::size_t index) {
      screenings[index] = screen(engine_, game_, trails[index], deadline_.apart());
      tell(share_of_screening * static_cast<double>(done += trails[index].size()) / stretches);
    }));
    for (const Screening& screening : screenings) result_.nodes += screening.nodes;
    return screenings;
  }

  /// Of the suspects in one stretch, the first stands for all.
  void open(const Chance& chance) {
    const Color player = game_.steps[chance.front().passage.step].player;
    if (!(player == Color::black ? options_.black : options_.white)) return;
    Chance& distinct = cases_.emplace_back();
    for (const Suspect& suspect : chance) {
      const auto is_alike = [&](const Suspect& other) {
        return other.passage.stretch == suspect.passage.stretch &&
               other.is_local == suspect.is_local;
      };
      if (distinct.size() < most_suspects && std::ranges::none_of(distinct, is_alike))
        distinct.push_back(suspect);
    }
  }

  /// The suspects that are cleared are dropped. One that stays open lets the next have a try.
  Ruling try_case(Chance& chance, std::uint64_t nodes) const {
    Ruling all;
    for (auto suspect = chance.begin(); suspect != chance.end() && !is_overdue();) {
      Ruling ruling = judge(engine_, game_, *suspect, nodes, deadline_.apart());
      all.nodes += ruling.nodes;
      if (ruling.mistake) {
        all.mistake = std::move(ruling.mistake);
        chance.clear();
        break;
      }
      if (!ruling.is_final && nodes > first_round) break;
      suspect = ruling.is_final ? chance.erase(suspect) : suspect + 1;
    }
    return all;
  }

  /// The biggest cases come first, for as long as the nodes seem to last.
  void try_cases(std::uint64_t nodes) {
    const std::size_t worthy = std::ranges::count_if(cases_, [&](const Chance& chance) {
      return nodes == first_round || nodes <= weight_of(chance) * budget_ / heaviest;
    });
    for (std::size_t first = 0; first < worthy && !is_overdue();) {
      const std::uint64_t left = budget_ - std::min(budget_, result_.nodes);
      const std::size_t count =
          nodes == first_round ? worthy : std::min<std::uint64_t>(worthy - first, left / nodes);
      if (count == 0) break;
      std::vector<Ruling> rulings(count);
      std::atomic<std::uint64_t> spent = result_.nodes;
      engine_.run(jobs_for(count, [&](std::size_t index) {
        rulings[index] = try_case(cases_[first + index], nodes);
        const double part =
            static_cast<double>(spent += rulings[index].nodes) / static_cast<double>(budget_);
        tell(share_of_screening + (1 - share_of_screening) * part);
      }));
      result_.nodes = spent;
      for (Ruling& ruling : rulings) {
        if (ruling.mistake) result_.mistakes.push_back(std::move(*ruling.mistake));
      }
      first += count;
    }
    std::erase_if(cases_, [](const Chance& chance) { return chance.empty(); });
  }

  void rank_mistakes() {
    std::vector<Misplay> all = std::move(result_.mistakes);
    std::vector<Misplay>& kept = result_.mistakes = {};
    std::ranges::stable_sort(all, {}, [](const Misplay& mistake) {
      return std::pair(mistake.played.number, -weight_of(mistake));
    });
    for (const Misplay& mistake : all) {
      if (std::ranges::none_of(kept, [&](const Misplay& other) { return repeats(mistake, other); }))
        kept.push_back(mistake);
    }
    std::ranges::stable_sort(kept, std::greater{}, [](const Misplay& mistake) {
      return mistake.kind == Misplay::Kind::wasted ? 0 : weight_of(mistake);
    });
  }

  Engine& engine_;
  const PlayedGame& game_;
  const ReviewOptions& options_;
  Deadline deadline_;
  std::uint64_t budget_;
  std::vector<Chance> cases_;
  Review result_;
};

}  // namespace

Review review(Engine& engine, const PlayedGame& game, const ReviewOptions& options) {
  const auto start = Deadline::Clock::now();
  Review result = Reviewer(engine, game, options).run();
  result.seconds = seconds_since(start);
  return result;
}

}  // namespace tsumego
