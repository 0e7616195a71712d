#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>

#include "problems/reader.h"
#include "solver/solve.h"

namespace tsumego::cli {

using Json = nlohmann::ordered_json;

/// SGF letters and "pass".
Json moves_json(std::span<const Move> moves);
/// `file`, `index`, `number` and `name`, with which every verb's object starts.
Json problem_json(const Problem& problem);
/// Adds the fields of `solve`.
void add_solution(Json& object, const Solution& solution, Detail detail);
/// One line, with its end. Nothing in it is a control character.
std::string json_line(const Json& object);

std::string json_line(const Problem& problem, const Solution& solution, Detail detail);
std::string json_line(const Failure& failure);

}  // namespace tsumego::cli
