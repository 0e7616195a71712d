#include "report/figures/fenced_study.h"

#include <fmt/core.h>

#include <algorithm>

#include "diagrams/text.h"
#include "problems/point_names.h"
#include "solver/explain/real_board.h"

namespace tsumego {
namespace {

using diagrams::Attempt;
using diagrams::Play;

std::vector<Attempt> on_real_board(std::vector<Attempt> attempts, const Task& task,
                                   const LinePosition& start) {
  std::vector<Attempt> kept;
  for (Attempt& attempt : attempts) {
    std::optional<LinePosition> next = follow(task, start, attempt.move);
    if (!next) continue;
    if (attempt.reply) next = follow(task, *next, *attempt.reply);
    if (!next) attempt.reply.reset();
    attempt.next =
        next ? on_real_board(std::move(attempt.next), task, *next) : std::vector<Attempt>{};
    kept.push_back(std::move(attempt));
  }
  return kept;
}

}  // namespace

void admit_fence(diagrams::Study& study, const Solution& solution) {
  const Task& task = solution.task.value();
  const LinePosition start{task.start, study.board, {}};
  const auto real_length = [&](const std::vector<Play>& plays) {
    std::vector<Move> moves;
    for (const Play& play : plays) moves.push_back(play.move);
    return follow(task, start, moves).line.size();
  };
  diagrams::Line& main = study.lines.front();
  if (const std::size_t real = real_length(main.plays); real < main.plays.size()) {
    while (main.plays.size() > std::max<std::size_t>(real, 1)) main.plays.pop_back();
    main.caption = diagrams::joined("The rest is played on the open side.", " ", main.caption);
  }
  std::erase_if(study.lines, [&](const diagrams::Line& line) {
    return line.kind != diagrams::LineKind::solution && real_length(line.plays) < line.plays.size();
  });
  study.attempts = on_real_board(std::move(study.attempts), task, start);

  std::string premises;
  const bool is_assumed = solution.frame == FrameKind::assumed;
  if (!solution.fence.empty() && (is_assumed || study.lines.size() > 1 || !study.grades.empty())) {
    const Side holder = solution.fence_holder == Fence::attacker ? Side::attacker : Side::defender;
    premises = fmt::format(
        "{} that {} {}.", is_assumed ? "This assumes" : "The other figures assume",
        color_name(task.color(holder)),
        solution.shares_fence() ? "is safe past the end of the wall" : "holds the outside");
  }
  if (!is_assumed && !solution.doubts.empty())
    premises = diagrams::joined("This assumes that the wall holds.", " ", premises);
  if (!premises.empty()) study.lines.front().caption += fmt::format(" ({})", premises);
}

}  // namespace tsumego
