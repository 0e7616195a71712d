#include "solver/framing/candidates.h"

#include "solver/framing/race.h"

namespace tsumego {
namespace {

/// With a region from the user, only the chains that lie wholly in it can be at stake.
std::vector<Reading> readings_within(const Setting& setting, Color defender) {
  if (setting.region.empty()) return readings(setting.board, defender);
  const PointSet& stones = setting.board.stones(defender);
  const PointSet inside = stones - (stones - setting.region).flooded(stones);
  if (inside.empty()) return {};
  return {read_group(setting.board, inside)};
}

}  // namespace

std::vector<Reading> readings_of(const Setting& setting) {
  const Board& board = setting.board;
  const PointSet& black = board.stones(Color::black);
  const PointSet& white = board.stones(Color::white);
  const PointSet& given = setting.named.empty() ? setting.marked : setting.named;
  if (!(given - black - white).empty()) throw RequestError("the target is not a stone");
  if (given.intersects(black) && given.intersects(white)) {
    return {{setting.defender.value_or(setting.to_play), given, given}};
  }
  if (!given.empty()) {
    const Color owner = *board.at(*given.begin());
    const PointSet group = group_of(board, given);
    if (setting.defender.value_or(owner) == owner) {
      if (setting.named.empty()) return {{owner, group, given}};
      Reading reading = read_group(board, group);
      reading.targets |= given.flooded(group);
      return {reading, {owner, group, given.flooded(group)}};
    }
    if (!setting.named.empty()) throw RequestError("the target is not a stone of the defender");
  }

  std::vector<Reading> result;
  // Other marks than MA often show the target too, so their reading is tried first.
  if (setting.hinted.intersects(black) != setting.hinted.intersects(white)) {
    const PointSet stones = setting.hinted & (black | white);
    const Color owner = *board.at(*stones.begin());
    if (setting.defender.value_or(owner) == owner)
      result.push_back({owner, group_of(board, stones), stones});
  }
  const Color first =
      setting.defender.value_or(setting.likely_defender.value_or(likely_defender(board)));
  const std::vector<Reading> own = readings_within(setting, first);
  if (!own.empty()) {
    result.push_back(own.front());
    std::vector<Reading> parts = parts_of(board, own.front());
    if (parts.size() > 3) parts.resize(3);
    result.insert(result.end(), parts.begin(), parts.end());
  }
  if (!setting.defender) {
    const std::vector<Reading> other = readings_within(setting, opponent(first));
    if (!other.empty()) result.push_back(other.front());
  }
  if (own.size() > 1) result.push_back(own[1]);
  return result;
}

Frame frame_for(const Setting& setting, const Reading& reading, Doubt doubt) {
  const Board& board = setting.board;
  if (!setting.region.empty()) return {board, reading, setting.region};
  const bool race = reading.targets.intersects(board.stones(opponent(reading.defender)));
  Frame frame = race ? race_frame(board, reading) : Frame(board, reading, doubt);
  const PointSet missing = setting.also_playable - frame.region();
  if (!missing.empty() && !frame.fence().empty()) frame.widen(missing);
  return frame;
}

}  // namespace tsumego
