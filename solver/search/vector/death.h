#pragma once

#include <array>
#include <cstdint>

#include "solver/search/eyes/eye_table.h"
#include "solver/search/techniques.h"
#include "solver/search/vector/position.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// Proves death without search, with the defender to move, from a bound on his eyes.
///
/// The attacker can always play beside a safe stone, and the new stone is safe too. So he fills
/// all such points, however many free moves that gives the defender. The liberties that are left
/// lie in the *interior*, and if that can't hold two eyes he captures and goes on. Every step adds
/// a safe stone, so no ko and no cycle stops him. docs/search.md has the whole argument.
template <class B>
class Death {
 public:
  Death(const Field<B>& field, const Position<B>& position, const Techniques& techniques)
      : field_(field),
        position_(position),
        techniques_(techniques),
        empty_(position.empty(field)),
        targets_(position.targets & position.defenders),
        safe_(position.safe & position.attackers),
        reached_(field.anchors(Side::attacker) | safe_.beside()) {}

  /// On success, `zone` holds all that the proof needs.
  bool prove(B& zone) {
    if (techniques_.miai) link_by_miai();
    if (field_.race && !position_.targets.meets(safe_)) return false;
    if (!find_area()) return false;
    interior_ = area_ - reached_;
    if ((interior_ - position_.defenders).count() > hopeless_interior) return false;
    if (techniques_.miai) spoil_by_miai();
    // Stones in the interior could become an eye under the stones. Those of the backbone don't
    // count, since the attacker captures it last. It is all such chains, or else the main one.
    const B inner = techniques_.backbone ? interior_ & position_.defenders : B();
    const B thick = inner.flooded(position_.defenders);
    if (!dies_with_backbone(thick)) {
      if (!techniques_.backbone) return false;
      const B main = main_chain(inner);
      if (main == thick || !dies_with_backbone(main)) return false;
    }

    zone = needed_ | backbone_ | (position_.targets & safe_) | (area_.beside() & safe_);
    if (links_.any()) zone |= links_ | (safe_ - position_.safe) | (links_.beside() & safe_);
    return true;
  }

 private:
  /// A larger interior is almost never dead by these rules, and trying costs time.
  static constexpr int hopeless_interior = 9;

  B free_pairs_beside(const B& points, const B& candidates) const {
    return (points.beside() & candidates) - (links_ | paired_);
  }

  // A chain with two ways to a safe stone is as good as safe: the attacker answers one with the
  // other.
  void link_by_miai() {
    for (B tried;;) {
      const B near =
          (((reached_ & empty_) - links_).beside() & position_.attackers) - safe_ - tried;
      if (near.none()) return;
      const B chain = near.lowest().flooded(position_.attackers);
      const B ways = free_pairs_beside(chain, reached_ & empty_);
      tried |= chain;
      if (ways.count() < 2) continue;
      links_ |= ways.lowest_two();
      safe_ |= chain;
      reached_ |= chain.beside();
      tried = {};
    }
  }

  // Two points in a row beside safe stones are a gate: the attacker gets one of them, so the area
  // ends there if no other way leads on from the first or into the second.
  bool find_area() {
    const B passable = field_.region - safe_;
    const B open = techniques_.gates ? (reached_ & empty_) - links_ : B();
    const B free = passable - open;
    area_ = targets_.flooded(free);
    for (;;) {
      if (area_.meets(field_.anchors(Side::defender))) return false;
      const B onward = (area_.beside() & passable) - area_;
      const B first = (area_ & open) - onward.beside_two();
      const B second = (onward & open & first.beside()) - area_.beside_two();
      const B entered = onward - second;
      if (entered.none()) {
        if (second.none()) return true;
        // A gate with nothing behind it would only use up its points.
        const B beyond = passable - area_;
        const B useful = ((beyond - reached_) | field_.anchors(Side::defender)).flooded(beyond);
        links_ |= (second & useful) | ((second & useful).beside() & area_);
        area_ |= second.flooded(beyond - useful);
        return true;
      }
      area_ |= entered | entered.flooded(free);
    }
  }

  // A point with two such ways beside it gets a safe neighbour, and is no eye. For a defending
  // stone a way may also be a stone of its chain, as the two are captured together.
  void spoil_by_miai() {
    const B open = (reached_ & empty_) - links_;
    const B stones = reached_ & position_.defenders;
    spoil(interior_ & empty_ & open.beside_two(), open);
    spoil(interior_ & position_.defenders & (open | stones).beside_two(), open | stones);
  }

  void spoil(const B& points, const B& candidates) {
    points.for_each([&](int point) {
      const B ways = free_pairs_beside(B::at(point), candidates);
      if (ways.count() < 2) return;
      paired_ |= ways.lowest_two();
      spoiled_ |= B::at(point);
    });
    interior_ -= spoiled_;
    needed_ |= paired_ | (spoiled_ & position_.defenders);
  }

  /// The one with all the targets, or else the thickest.
  B main_chain(B inner) const {
    B thickest = targets_.lowest().flooded(position_.defenders);
    if (targets_.within(thickest)) return thickest;
    thickest = {};
    for (int most = 0; inner.count() > most;) {
      const B chain = inner.lowest().flooded(position_.defenders);
      const int inside = (chain & inner).count();
      inner -= chain;
      if (inside <= most) continue;
      most = inside;
      thickest = chain;
    }
    return thickest;
  }

