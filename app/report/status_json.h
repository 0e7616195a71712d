#pragma once

#include <span>
#include <string>

#include "app/report/score_sheet.h"
#include "problems/problem.h"
#include "solver/status/anatomy.h"

// The JSON lines of `status` and `score`.
namespace tsumego {

/// There are no scenes if the status is unknown.
std::string status_json(const Problem& problem, const GroupStatus& status,
                        std::span<const Tableau> scenes);
std::string survey_json(const Problem& problem, const Survey& survey);
/// One of the survey's groups, with the fields of `status_json` that a survey can fill.
std::string group_json(const Problem& problem, const Survey& survey, const Group& group);
std::string score_json(const Problem& problem, const ScoreSheet& sheet);

}  // namespace tsumego
