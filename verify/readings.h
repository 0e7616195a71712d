#pragma once

#include <vector>

#include "solver/framing/setting.h"
#include "verify/book.h"

namespace tsumego::verify {

/// The user's setting, with room for the book's moves.
Setting first_setting(Setting setting, const Book& book);

/// What else the book may mean, if it makes no sense in `frame`. The likeliest comes first.
std::vector<Setting> other_settings(const Setting& given, const Book& book, const Frame& frame);

}  // namespace tsumego::verify