  bool dies_with_backbone(const B& backbone) {
    backbone_ = backbone;
    eye_ = interior_ - backbone;
    false_eyes_ = inner_false_eyes_ = {};
    drop_false_eyes();
    const int size = eye_.count();
    if (size > EyeTable::most_points || (size > 1 && !eye_.within(eye_.beside()))) return false;
    if (size <= 2 && (backbone.none() || falls_last())) return true;
    backbone_ = backbone;
    return size > 0 && techniques_.eye_table && is_dead_shape();
  }

  bool is_dead_shape() {
    if (!is_connected(eye_) || !is_connected(backbone_)) return false;
    // To capture at a false eye may cost the attacker the stones in the eye, by a snapback. He can
    // afford that only as his last move.
    const B leaks = eye_.beside() & false_eyes_;
    const B by_backbone = backbone_.beside();
    const bool is_alone = backbone_.none() || targets_.within(backbone_);
    if (leaks.meets(is_alone ? inner_false_eyes_ : leaks - by_backbone)) return false;
    // The answer to a miai may capture the backbone early, and no loose stone may be beside it
    // then.
    const B exposed = !is_alone && (links_ | paired_).any() ? false_eyes_ & by_backbone : B();
    if (exposed.meets(position_.attackers)) return false;

    std::array<int, EyeTable::most_points> points;
    int size = 0;
    std::uint64_t outline = 0;
    eye_.for_each([&](int point) {
      points[size++] = point;
      outline |= EyeTable::outline_bit(point % B::stride - points[0] % B::stride,
                                       point / B::stride - points[0] / B::stride);
    });
    const EyeTable& table = built_in_eye_table();
    const EyeTable::TabledShape& shape = table.shape(outline);
    std::uint32_t index = shape.first_value;
    for (int i = 0; i < size; ++i) {
      index += EyeTable::place_values[shape.places[i]] *
               (EyeTable::attacker * position_.attackers.has(points[i]) +
                EyeTable::defender * position_.defenders.has(points[i]) +
                EyeTable::empty_by_backbone * by_backbone.has(points[i]));
    }
    const unsigned value = table.values[index];
    if ((value & (is_alone ? EyeTable::dies : EyeTable::dies_at_once)) == 0) return false;
    needed_ |= exposed;
    for (int i = 0; i < size; ++i) {
      if (((value >> shape.places[i]) & 1U) != 0) needed_ |= B::at(points[i]);
    }
    return true;
  }

  static bool is_connected(const B& points) {
    return points.within(points.lowest().flooded(points));
  }

  // A part of the ring that touches just one interior point is captured there unless the defender
  // fills that point. A two-headed dragon has no such part.
  void drop_false_eyes() {
    B ring = area_ - eye_;
    for (B rest = ring; rest.any() && eye_.count() > 1;) {
      const B part = rest.lowest().flooded(ring);
      const B eyes = part.beside() & eye_;
      rest -= part;
      if (eyes.count() != 1 || part.meets(backbone_)) continue;
      eye_ -= eyes;
      inner_false_eyes_ |= part & false_eyes_;
      false_eyes_ |= eyes;
      ring |= eyes;
      rest |= eyes;
    }
  }

  /// Whether no target can outlive the backbone and then reach the place where it stood. The eye
  /// has two points at most.
  bool falls_last() {
    const bool one_chain = is_connected(backbone_);
    if (one_chain && targets_.within(backbone_)) return true;

    // The backbone must keep a liberty in the eye for as long as that has an empty point. One point
    // will do: the attacker leaves it to the end, and if the defender fills it, he joins all the
    // chains round it into one.
    B kept = eye_ & empty_;
    if (kept.any() && !backbone_.within(kept.lowest().beside().flooded(position_.defenders)))
      kept -= kept.lowest();
    if (kept.any()) {
      kept = kept.lowest();
      const B around = kept.beside().flooded(position_.defenders);
      if (!backbone_.within(around)) return false;
      if (targets_.within(around) || false_eyes_.any()) backbone_ = around;
      if (targets_.within(around)) {
        needed_ |= kept;
        return true;
      }
    } else if (!one_chain || !eye_.within(backbone_.beside())) {
      return false;
    }

    // Only loose attacking stones can join the backbone's place to another chain. They are out of
    // the way by then if their liberties are the backbone's, or lie beside safe stones.
    const B spots = eye_ | false_eyes_;
    const B loose = spots & position_.attackers;
    if (!((eye_ | loose).flooded(spots) - eye_ - loose).within(backbone_.beside())) return false;
    // The answer to a miai can't wait, so he needs a free move to connect them before that.
    const bool exposed = !(loose.beside() & empty_).within(backbone_.beside() | eye_);
    if ((links_ | paired_).any() && exposed &&
        (kept.none() || !loose.within(loose.lowest().flooded(loose))))
      return false;
    needed_ |= false_eyes_ | (kept.any() ? kept.lowest() : eye_.grown() & area_);
    return true;
  }

  const Field<B>& field_;
  const Position<B>& position_;
  const Techniques& techniques_;
  B empty_;
  B targets_;
  B safe_;
  /// The points beside safe stones.
  B reached_;
  /// All that the targets could ever join.
  B area_;
  B interior_;
  /// The interior without the backbone and the false eyes.
  B eye_;
  B links_;
  B paired_;
  B spoiled_;
  B false_eyes_;
  /// Those that must be settled before the attacker gets at another.
  B inner_false_eyes_;
  B backbone_;
  B needed_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
