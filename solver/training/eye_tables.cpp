#include "solver/training/eye_tables.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <map>
#include <numeric>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "board/point_set.h"
#include "solver/training/eye_game.h"

namespace tsumego {
namespace {

using Points = EyeGame::Points;
/// The neighbours of each place.
using Wiring = std::vector<Points>;

std::uint64_t outline_of(const PointSet& shape) {
  const Point first = *shape.begin();
  std::uint64_t outline = 0;
  for (const Point point : shape)
    outline |= EyeTable::outline_bit(point.x - first.x, point.y - first.y);
  return outline;
}

void add_shapes(const PointSet& shape, std::map<std::uint64_t, PointSet>& shapes) {
  if (!shapes.emplace(outline_of(shape), shape).second || shape.size() == EyeTable::most_points)
    return;
  for (const Point point : shape.grown() - shape) add_shapes(shape | PointSet{point}, shapes);
}

/// Gives the points the places with which their wiring is least, so that like shapes get the same.
Wiring place_points(const PointSet& shape, std::span<std::uint8_t> best) {
  const std::vector<Point> points(shape.begin(), shape.end());
  std::vector<std::uint8_t> places(points.size());
  std::iota(places.begin(), places.end(), 0);
  Wiring least;
  do {
    Wiring wiring(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
      for (std::size_t k = 0; k < points.size(); ++k) {
        if (std::abs(points[i].x - points[k].x) + std::abs(points[i].y - points[k].y) == 1)
          wiring[places[i]] |= 1U << places[k];
      }
    }
    if (!least.empty() && least <= wiring) continue;
    least = wiring;
    std::ranges::copy(places, best.begin());
  } while (std::ranges::next_permutation(places).found);
  return least;
}

std::uint8_t value_of(const EyeGame& alone, const EyeGame& last, Points all, Points attackers,
                      Points defenders) {
  if (!alone.is_dead(attackers, defenders)) return 0;
  const bool at_once = last.is_dead(attackers, defenders);
  // Each empty point of a zone is a move to refute, so those are the first to be left out.
  Points unknown = 0;
  for (const Points kind : {all - attackers - defenders, defenders, attackers}) {
    for (Points point = 1; point <= kind; point *= 2) {
      if ((kind & point) != 0 && alone.is_dead(attackers, defenders, unknown | point) &&
          (!at_once || last.is_dead(attackers, defenders, unknown | point)))
        unknown |= point;
    }
  }
  return (all - unknown) | EyeTable::dies | (at_once ? unsigned{EyeTable::dies_at_once} : 0U);
}

std::vector<std::uint8_t> values_of(const Wiring& wiring) {
  const Points all = (1U << wiring.size()) - 1;
  std::vector<EyeGame> alone;
  std::vector<EyeGame> last;
  for (Points by_backbone = 0; by_backbone <= all; ++by_backbone) {
    alone.emplace_back(wiring, by_backbone, false);
    last.emplace_back(wiring, by_backbone, true);
  }
  std::vector<std::uint8_t> values;
  for (int index = 0; index < EyeTable::contents * EyeTable::place_values[wiring.size() - 1];
       ++index) {
    std::array<Points, EyeTable::contents> with{};
    for (std::size_t place = 0; place < wiring.size(); ++place)
      with[index / EyeTable::place_values[place] % EyeTable::contents] |= 1U << place;
    const Points by_backbone =
        with[EyeTable::empty_by_backbone] | with[EyeTable::attacker_by_backbone];
    values.push_back(value_of(alone[by_backbone], last[by_backbone], all,
                              with[EyeTable::attacker] | with[EyeTable::attacker_by_backbone],
                              with[EyeTable::defender]));
  }
  return values;
}

}  // namespace

std::unique_ptr<EyeTable> make_eye_table() {
  auto table = std::make_unique<EyeTable>();
  // Its padding goes into the file too.
  std::memset(table.get(), 0, sizeof(EyeTable));
  table->header.kind = {"tsumego eyes"};
  table->header.version = WeightsHeader::present_version;

  std::map<std::uint64_t, PointSet> shapes;
  add_shapes({{EyeTable::most_points, EyeTable::most_points}}, shapes);
  std::map<Wiring, std::uint32_t> first_values;
  std::vector<std::uint8_t> values;
  std::size_t count = 0;
  for (const auto& [outline, points] : shapes) {
    EyeTable::TabledShape& shape = table->shapes.at(count++);
    const Wiring wiring = place_points(points, shape.places);
    const auto [known, is_new] = first_values.emplace(wiring, values.size());
    if (is_new) std::ranges::copy(values_of(wiring), std::back_inserter(values));
    shape.outline = outline;
    shape.first_value = known->second;
  }
  if (count != table->shapes.size() || values.size() != table->values.size())
    throw std::logic_error("the eye table needs " + std::to_string(values.size()) + " values");
  std::ranges::copy(values, table->values.begin());
  return table;
}

}  // namespace tsumego
