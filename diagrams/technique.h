#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "diagrams/study.h"

namespace tsumego::diagrams {

enum class Technique : std::uint8_t {
  throw_in,
  snapback,
  false_eye,
  shortage_of_liberties,
  bulky_five,
  bent_four,
  under_the_stones,
};

struct Sighting {
  Technique technique = Technique::throw_in;
  /// The move that shows it, counted from 1.
  int number = 0;

  friend bool operator==(Sighting, Sighting) = default;
};

/// The first use of each technique by the side that wins the line, or in a ko by the side that
/// starts the problem, in the order of play. None unless the line's fate is proved.
std::vector<Sighting> find_techniques(const Study& study, const Line& line);

/// Such as "1 is a throw-in."
std::string sentence(Sighting sighting);

}  // namespace tsumego::diagrams
