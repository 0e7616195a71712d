#pragma once

#include <string_view>
#include <vector>

#include "problems/parsed_tree.h"

// The formats of other programs, each read as the game trees that say the same. A text of another
// format gives none.
namespace tsumego {

/// The puzzles of OGS, and those of the Ten Thousand Tsumego collection.
std::vector<ParsedTree> read_puzzle_json(std::string_view text);

/// Tygem's GIB, WBaduk's NGF and Pandanet's UGF.
std::vector<ParsedTree> read_server_game(std::string_view text);

}  // namespace tsumego
