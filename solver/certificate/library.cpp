#include "solver/certificate/library.h"

#include <algorithm>
#include <array>
#include <boost/container/small_vector.hpp>
#include <string>
#include <utility>

namespace tsumego::certificate {
namespace {

constexpr std::size_t shelf_room = 32;
constexpr std::size_t kinds = 4;
constexpr std::size_t unknown_kind = 0;
constexpr std::size_t points_per_word = 8;
constexpr std::size_t most_words = proof::most_region_points / points_per_word + 1;
/// Of each colour: a plain stone, and a target.
constexpr std::array<std::string_view, 2> stone_symbols{"X#", "O@"};

std::size_t kind_of(char symbol) {
  if (symbol == '.' || symbol == '+') return 1;
  if (symbol == 'X' || symbol == '#') return 2;
  return symbol == 'O' || symbol == '@' ? 3 : unknown_kind;
}

unsigned bit_of(char symbol) {
  return 1U << (2 * kind_of(symbol) + (symbol == '#' || symbol == '@' || symbol == '+' ? 1 : 0));
}

/// Moves a point's byte to its place in its word.
std::uint64_t placed(unsigned byte, std::size_t point) {
  return std::uint64_t{byte & 0xFFU} << (8 * (point % points_per_word));
}

std::ptrdiff_t empty_points(const proof::Node& node) {
  return std::count(node.points.begin(), node.points.end(), '.');
}

}  // namespace

Library::Library(const ContestRules& rules, const std::vector<proof::Node>& nodes)
    : rules_(rules), nodes_(nodes) {}

unsigned Library::admitted(char symbol) const {
  const std::string_view winners = stone_symbols[static_cast<int>(rules_.contest().winner)];
  const std::string_view losers = stone_symbols[static_cast<int>(rules_.contest().loser())];
  if (symbol == '*') return ~0U;
  if (symbol == '-') return ~(bit_of(losers[1]) | bit_of('+'));
  if (symbol == '+') return bit_of('+') | bit_of('.');
  if (symbol == winners[0]) return bit_of(symbol) | bit_of(winners[1]);
  return bit_of(symbol) | (symbol == losers[1] ? bit_of(losers[0]) : 0);
}

void Library::add(std::uint32_t node) {
  std::size_t shelf = 0;
  while (const std::optional<std::size_t> point = shelves_[shelf].point) {
    shelf = shelves_[shelf].below + kind_of(nodes_[node].points[*point]);
  }
  put(shelf, node);
  if (shelves_[shelf].nodes.size() % shelf_room == 0) split(shelf);
}

void Library::put(std::size_t shelf, std::uint32_t node) {
  const std::string& symbols = nodes_[node].points;
  Bits& excluded = shelves_[shelf].excluded;
  for (std::size_t point = 0; point < symbols.size(); ++point) {
    if (point % points_per_word == 0) excluded.push_back(0);
    excluded.back() |= placed(~admitted(symbols[point]), point);
  }
  shelves_[shelf].nodes.push_back(node);
}

void Library::split(std::size_t shelf) {
  // The best point tells the most pairs of patterns apart. One that is unknown in some does less.
  std::size_t best = 0;
  int best_score = 0;
  for (std::size_t point = 0; point < nodes_[shelves_[shelf].nodes[0]].points.size(); ++point) {
    std::array<int, kinds> counts{};
    for (const std::uint32_t node : shelves_[shelf].nodes) {
      ++counts[kind_of(nodes_[node].points[point])];
    }
    const auto [unknown, empty, black, white] = counts;
    const int score =
        3 * (empty * black + empty * white + black * white) + unknown * (empty + black + white);
    if (score <= best_score) continue;
    best = point;
    best_score = score;
  }
  if (best_score == 0) return;
  const std::size_t below = shelves_.size();
  shelves_.resize(below + kinds);
  const Shelf full = std::exchange(shelves_[shelf], {best, below, {}, {}});
  for (const std::uint32_t node : full.nodes) put(below + kind_of(nodes_[node].points[best]), node);
}

std::optional<std::uint32_t> Library::find(std::string_view symbols, int threats,
                                           std::optional<Point> ko) const {
  const std::size_t words = (symbols.size() + points_per_word - 1) / points_per_word;
  std::array<std::uint64_t, most_words> present{};
  for (std::size_t point = 0; point < symbols.size(); ++point) {
    present[point / points_per_word] |= placed(bit_of(symbols[point]), point);
  }
  std::optional<std::uint32_t> best;
  for (boost::container::small_vector<std::size_t, 64> waiting{0}; !waiting.empty();) {
    const Shelf& shelf = shelves_[waiting.back()];
    waiting.pop_back();
    if (shelf.point) {
      waiting.push_back(shelf.below + unknown_kind);
      waiting.push_back(shelf.below + kind_of(symbols[*shelf.point]));
    }
    for (std::size_t i = 0; i < shelf.nodes.size(); ++i) {
      std::uint64_t clashes = 0;
      for (std::size_t word = 0; word < words; ++word) {
        clashes |= shelf.excluded[i * words + word] & present[word];
      }
      if (clashes != 0) continue;
      const proof::Node& node = nodes_[shelf.nodes[i]];
      if (node.threats > threats || (node.ko && node.ko != ko)) continue;
      if (!best || empty_points(node) < empty_points(nodes_[*best])) best = shelf.nodes[i];
    }
  }
  return best;
}

std::optional<std::uint32_t> Library::find(const GameState& position) const {
  return find(proof::symbols_of(rules_.contest(), rules_.whole(position)), position.threats,
              position.situation.board.ko_point());
}

std::optional<proof::Counter> Library::find_answer(const GameState& position, Move hint) const {
  const proof::Contest& contest = rules_.contest();
  std::optional<proof::Counter> best;
  const auto play = [&](Move move) {
    const std::optional<GameState> next = rules_.after(position, move);
    const std::optional<std::uint32_t> node = next ? find(*next) : std::nullopt;
    if (node && (!best || empty_points(nodes_[*node]) < empty_points(nodes_[best->node]))) {
      best = {move, *node};
    }
  };
  play(Move::pass());
  if (!best && !hint.is_pass()) play(hint);
  if (best) return best;

  // Any move but a capture changes one symbol, so it is played only if that leads to a node.
  const proof::Pattern whole = rules_.whole(position);
  PointSet captures;
  for (const PointSet& chain : (whole.stones(contest.loser()) & contest.game.region).components()) {
    const PointSet liberties = chain.grown() & whole.empty;
    if (liberties.size() == 1) captures |= liberties;
  }
  std::string symbols = proof::symbols_of(contest, whole);
  std::size_t index = 0;
  for (const Point point : contest.game.region) {
    char& symbol = symbols[index++];
    if (symbol != '.') continue;
    symbol = stone_symbols[static_cast<int>(contest.winner)][0];
    if (captures.contains(point) || find(symbols, position.threats, std::nullopt)) play(point);
    symbol = '.';
  }
  return best;
}

}  // namespace tsumego::certificate
