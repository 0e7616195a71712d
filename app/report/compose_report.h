#pragma once

#include <string>

#include "problems/problem.h"
#include "solver/compose/repair.h"

namespace tsumego {

/// A new position as a problem that credits its source. `origin` says how it came about.
Problem derived_problem(const Problem& source, const Solution& solution, const std::string& origin);

/// Such as "Add White at B19, and remove Black at C18."
std::string changes_text(const std::vector<compose::Change>& changes, const Board& board);

/// What is wrong with the problem, and each offer on a board.
std::string repair_text(const Problem& problem, const compose::Repair& repair);
std::string repair_json(const Problem& problem, const compose::Repair& repair);

}  // namespace tsumego
