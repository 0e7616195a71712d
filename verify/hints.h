#pragma once

#include <vector>

#include "solver/analysis/frame.h"
#include "verify/book.h"

// What a book's lines tell the analysis.
namespace tsumego::verify {

/// The user's setting, with room for the book's moves and for the stones that they capture.
Setting first_setting(Setting setting, const Book& book);

/// What else the book may mean, if it makes no sense under `tried`. The likeliest comes first.
std::vector<Setting> other_settings(const Setting& given, const Book& book, const Reading& tried);

/// Adds the liberties that the fence of this fit would take from the book's lines.
Setting with_room_for_lines(Setting setting, const Book& book, const Reading& reading, Fit fit);

}  // namespace tsumego::verify
