#include "verify/readings.h"

#include <algorithm>

#include "solver/framing/reading.h"

namespace tsumego::verify {
namespace {

constexpr std::size_t most_prizes = 3;
constexpr std::size_t most_parts = 3;

/// Leaves out ko threats and other moves far from all stones.
PointSet near_fight(const Board& board, const PointSet& played) {
  const PointSet stones = board.points() - board.empty_points();
  return stones.flooded((stones | played).grown() & board.points()) & played;
}

std::vector<PointSet> largest_chains(const Board& board, const PointSet& stones,
                                     std::size_t count) {
  std::vector<PointSet> chains = stones.flooded(board.stones(Color::black)).components();
  for (const PointSet& chain : stones.flooded(board.stones(Color::white)).components())
    chains.push_back(chain);
  std::ranges::stable_sort(chains, std::greater{}, &PointSet::size);
  if (chains.size() > count) chains.resize(count);
  return chains;
}

PointSet main_group(const Board& board, Color defender) {
  const std::vector<Reading> all = readings(board, defender);
  return all.empty() ? PointSet{} : all.front().targets;
}

}  // namespace

Setting first_setting(Setting setting, const Book& book) {
  setting.also_playable |= near_fight(setting.board, book.played);
  // Left alone, framing would look for stones whose fate is open, which this book denies.
  if (book.goal.status && !setting.names_target() && setting.region.empty()) {
    const Color likely = setting.likely_defender.value_or(likely_defender(setting.board));
    setting.marked = main_group(setting.board, setting.defender.value_or(likely));
  }
  return setting;
}

std::vector<Setting> other_settings(const Setting& given, const Book& book, const Frame& frame) {
  const Board& board = given.board;
  const Reading& reading = frame.reading();
  const Setting first = first_setting(given, book);
  std::vector<Setting> result;
  const auto add = [&](const PointSet& targets) -> Setting& {
    Setting& setting = result.emplace_back(first);
    setting.named = {};
    setting.marked = targets;
    return setting;
  };

  // The book captures stones that the frame takes to be safe.
  if (const PointSet weak = book.captured & frame.safe(); !weak.empty() && given.region.empty()) {
    add(reading.targets).region =
        frame.region() | first.also_playable | weak | (weak.grown() & board.empty_points());
  }
  // To win a race is more than to live.
  if (reading.targets.intersects(board.stones(opponent(reading.defender))) && !given.defender) {
    add(reading.targets).defender = opponent(reading.defender);
  }
  if (given.names_target()) return result;

  std::vector<PointSet> targets{given.hinted};
  if (!book.goal.status) {
    for (const PointSet& chain : largest_chains(board, book.prizes, most_prizes))
      targets.push_back(chain);
    for (const PointSet& chain : largest_chains(board, reading.group, most_parts))
      targets.push_back(chain);
  }
  targets.push_back(main_group(board, reading.defender));
  if (!book.goal.status || !book.goal.defender)
    targets.push_back(main_group(board, opponent(reading.defender)));
  for (const PointSet& stones : targets) {
    const bool is_allowed = !given.defender || stones.intersects(board.stones(*given.defender));
    const bool is_new =
        stones != reading.targets && std::ranges::count(result, stones, &Setting::marked) == 0;
    if (!stones.empty() && is_allowed && is_new) add(stones);
  }
  return result;
}

}  // namespace tsumego::verify
