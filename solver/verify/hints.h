#pragma once

#include <vector>

#include "solver/analysis/frame.h"
#include "solver/verify/book.h"

// What a book's lines tell the analysis.
namespace tsumego::verify {

/// The user's setting, with room for the book's moves and for the stones that they capture.
Setting first_setting(Setting setting, const Book& book);

/// The groups of which a status may be claimed, if it is false of `tried`. The likeliest comes
/// first.
std::vector<Setting> other_groups(const Setting& given, const Book& book, const Hypothesis& tried);

/// Holds little more than the eye space and the book's moves, or has the least horizon that counts.
Frame tight_frame(const Setting& setting, const Hypothesis& hypothesis);

/// Adds the liberties that the fence of this fit would take from the book's lines.
Setting with_room_for_lines(Setting setting, const Book& book, const Hypothesis& hypothesis,
                            Fit fit);

}  // namespace tsumego::verify
