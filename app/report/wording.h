#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "solver/solve.h"

// Results in a player's words.
namespace tsumego {

/// "alive", "seki", "ko" or "dead".
std::string_view outcome_name(Outcome outcome);
/// Such as "two-stage".
std::string_view ko_kind_name(KoKind kind);

/// Such as "White dies" or "ko: Black needs 1 threat".
std::string value_text(Value value, Color defender, std::optional<Survival> by = std::nullopt);
/// The same in the goal's words, such as "White escapes" or "Black is cut".
std::string value_text(Value value, Color defender, const Goal& goal,
                       std::optional<Survival> by = std::nullopt);
/// What a side is to do, such as "kill" or "connect".
std::string_view aim_text(const Goal& goal, Side side);
/// What a result of a tactical goal rests on, unless the pursuer wins outright. A sentence.
std::string horizon_text(const Goal& goal);
/// Such as "Black to play kills with B19." A settled, hopeless or unknown problem says so first,
/// in words that parse_goal understands.
std::string verdict_text(const Solution& solution);
/// The same in a few words, for a table, and without the move.
std::string short_verdict(const Solution& solution);

// These are for a solution that has a task.

/// Such as "White's corner group; Black to kill".
std::string question_text(const Solution& solution);
/// What is known of the value when the other side holds the fence.
Bounds other_bounds(const Solution& solution);
/// Such as "Probable (94%). It assumes that White can't get out at H19." Empty for a guess.
std::string certainty_text(const Verdict& verdict);
/// The point that this sentence names, if any.
PointSet rests_on(const Verdict& verdict);
/// The flag that would settle a probable answer, as a sentence. It may be empty.
std::string remedy_text(const Verdict& verdict);

}  // namespace tsumego
