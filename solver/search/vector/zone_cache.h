#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "solver/search/uninitialised.h"
#include "solver/search/vector/knowledge.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// Recent proofs, found again in any position that agrees on their zone. That is what a zone
/// means, so the reuse is exact. They are filed under the move that led to them.
template <class B>
class ZoneCache {
 public:
  bool find(const Position<B>& position, int last_move, Question question,
            ZonedProof<B>& zoned) const {
    if (position.banned()) return false;
    const int shelf = shelf_of(position, last_move);
    const int count = static_cast<int>(std::min<std::uint32_t>(filed_[shelf], depth));
    for (int i = shelf * depth + count; i-- > shelf * depth;) {
      const ZonePattern& pattern = patterns_[i];
      const B differing =
          (pattern.attackers ^ position.attackers) | (pattern.defenders ^ position.defenders);
      if (differing.meets(pattern.zone)) continue;
      const ZoneProof& claim = claims_[i];
      if (!(claim.targets == position.targets) || !claim.proof.answers(question)) continue;
      zoned = {claim.proof, pattern.zone};
      return true;
    }
    return false;
  }

  void store(const Position<B>& position, int last_move, const ZonedProof<B>& zoned) {
    if (position.banned()) return;
    const int shelf = shelf_of(position, last_move);
    const int i = shelf * depth + static_cast<int>(filed_[shelf]++ % depth);
    patterns_[i] = {zoned.zone, position.attackers, position.defenders};
    claims_[i] = {position.targets, zoned.proof};
  }

 private:
  static constexpr int points = std::min(B::capacity, 256);
  static constexpr int shelves = 2 * (points + 1);
  static constexpr int depth = B::capacity <= 256 ? 64 : B::capacity <= 768 ? 24 : 4;
  struct ZonePattern {
    B zone;
    B attackers;
    B defenders;
  };
  struct ZoneProof {
    B targets;
    Proof proof;
  };

  static int shelf_of(const Position<B>& position, int last_move) {
    const int point = last_move >= pass_move ? points : last_move % points;
    return 2 * point + static_cast<int>(position.mover);
  }

  std::array<std::uint32_t, shelves> filed_{};
  Uninitialised<ZonePattern, shelves * depth> patterns_;
  Uninitialised<ZoneProof, shelves * depth> claims_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
