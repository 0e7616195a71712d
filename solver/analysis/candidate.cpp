#include "solver/analysis/candidate.h"

#include <algorithm>

#include "solver/analysis/first_frame.h"

namespace tsumego {
namespace {

/// The reader's odds of a better defence, up to which a narrow frame's value stands.
constexpr float unsuspected = 0.5F;

/// Life in a narrow frame is life, but it lets false kills through.
bool is_promising(const Hunch& hunch, bool defends) {
  return hunch.chance > 0.5F && (defends || hunch.chance > 0.85F || hunch.odds() > 0.78);
}

}  // namespace

bool Framer::matters(const Evidence& evidence, bool sure) {
  const bool defends = setting_.to_play == evidence.frame.reading().defender;
  const Side mover = defends ? Side::defender : Side::attacker;
  const Value value = evidence.bounds.least;
  if (!evidence.bounds.exact() || loses_outright(mover, value)) return false;
  // If passing were as good, the proof of that would be no harder than a few of the value's.
  const std::uint64_t nodes =
      std::min((sure || !defends ? 200'000 : 2000) + 4 * evidence.cost, share(nodes_, 20));
  const Probe pass{evidence.frame,
                   Fence::attacker,
                   setting_.to_play,
                   {Move::pass()},
                   defends ? value : value.above()};
  const ProbeResult passed = analysis_.ask(pass, nodes);
  return sure ? passed.is_won_by(opponent(mover)) : !passed.is_won_by(mover);
}

Candidate Framer::read(const Frame& usual, Budget budget) {
  budget.insists = false;
  for (const auto& [percent, fit] : {std::pair{3, Fit::tight}, {8, Fit::bare}, {20, Fit::bare}}) {
    Budget round = budget;
    round.value = std::min(budget.value, share(nodes_, percent));
    const Evidence known = analysis_.prove_with_reader({usual, setting_.to_play}, round);
    if (known.bounds.exact() || analysis_.is_late()) break;
    if (std::optional<Candidate> narrow = read_narrowly(known, fit, round.value, budget))
      return *narrow;
  }
  return pursue(usual, budget);
}

std::optional<Candidate> Framer::read_narrowly(const Evidence& usual, Fit fit, std::uint64_t nodes,
                                               Budget budget) {
  const Reading& reading = usual.frame.reading();
  const std::optional<Forecast> seen =
      analysis_.foresight().forecast(reading, setting_.to_play, std::min(nodes, budget.reader));
  const bool defends = setting_.to_play == reading.defender;
  if (seen && !is_promising(seen->hunch, defends)) return std::nullopt;
  Frame narrow = first_frame(setting_, reading, seen ? fit : Fit::tight);
  if (seen) {
    // The defender's own moves need room for their eyes and liberties.
    const PointSet room =
        defends ? seen->needs.grown() & setting_.board.empty_points() : PointSet();
    narrow.take_in(seen->arena, seen->needs | room);
  }
  if (narrow.region().size() >= usual.frame.region().size()) return std::nullopt;

  const Evidence proved =
      analysis_.prove_value({narrow, setting_.to_play}, {nodes}, seen ? seen->lead() : Lead());
  if (!proved.bounds.exact() || proved.bounds.least < usual.bounds.least) return std::nullopt;
  // A frame can be so narrow that the defender has nothing even if he starts. It grows then, as the
  // reader shows his threat.
  const bool is_kill = seen && !defends && proved.bounds.most == Value::dead();
  if (!is_kill && !matters(proved, !seen)) return std::nullopt;
  const Candidate found = pursue(narrow, budget);
  const bool holds =
      found.is_solved_problem() && found.evidence.suspicion.value_or(0) < unsuspected;
  return holds ? std::optional(found) : std::nullopt;
}

Candidate Framer::pursue(Frame frame, Budget budget) {
  const Color defender = frame.reading().defender;
  Budget digging = budget;
  digging.digs = true;
  std::optional<Bounds> without_exits;
  while (true) {
    analysis_.prove_with_reader({frame, setting_.to_play}, budget);
    Candidate found{
        analysis_.prove_value({frame, setting_.to_play}, {budget.value, budget.insists})};
    const Bounds bounds = found.evidence.bounds;
    if (!bounds.exact()) return found;
    found.is_problem = matters(found.evidence);
    if (frame.exits().empty()) without_exits = bounds;
    if (!found.is_problem && bounds.least != Value::alive()) {
      found.defence =
          analysis_.establish({frame, defender, {}, {bounds.least, Value::alive()}}, digging);
      if (found.defence->frame != frame) {
        frame = found.defence->frame;
        continue;
      }
    }
    found.evidence = analysis_.establish({frame, setting_.to_play}, budget);
    if (found.evidence.frame != frame) {
      frame = found.evidence.frame;
      found = {found.evidence};
      if (!matters(found.evidence) && found.evidence.bounds.exact()) continue;
    }
    if (!frame.exits().empty() && without_exits) found.evidence.other = *without_exits;
    return found;
  }
}

}  // namespace tsumego
