#pragma once

#include <string>
#include <string_view>

#include "diagrams/drawing.h"

namespace tsumego::diagrams {

/// An `<svg>` element, which serves as a file and inside HTML. `title` is read out in its place.
std::string svg(const Drawing& drawing, std::string_view title);

}  // namespace tsumego::diagrams
