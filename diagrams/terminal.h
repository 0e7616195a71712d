#pragma once

#include <string>

#include "diagrams/lesson.h"

namespace tsumego::diagrams {

struct Terminal {
  int columns = 80;
  /// Whether it takes ANSI colour codes. The text says everything without them.
  bool colour = false;
};

/// The lesson's figures side by side, as many as fit.
std::string terminal_text(const Lesson& lesson, Terminal terminal);

}  // namespace tsumego::diagrams
