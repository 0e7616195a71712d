#pragma once

#include <array>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>

#include "problems/reader.h"
#include "solver/solve.h"

namespace tsumego {

using Json = nlohmann::ordered_json;

/// In the order of their enums.
inline constexpr std::array<std::string_view, 3> frame_names{"closed", "independent", "assumed"};
inline constexpr std::array<std::string_view, 2> reason_names{"time", "not-life-and-death"};
inline constexpr std::array<std::string_view, 5> doubt_names{"narrow", "edge", "wall", "room",
                                                             "several"};
inline constexpr std::array<std::string_view, 3> survival_names{"seki", "double-ko", "repetition"};

/// As precise as JSON gives them.
double rounded_seconds(double seconds);
/// SGF letters and "pass".
std::string move_key(Move move);
Json moves_json(std::span<const Move> moves);
Json points_json(const PointSet& points);
Json clues_json(const Clues& clues);
/// `file`, `index`, `number` and `name`, with which every verb's object starts.
Json problem_json(const Problem& problem);
/// Adds the fields of `solve`, but for the difficulty and the effort.
void add_result(Json& object, const Solution& solution, Detail detail);
/// Adds them all.
void add_solution(Json& object, const Solution& solution, Detail detail);
/// One line, with its end. Nothing in it is a control character.
std::string json_line(const Json& object);
/// A discarded value for what is no JSON, or is nested more deeply than any report.
Json parse_json(std::string_view text);

std::string json_line(const Problem& problem, const Solution& solution, Detail detail);
std::string json_line(const Failure& failure);

}  // namespace tsumego
