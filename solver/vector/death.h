#pragma once

#include "solver/search/techniques.h"
#include "solver/vector/position.h"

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
    choose_backbone();
    drop_false_eyes();
    if (!holds_one_eye()) return false;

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
      const B near = (((reached_ & empty_) - links_).beside() & position_.attackers) - safe_ - tried;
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
    const B open = techniques_.miai ? (reached_ & empty_) - links_ : B();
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

  // Stones in the interior could become an eye under the stones. One chain is exempt, since the
  // attacker can capture it last.
  void choose_backbone() {
    int most = 0;
    for (B rest = interior_ & position_.defenders; rest.count() > most;) {
      const B chain = rest.lowest().flooded(position_.defenders);
      const int inside = (chain & rest).count();
      rest -= chain;
      if (inside <= most) continue;
      most = inside;
      backbone_ = chain;
    }
    interior_ -= backbone_;
  }

  // A part of the ring that touches just one interior point is captured there unless the defender
  // fills that point. A two-headed dragon has no such part.
  void drop_false_eyes() {
    B ring = area_ - interior_;
    for (B rest = ring - backbone_.flooded(ring); rest.any() && interior_.count() > 1;) {
      const B part = rest.lowest().flooded(ring);
      const B eyes = part.beside() & interior_;
      rest -= part;
      if (eyes.count() != 1 || part.meets(backbone_)) continue;
      interior_ -= eyes;
      false_eyes_ |= eyes;
      ring |= eyes;
      rest |= eyes;
    }
  }

  bool holds_one_eye() {
    const int size = interior_.count();
    const B centre = interior_ & interior_.beside_two();
    if (size == 2 && !interior_.meets(interior_.beside())) return false;
    if (size > 2) {
      // A killing shape: the attacker holds the point that all the others touch.
      if (centre.count() != 1 || !centre.meets(position_.attackers)) return false;
      if (!interior_.within(centre.grown())) return false;
      needed_ |= centre;
    }
    return backbone_.none() || backbone_falls_last(interior_ - centre, size);
  }

  bool backbone_falls_last(const B& eye_points, int size) {
    if (size > 1 && !eye_points.within(backbone_.beside())) return false;
    if (targets_.within(backbone_)) return true;
    // Other targets must not outlive the backbone by way of attacking stones that touch both.
    if (!eye_points.within(backbone_.beside())) return false;
    if ((false_eyes_ | spoiled_).meets(position_.attackers)) return false;
    needed_ |= false_eyes_ | spoiled_;
    if (!(false_eyes_ | spoiled_).meets(interior_.beside())) return true;
    needed_ |= interior_;
    return size == 1 && !interior_.meets(position_.attackers);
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
  B links_;
  B paired_;
  B spoiled_;
  B false_eyes_;
  B backbone_;
  B needed_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
