#pragma once

#include <string>

#include "diagrams/lesson.h"

namespace tsumego::diagrams {

/// The lesson's figures as Sensei's Library diagrams, each followed by an empty line.
std::string sensei_text(const Lesson& lesson);

}  // namespace tsumego::diagrams
