#pragma once

namespace tsumego {

/// Each technique can be switched off, for tests and to measure what it saves. No value changes.
struct Techniques {
  /// Death from a bound on the eyes, false eyes and killing shapes included.
  bool eye_bound = true;
  /// Links and eyes that one side gets because it has two ways to them.
  bool miai = true;
  bool shape_table = true;
  bool zones = true;
  /// Reuse of a proof in every position that agrees on its zone.
  bool zone_reuse = true;
  bool simulation = true;
  bool equal_moves = true;
  /// A proof counts for every number of threats that it holds for.
  bool all_threat_counts = true;
  bool network = true;
  /// Stay in a subtree until it is clearly worse than its sibling.
  bool wide_thresholds = true;
};

}  // namespace tsumego
