#pragma once

#include <string>

#include "diagrams/phrasebook.h"

namespace tsumego {

/// Reads a gettext catalogue: one that comes with the program, such as "ja", or a path that ends in
/// ".po". "en" needs none. Throws CommandError.
diagrams::Phrasebook read_catalogue(const std::string& name);

}  // namespace tsumego
