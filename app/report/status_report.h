#pragma once

#include <span>
#include <string>

#include "problems/problem.h"
#include "solver/status/anatomy.h"

// The status of one group, for people. There are no scenes if it is unknown.
namespace tsumego {

std::string status_report(const Problem& problem, const GroupStatus& status,
                          std::span<const Tableau> scenes);
/// The position with its vital points as labels, the explanation, and each scene's line.
std::string status_sgf(const Problem& problem, const GroupStatus& status,
                       std::span<const Tableau> scenes);

std::string status_heading();
std::string status_row(const Problem& problem, const GroupStatus& status);
/// A row for each of these groups of a whole board.
std::string status_rows(const Problem& problem, std::span<const Group> groups);

}  // namespace tsumego
