#pragma once

#include <string>
#include <string_view>

#include "diagrams/lesson.h"

namespace tsumego::diagrams {

/// The markup of one problem: a board that plays the study's attempts, and the folded answers.
std::string practice_section(const Study& study, const Lesson& lesson);

/// The page that shows these sections one at a time.
std::string practice_page(std::string_view title, std::string_view sections);

}  // namespace tsumego::diagrams
