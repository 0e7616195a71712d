#pragma once

#include <string>
#include <string_view>

#include "diagrams/lesson.h"

namespace tsumego::diagrams {

/// The markup of one problem: a board that plays the study's attempts, and the folded answers.
std::string practice_section(const Study& study, const Lesson& lesson);

/// What stands before and after the sections, in the page that shows them one at a time.
std::string practice_opening(std::string_view title, const Phrasebook& language = {});
std::string practice_closing(const Credits& credits = {}, const Phrasebook& language = {});

}  // namespace tsumego::diagrams
