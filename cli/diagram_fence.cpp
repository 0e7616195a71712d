#include "cli/diagram_fence.h"

#include <fmt/core.h>

#include <algorithm>

#include "diagrams/text.h"
#include "problems/point_names.h"

namespace tsumego::cli {
namespace {

using diagrams::Attempt;
using diagrams::Play;

/// The board that the user sees, and the one that was solved, which has stones on its fence.
struct Twins {
  Board shown;
  Board solved;
  const PointSet& safe;

  /// False if the move does something else on each.
  bool play(Play play) {
    shown.lift_ko();
    return shown.legality(play.color, play.move, safe) == Legality::legal &&
           replay(shown, play, safe) == replay(solved, play, safe);
  }
};

std::vector<Attempt> alike_on_both(std::vector<Attempt> attempts, const Twins& start,
                                   Color student) {
  std::vector<Attempt> kept;
  for (Attempt& attempt : attempts) {
    Twins boards = start;
    if (!boards.play({student, attempt.move})) continue;
    if (attempt.reply && !boards.play({opponent(student), *attempt.reply})) {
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
  const Twins start{study.board, task.start.board, study.safe};
  const auto needs_fence = [&](const diagrams::Line& line) {
    Twins boards = start;
    return !std::ranges::all_of(line.plays, [&](Play play) { return boards.play(play); });
  };
  if (needs_fence(study.lines.front())) {
    study.board = task.start.board;
    study.remark = diagrams::joined(study.remark, " ", "Stones are added to close the wall.");
  } else {
    std::erase_if(study.lines, needs_fence);
    study.attempts = alike_on_both(std::move(study.attempts), start, study.to_play);
  }

  const bool is_assumed = solution.frame == FrameKind::assumed;
  if (is_assumed || study.lines.size() > 1 || !study.grades.empty()) {
    const Side holder = solution.fence_holder == Fence::attacker ? Side::attacker : Side::defender;
    study.lines.front().caption += fmt::format(
        " ({} that {} holds the outside.)",
        is_assumed ? "This assumes" : "The other figures assume", color_name(task.color(holder)));
  }
}

}  // namespace tsumego::cli
