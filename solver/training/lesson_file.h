#pragma once

#include <span>
#include <string>

#include "solver/training/sample.h"

namespace tsumego {

/// The bytes of a file for the learner. learner/lessons.py has the layout.
std::string lesson_file(std::span<const Sample> samples);

}  // namespace tsumego
