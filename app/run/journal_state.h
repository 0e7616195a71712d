#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "solver/verify/verify.h"

namespace tsumego {

/// A JSON object with what the reports and `--out` need beyond the fields of `--json`.
std::string state_of(const Problem& problem, const Solution& solution);
std::string state_of(const Problem& problem, const verify::Verification& verification);

/// The result in a journal's line, if the line is sound and fits the problem's board.
std::optional<Solution> restore_solution(std::string_view line, const Problem& problem);
std::optional<verify::Verification> restore_verification(std::string_view line,
                                                         const Problem& problem);

}  // namespace tsumego
