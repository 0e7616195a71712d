#pragma once

#include <string>

#include "problems/problem.h"
#include "solver/status/survey.h"

// Every group of a whole board, for people.
namespace tsumego {

/// X and O for a living stone, and other characters that `stones_legend` names for the rest.
char stone_symbol(const Group& group);
std::string stones_legend(const Survey& survey);

std::string survey_report(const Problem& problem, const Survey& survey);
/// One of the survey's groups, with its eyes drawn and explained.
std::string group_report(const Problem& problem, const Survey& survey, const Group& group);
/// The position with dead stones crossed, sekis squared and unsettled stones in triangles.
std::string survey_sgf(const Problem& problem, const Survey& survey);

}  // namespace tsumego
