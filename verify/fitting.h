#pragma once

#include <optional>

#include "solver/analysis/analysis.h"
#include "verify/book.h"

namespace tsumego::verify {

/// Whether the entry is an open problem to live, with a right line that tells of no ko.
bool can_be_fitted(const Setting& setting, const Reading& reading, const Book& book);

/// Frames such a problem by the book's answer, which is far cheaper than to solve it. The frame
/// starts tight. It grows by what the right lines need, and by what other moves are seen to live
/// with. Nothing if no right first move lives. Unless that is full life, the bounds are not exact.
/// Throws OutOfTime.
std::optional<Evidence> fit_frame(Analysis& analysis, const Reading& reading, const Book& book,
                                  Budget budget);

}  // namespace tsumego::verify
