#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "problems/problem.h"
#include "solver/solve.h"

namespace tsumego {

/// 128 bits that stand for a text. Journals store them, so the texts behind them must not change.
using JournalKey = std::array<std::uint8_t, 16>;

JournalKey key_of(std::string_view text);
/// Covers all that decides a result, but for the time limit and the solution tree.
JournalKey solve_key(const Request& request);
/// Also covers the book's claims.
JournalKey verify_key(const Request& request, const Problem& problem);

/// In hexadecimal.
std::string key_text(const JournalKey& key);
std::optional<JournalKey> parse_key(std::string_view text);

}  // namespace tsumego
