#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/status/anatomy.h"

// Groups and their eyes in a player's words.
namespace tsumego {

/// Such as "A19", "A19 and C19" or "A19, B19 or C19". A long list is cut short.
std::string points_phrase(std::span<const Point> points, const Board& board,
                          std::string_view last_link = "and");
std::string points_phrase(const PointSet& points, const Board& board,
                          std::string_view last_link = "and");
/// Such as "1 stone" and "2 stones".
std::string counted(int count, std::string_view noun);
/// The first stone of the largest chain, by which people can find the stones.
std::string stone_name(const PointSet& stones, const Board& board);

std::string_view basis_name(Basis basis);
std::string_view eye_kind_name(EyeKind kind);

/// A sentence for each eye space and for the seki, each on a line of its own.
std::string anatomy_text(const Anatomy& anatomy, const Board& board, Color owner);
/// Such as "1 real eye; false at C19".
std::string anatomy_summary(const Anatomy& anatomy, const Board& board);
/// Such as "Black attacks at B19; White defends at B19". Empty if the group has no such move.
std::string vital_text(const Group& group, const Board& board);

}  // namespace tsumego
