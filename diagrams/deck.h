#pragma once

#include <string>
#include <string_view>

#include "diagrams/lesson.h"

// A deck of cards, as the text file that Anki imports.
namespace tsumego::diagrams {

std::string deck_header(std::string_view title);
/// One line: the problem, the key, the tags, and a name by which a later import finds the card.
std::string deck_card(const Study& study, const Lesson& lesson);

}  // namespace tsumego::diagrams
