#pragma once

#include <functional>
#include <vector>

#include "problems/problem.h"

// Sites let a line go on in another that has the same position.
namespace tsumego {

/// Calls `visit` with each legal move's index and the board after it.
void replay_answers(const Problem& problem, const std::function<void(int, const Board&)>& visit);
std::size_t position_hash(const Board& board, Color last);

/// As on OGS: a line that stops without a mark is as good as one that goes on from its position.
void join_transpositions(Problem& problem);

}  // namespace tsumego
