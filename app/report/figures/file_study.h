#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "diagrams/study.h"
#include "problems/problem.h"

namespace tsumego {

/// The position with its texts and marks, and no line.
diagrams::Study bare_study(const Problem& problem, Color to_play);

/// Whether a caption keeps the words that mark its line right or wrong.
enum class Comments : std::uint8_t { whole, unmarked };

/// Takes the file's own lines, which must have been read, on trust.
diagrams::Study study_from_file(const Problem& problem, Comments comments = Comments::whole);
/// The same as an exercise. It is empty if no line is called right.
diagrams::Turn exercise_from_file(const Problem& problem);

std::string unmarked_comment(const Problem& problem, const BookMove& move);
std::vector<diagrams::Pointer> pointers_at(const Problem& problem, NodeId node);

}  // namespace tsumego
