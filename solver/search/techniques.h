#pragma once

#include <array>
#include <string_view>

namespace tsumego {

/// Each technique can be switched off, for tests and to measure what it saves. No value changes.
struct Techniques {
  /// Death from a bound on the eyes, false eyes included.
  bool eye_bound = true;
  /// An eye space of up to six points is looked up.
  bool eye_table = true;
  /// Links and eyes that one side gets because it has two ways to them.
  bool miai = true;
  /// The attacker gets one of two points in a row that the defender would have to pass.
  bool gates = true;
  /// Stones that the attacker captures last are no eye.
  bool backbone = true;
  /// A race between two chains is counted, with their eyes.
  bool race_counts = true;
  /// Targets count as linked once miai, tiger's mouths and eyes join them.
  bool secure_links = true;
  bool zones = true;
  /// A proof by repetition gets a zone, and not the whole region.
  bool cycle_zones = true;
  /// Reuse of a proof in every position that agrees on its zone.
  bool zone_reuse = true;
  /// The answer to a sibling move is tried first.
  bool simulation = true;
  bool equal_moves = true;
  /// A proof counts for every number of threats that it holds for.
  bool all_threat_counts = true;
  bool network = true;
  /// The moves of a node that has cost much get lasting handicaps.
  bool second_opinion = true;
  /// Stay in a subtree until it is clearly worse than its sibling.
  bool wide_thresholds = true;
  /// In a position that looks lost, the pass and then the moves in the zone are refuted first.
  bool zone_first = true;
  /// The network isn't run where it has foreseen that all moves are quickly refuted.
  bool plain_losses = true;
};

struct NamedTechnique {
  std::string_view name;
  bool Techniques::*on;
};

inline constexpr auto named_techniques = std::to_array<NamedTechnique>({
    {"eye bound", &Techniques::eye_bound},
    {"eye table", &Techniques::eye_table},
    {"miai", &Techniques::miai},
    {"gates", &Techniques::gates},
    {"backbone", &Techniques::backbone},
    {"race counts", &Techniques::race_counts},
    {"secure links", &Techniques::secure_links},
    {"relevance zones", &Techniques::zones},
    {"cycle zones", &Techniques::cycle_zones},
    {"zone reuse", &Techniques::zone_reuse},
    {"simulation", &Techniques::simulation},
    {"equal moves", &Techniques::equal_moves},
    {"all threat counts", &Techniques::all_threat_counts},
    {"network", &Techniques::network},
    {"second opinion", &Techniques::second_opinion},
    {"wide thresholds", &Techniques::wide_thresholds},
    {"zone first", &Techniques::zone_first},
    {"plain losses", &Techniques::plain_losses},
});

}  // namespace tsumego
