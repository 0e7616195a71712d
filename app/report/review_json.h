#pragma once

#include <array>
#include <string>

#include "app/report/json_report.h"
#include "solver/review/review.h"

namespace tsumego {

/// In the order of Misplay::Kind.
inline constexpr std::array<std::string_view, 4> mistake_names{"missed", "failed", "ko", "wasted"};

void add_mistake(Json& object, const Misplay& mistake);
/// A line for each mistake.
std::string review_json(const Problem& problem, const Review& review);

}  // namespace tsumego
