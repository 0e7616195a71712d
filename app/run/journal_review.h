#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/run/journal_key.h"
#include "solver/review/review.h"

// A game's review as one line of a journal.
namespace tsumego {

/// Covers the stones, the moves, and whose moves are judged.
JournalKey review_key(const PlayedGame& game, const ReviewOptions& options);
std::string json_line(const Problem& problem, const Review& review);
std::string state_of(const Problem& problem, const Review& review);
/// Nothing if the line is damaged, or doesn't fit the game.
std::optional<Review> restore_review(std::string_view line, const Problem& problem);

}  // namespace tsumego
