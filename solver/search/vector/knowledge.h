#pragma once

#include <cstdint>
#include <utility>

#include "solver/search/techniques.h"
#include "solver/search/vector/death.h"
#include "solver/search/vector/life.h"
#include "solver/search/vector/pursuit.h"
#include "solver/search/vector/race.h"
#include "solver/search/vector/zone.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// A proof with its relevance zone.
template <class B>
struct ZonedProof {
  Proof proof;
  B zone;
};

/// What static knowledge looks for, beyond the captures and escapes that end a game: nothing, a win
/// by the side that has just moved, or one by either side.
enum class Scrutiny : std::uint8_t { captures, last_mover, both_sides };

/// Decides positions without search. What it finds holds whatever the threats.
template <class B>
class Knowledge {
 public:
  Knowledge(const Field<B>& field, const Techniques& techniques)
      : field_(field), swapped_(field.with_sides_swapped()), techniques_(techniques) {}

  bool decide(const Position<B>& position, Scrutiny scrutiny, ZonedProof<B>& zoned) const {
    const bool thorough = scrutiny == Scrutiny::both_sides;
    const auto looks_for = [&](Side winner) {
      return thorough || (scrutiny == Scrutiny::last_mover && position.mover != winner);
    };
    const B targets = position.targets & position.defenders;
    const B counter_targets = position.targets & position.attackers;
    B zone;
    Side winner = Side::defender;
    if (field_.goal.is_tactical()) [[unlikely]] {
      const Pursuit<B> pursuit(field_, position);
      const std::optional<Side> won = pursuit.winner(thorough, zone);
      if (!won && !(techniques_.secure_links && pursuit.is_link_secure(zone))) return false;
      winner = won.value_or(Side::defender);
    } else if (targets.none()) {
      winner = Side::attacker;
      zone = counter_targets;
    } else if (targets.meets(position.safe)) {
      zone = (targets & position.safe).lowest();
    } else if (field_.race && counter_targets.none()) {
      zone = targets.lowest();
    } else if (looks_for(Side::attacker) && techniques_.eye_bound && dies(position, zone)) {
      winner = Side::attacker;
    } else if (!looks_for(Side::defender) || !Life<B>(field_, position, techniques_).prove(zone)) {
      return field_.race && techniques_.race_counts && is_counted(position, zoned);
    }
    zoned = {Proof::outright(winner), close(position, winner, zone)};
    return true;
  }

  /// Turns the mover's win after a move into his win before it.
  void lift(const Position<B>& position, int move, const B& captured, const Position<B>& next,
            ZonedProof<B>& zoned) const {
    zoned.proof.move = static_cast<std::uint16_t>(move);
    zoned.proof.size += 1;
    if (move == pass_move) return;
    if (position.mover == Side::defender && field_.lanes.has(move)) {
      const B supports = B::at(move).squared() & position.defenders;
      if (!supports.meets(zoned.zone)) zoned.zone |= supports.lowest();
    }
    B zone = close(next, position.mover, zoned.zone | footprint(field_, move, captured));
    if (!field_.goal.is_tactical()) limit_captures(field_, next, move, zone);
    zoned.zone = close(position, position.mover, zone);
  }

  B close(const Position<B>& position, Side winner, const B& zone) const {
    if (!techniques_.zones) return field_.region;
    const bool is_tactical = field_.goal.is_tactical();
    return closed_zone(field_, position, winner,
                       is_tactical ? zone | Pursuit<B>(field_, position).witness(winner) : zone);
  }

 private:
  HWY_INLINE bool dies(const Position<B>& position, B& zone) const {
    if (Death<B>(field_, position, techniques_).prove(zone)) return true;
    return field_.race && !position.targets.meets(position.safe) && loses_race(position, zone);
  }

  HWY_NOINLINE bool is_counted(const Position<B>& position, ZonedProof<B>& zoned) const {
    B zone;
    const int moves_left = RaceCount<B>(field_, position).prove(zone);
    if (moves_left == 0) return false;
    const Side winner = opponent(position.mover);
    zoned = {Proof::outright(winner), close(position, winner, zone)};
    // It isn't plain to a person, so a main line goes on.
    zoned.proof.size = static_cast<float>(2 * moves_left + 1);
    return true;
  }

  /// A racing chain with unconditional life is as good as safe, if its eyes lie apart from the
  /// defender's targets: the attacker then never has to fill them.
  HWY_NOINLINE bool loses_race(const Position<B>& position, B& zone) const {
    static constexpr Techniques without_answers{.miai = false, .gates = false};
    Position<B> other = position;
    std::swap(other.attackers, other.defenders);
    B life;
    if (!Life<B>(swapped_, other, without_answers).prove(life)) return false;
    const B living = life & position.attackers;
    const B reach = (position.targets & position.defenders).flooded(field_.region - living);
    if (reach.meets(life - living)) return false;
    other = position;
    other.safe |= living;
    if (!Death<B>(field_, other, techniques_).prove(zone)) return false;
    zone |= life;
    return true;
  }

  const Field<B>& field_;
  Field<B> swapped_;
  const Techniques& techniques_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
