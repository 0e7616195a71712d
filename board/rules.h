#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tsumego {

enum class KoRule : std::uint8_t {
  /// A ko may not be taken back at once.
  simple,
  /// No move may bring an earlier position back.
  positional,
  /// No move may bring an earlier position back with the same side to move.
  situational,
};

enum class Counting : std::uint8_t {
  /// Surrounded points and prisoners. A seki has no points.
  territory,
  /// Surrounded points and living stones.
  area,
  /// Either way: each pass gives a prisoner, and White passes last.
  aga,
};

/// What White gets for Black's handicap stones in a count of area.
enum class Compensation : std::uint8_t { none, each_stone, each_stone_but_one };

/// The default is Japanese rules without komi.
struct Rules {
  KoRule ko = KoRule::simple;
  /// Whether a chain of two or more stones may fill its own last liberty. A lone stone never may.
  bool suicide = false;
  Counting counting = Counting::territory;
  Compensation compensation = Compensation::none;
  double komi = 0;
  bool black_wins_ties = false;

  /// The points that White gets, in a count of area, against a handicap of this many stones.
  int compensation_for(int handicap) const;

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// The rules that SGF's RU calls so, without komi. Case, blanks and a final "rules" don't matter.
/// It also takes KataGo's lists of rules, but for those with a group tax or a button.
std::optional<Rules> find_rules(std::string_view name);

/// For RU. `find_rules` takes it.
std::string name_of(Rules rules);

/// One name of each set of rules, for messages.
inline constexpr std::string_view rules_names =
    "japanese, korean, chinese, aga, bga, french, nz, ing or tromp-taylor";

}  // namespace tsumego
