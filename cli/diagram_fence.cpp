#include "cli/diagram_fence.h"

#include <fmt/core.h>

#include <algorithm>

#include "diagrams/text.h"
#include "problems/point_names.h"
#include "solver/explain/twins.h"

namespace tsumego::cli {
namespace {

using diagrams::Attempt;
using diagrams::Play;

std::vector<Attempt> alike_on_both(std::vector<Attempt> attempts, const Twins& start,
                                   Color student) {
  std::vector<Attempt> kept;
  for (Attempt& attempt : attempts) {
    Twins boards = start;
    if (!boards.play(student, attempt.move)) continue;
    if (attempt.reply && !boards.play(opponent(student), *attempt.reply)) {
      attempt.reply.reset();
      attempt.next.clear();
    }
    attempt.next = alike_on_both(std::move(attempt.next), boards, student);
    kept.push_back(std::move(attempt));
  }
  return kept;
}

}  // namespace

void admit_fence(diagrams::Study& study, const Solution& solution) {
  const Task& task = solution.task.value();
  const Twins start{study.board, task.start.board, task.safe};
  const auto first_unlike = [&](const std::vector<Play>& plays) {
    Twins boards = start;
    return std::ranges::find_if(plays,
                                [&](Play play) { return !boards.play(play.color, play.move); });
  };
  diagrams::Line& main = study.lines.front();
  if (const auto cut = first_unlike(main.plays); cut != main.plays.end()) {
    main.plays.erase(std::max(cut, main.plays.cbegin() + 1), main.plays.end());
    main.caption = diagrams::joined("The rest is played on the open side.", " ", main.caption);
  }
  std::erase_if(study.lines, [&](const diagrams::Line& line) {
    return line.kind != diagrams::LineKind::solution &&
           first_unlike(line.plays) != line.plays.end();
  });
  study.attempts = alike_on_both(std::move(study.attempts), start, study.to_play);

  const bool is_assumed = solution.frame == FrameKind::assumed;
  if (is_assumed || study.lines.size() > 1 || !study.grades.empty()) {
    const Side holder = solution.fence_holder == Fence::attacker ? Side::attacker : Side::defender;
    study.lines.front().caption += fmt::format(
        " ({} that {} holds the outside.)",
        is_assumed ? "This assumes" : "The other figures assume", color_name(task.color(holder)));
  }
}

}  // namespace tsumego::cli
