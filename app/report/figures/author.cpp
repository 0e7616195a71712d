#include "app/report/figures/author.h"

#include <algorithm>
#include <span>

#include "app/report/figures/file_study.h"
#include "diagrams/text.h"

namespace tsumego {
namespace {

/// Lines that start alike may stand apart in the file.
const BookMove* find_end(const Answers& answers, const std::vector<int>& choices,
                         std::span<const Move> moves) {
  for (const int index : choices) {
    const BookMove& given = answers.moves[index];
    if (given.move != moves.front()) continue;
    if (moves.size() == 1) return &given;
    if (const BookMove* end = find_end(answers, given.children, moves.subspan(1))) return end;
  }
  return nullptr;
}

}  // namespace

bool Author::is_at_fault(const std::vector<Move>& line) const {
  return std::ranges::any_of(findings, [&](const verify::Finding& finding) {
    const bool is_of_problem =
        finding.kind == verify::Kind::no_solution || finding.kind == verify::Kind::already_settled;
    return finding.severity == verify::Severity::fault &&
           (line.empty() ? is_of_problem : finding.line == line);
  });
}

void Author::add_comment(const std::vector<Move>& moves, diagrams::Line& line) const {
  const BookMove* end = find_end(problem.answers, problem.answers.first_moves, moves);
  if (end == nullptr) return;
  const std::string comment = unmarked_comment(problem, *end);
  std::vector<diagrams::Pointer> pointers = pointers_at(problem, end->node);
  // Such as "It's a ko, but Black can do better."
  constexpr std::size_t longest_bare_result = 50;
  if (comment.empty() || (pointers.empty() && comment.size() <= longest_bare_result)) return;
  line.caption = diagrams::joined(line.caption, " ", comment);
  line.pointers = std::move(pointers);
}

}  // namespace tsumego
