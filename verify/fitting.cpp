#include "verify/fitting.h"

#include <algorithm>

#include "solver/framing/candidates.h"
#include "solver/framing/doubts.h"
#include "solver/framing/trial.h"
#include "verify/judge.h"

namespace tsumego::verify {
namespace {

constexpr int most_changes = 24;
constexpr std::uint64_t least_nodes_each = 2000;
constexpr std::uint64_t growth = 4;
constexpr std::uint64_t endless = Budget().nodes;
constexpr std::uint64_t nodes_for_doubt = 2'100'000;
constexpr std::uint64_t nodes_to_better_seki = 8000;
constexpr int most_steps_from_zone = 3;
constexpr Budget for_each_rival{32'000, 0.15};

using Moves = std::vector<Move>;

/// A right line up to a move of the solver, and what it is expected to give.
struct Answer {
  Moves line;
  Value aim = Value::alive();
};

/// A line comes after those that go on from it, so that each proof can rest on the earlier ones.
void collect_answers(const Step& step, Moves& line, std::vector<Answer>& answers) {
  for (const Step& next : step.next) {
    if (next.claim != Claim::right) continue;
    line.push_back(next.move);
    collect_answers(next, line, answers);
    if (line.size() % 2 == 1) answers.push_back({line});
    line.pop_back();
  }
}

/// Each wrong move that leaves a right line, alone and with each reply to it.
void collect_failures(const Step& step, Moves& line, std::vector<Moves>& failures) {
  for (const Step& next : step.next) {
    line.push_back(next.move);
    if (next.claim == Claim::right) {
      collect_failures(next, line, failures);
    } else if (next.claim == Claim::wrong && line.size() % 2 == 1) {
      failures.push_back(line);
      for (const Step& reply : next.next) {
        failures.push_back(line);
        failures.back().push_back(reply.move);
      }
    }
    line.pop_back();
  }
}

std::optional<Reading> likeliest_reading(const Setting& setting) {
  for (const Reading& reading : readings_of(setting)) {
    if (setting.names_target() || frame_for(setting, reading, Doubt::little).shuts_in())
      return reading;
  }
  return std::nullopt;
}

/// Where a line can't be followed, as the fence takes the last liberties of a chain: the liberties
/// of the chains at that move.
PointSet missing_liberties(const Judge& judge, const Step& step, const Position& position) {
  PointSet missing;
  for (const Step& next : step.next) {
    if (!next.leads_to_claim || position.situation.targets.empty()) continue;
    if (const std::optional<Position> later = judge.after(position, next.move)) {
      missing |= missing_liberties(judge, next, *later);
    } else {
      missing |= judge.liberties_round(position, next.move);
    }
  }
  return missing;
}

/// The reading's frame, in which the stones that the book captures can be captured.
Frame frame_with_book(const Setting& setting, const Book& book, const Reading& reading,
                      Doubt doubt) {
  Setting bare = setting;
  if (doubt == Doubt::none) bare.also_playable = {};
  Frame frame = frame_for(bare, reading, doubt);
  frame.take_in(setting.also_playable);
  const PointSet weak =
      book.captured & frame.safe() & setting.board.stones(opponent(reading.defender));
  if (!weak.empty()) frame.loosen(weak);
  return frame;
}

/// Jumps into the room round a tight frame are seldom of use, and to refute them all can take a
/// hundred times as long as the rest.
Frame with_lanes_to_come(const Frame& tight) { return tight.with_jumps_only_at(tight.region()); }

class Fitter {
 public:
  Fitter(Engine& engine, const Setting& setting, const Book& book, Deadline give_up)
      : workshop_{engine, setting.to_play, give_up},
        book_(book),
        reading_(likeliest_reading(setting).value()),
        usual_(frame_with_book(setting, book, reading_, Doubt::little)),
        wary_(frame_with_book(setting, book, reading_, Doubt::much)),
        frame_(with_lanes_to_come(frame_with_book(setting, book, reading_, Doubt::none))),
        usual_with_lanes_(usual_.with_jumps_only_at(frame_.region())),
        prover_(open(frame_)) {
    Moves line;
    collect_answers(book.start, line, answers_);
  }

  Framing fit(Deadline deadline) {
    Framing framing;
    hold_lines();
    if (const std::optional<Value> value = fit_answers()) {
      workshop_.deadline = deadline;
      prover_->allow_until(deadline);
      if (admit_rivals(*value)) fit_answers();
      const bool has_exits = !frame_.exits().empty();
      framing.frame = frame_;
      framing.holder = has_exits ? Fence::defender : Fence::attacker;
      framing.kind =
          has_exits || *value != Value::alive() ? FrameKind::assumed : FrameKind::independent;
      framing.bounds.least = *value;
      prover_->allow_nodes(endless);
      framing.prover = std::move(prover_);
    }
    framing.earlier_nodes = workshop_.nodes + (prover_ ? prover_->nodes() : 0);
    return framing;
  }

 private:
  std::unique_ptr<Prover> open(const Frame& frame) {
    return workshop_.engine.open(frame.task(workshop_.to_play, Fence::attacker),
                                 workshop_.deadline);
  }

  void change_to(const Frame& frame) {
    frame_ = frame;
    workshop_.nodes += prover_->nodes();
    prover_.reset();
    prover_ = open(frame_);
  }

  void hold_lines() {
    for (int changes = 0; changes < most_changes; ++changes) {
      const Judge judge(*prover_, frame_.board());
      const PointSet missing = missing_liberties(judge, book_.start, judge.start());
      Frame wider = frame_;
      if (missing.empty() || !wider.take_in(missing)) return;
      change_to(wider);
    }
  }

  /// Whether the defender gets `aim` after the line. A line that the frame can't hold is lost.
  /// His win adds the zone of the proof to `zone`.
  std::optional<Side> ask(Prover& prover, const Moves& line, Value aim, std::uint64_t nodes,
                          PointSet* zone = nullptr) const {
    const std::optional<Position> position = Judge(prover, frame_.board()).after(line);
    if (!position || position->situation.targets.empty()) return Side::attacker;
    prover.allow_nodes(nodes);
    const std::optional<Verdict> verdict = prover.prove(position->situation, aim.question());
    if (!verdict) return std::nullopt;
    if (zone != nullptr && verdict->winner == Side::defender) {
      *zone |= prover.zone(position->situation, aim.question());
      for (const Move move : line) {
        if (!move.is_pass()) zone->insert(move.point());
      }
    }
    return verdict->winner;
  }

  /// What a right first move is proved to give, if that is at least seki. A line that lives in no
  /// frame is left to the examination.
  std::optional<Value> fit_answers() {
    int changes = 0;
    for (auto answer = answers_.begin(); answer != answers_.end();) {
      const std::optional<Side> winner = ask(*prover_, answer->line, answer->aim, endless);
      if (!winner) return std::nullopt;
      if (winner == Side::defender) {
        ++answer;
        continue;
      }
      if (changes++ == most_changes) return std::nullopt;
      if (!mend(*answer)) answers_.erase(answer);
      if (workshop_.is_past(workshop_.deadline)) return std::nullopt;
      answer = answers_.begin();
    }
    std::optional<Value> best;
    for (const auto& [line, aim] : answers_) {
      if (line.size() == 1) best = std::max(best.value_or(aim), aim);
    }
    return best;
  }

  /// Changes the frame for a line that misses its aim, or else settles for seki.
  bool mend(Answer& answer) {
    const Moves refuted = with_refutation(answer);
    if (answer.aim == Value::alive() &&
        ask(*prover_, refuted, Value::seki(), least_nodes_each + 2 * prover_->nodes()) ==
            Side::defender) {
      if (!grow_for(refuted, answer.aim, nodes_to_better_seki)) answer.aim = Value::seki();
      return true;
    }
    if (grow_for(refuted, answer.aim, nodes_for_doubt)) return true;
    // The line may need two things at once.
    if (frame_.holds(usual_)) return false;
    change_to(joined_with(frame_.holds(usual_with_lanes_) ? usual_ : usual_with_lanes_));
    return true;
  }

  /// To answer the one move that kills here costs far less than to answer them all.
  Moves with_refutation(const Answer& answer) {
    Moves line = answer.line;
    const Judge judge(*prover_, frame_.board());
    const std::optional<Position> position = judge.after(line);
    if (!position || position->situation.targets.empty()) return line;
    const std::optional<Verdict> verdict =
        prover_->recall(position->situation, answer.aim.question());
    if (verdict && verdict->move && judge.after(*position, *verdict->move))
      line.push_back(*verdict->move);
    return line;
  }

  /// Takes in the zone of a proof that the line gets `aim` in a wider frame, if one has it.
  bool grow_for(const Moves& line, Value aim, std::uint64_t most_nodes_each) {
    std::vector<Frame> doubts = doubts_of(frame_, usual_with_lanes_, wary_);
    const Frame usual = joined_with(usual_);
    if (!frame_.holds(usual) && std::ranges::count(doubts, usual) == 0) doubts.push_back(usual);
    for (std::uint64_t nodes = least_nodes_each; nodes <= most_nodes_each; nodes *= growth) {
      for (auto doubt = doubts.begin(); doubt != doubts.end();) {
        if (workshop_.is_past(workshop_.deadline)) return false;
        std::unique_ptr<Prover> prover = open(*doubt);
        PointSet zone;
        const std::optional<Side> winner = ask(*prover, line, aim, nodes, &zone);
        if (winner == Side::defender) {
          adopt(*doubt, zone, std::move(prover));
          return true;
        }
        workshop_.nodes += prover->nodes();
        doubt = winner ? doubts.erase(doubt) : doubt + 1;
      }
    }
    return false;
  }

  Frame joined_with(const Frame& other) const {
    Frame frame = frame_;
    frame.take_in(other, other.region());
    return frame;
  }

  /// Takes in the `zone` of what `prover` has proved in the wider frame.
  void adopt(const Frame& wider, PointSet zone, std::unique_ptr<Prover> prover) {
    Frame needed = frame_;
    // What the fence took from the line's earlier moves lies beside the zone.
    for (int steps = 0; steps < most_steps_from_zone && frame_.holds(needed); ++steps) {
      needed.take_in(wider, zone);
      zone = zone.grown();
    }
    if (frame_.holds(needed) || needed.holds(wider)) {
      frame_ = wider;
      std::swap(prover_, prover);
    } else {
      change_to(needed);
    }
    workshop_.nodes += prover->nodes();
  }

  /// A tight frame could hide that another move lives too. Life is found far sooner than death, so
  /// each gets a short look in the usual frame. True if the frame grew.
  bool admit_rivals(Value aim) {
    const Frame wider = joined_with(usual_);
    if (frame_.holds(wider)) return false;
    const std::unique_ptr<Prover> prover = open(wider);
    prover->allow_until(workshop_.after_share(for_each_rival.time_share));
    std::vector<Moves> rivals;
    Moves line;
    collect_failures(book_.start, line, rivals);
    for (const Move move : prover->candidates(prover->task().start, aim.question())) {
      if (!move.is_pass() && book_.start.find(move) == nullptr) rivals.push_back({move});
    }
    PointSet zone;
    for (std::uint64_t nodes = least_nodes_each; nodes <= for_each_rival.nodes; nodes *= growth) {
      std::erase_if(rivals, [&](const Moves& rival) {
        return ask(*prover, rival, aim, nodes, &zone).has_value();
      });
    }
    workshop_.nodes += prover->nodes();
    Frame needed = frame_;
    if (!zone.empty()) needed.take_in(wider, zone);
    if (frame_.holds(needed)) return false;
    change_to(needed);
    return true;
  }

  Workshop workshop_;
  const Book& book_;
  Reading reading_;
  Frame usual_;
  Frame wary_;
  Frame frame_;
  Frame usual_with_lanes_;
  /// Always open on `frame_`.
  std::unique_ptr<Prover> prover_;
  std::vector<Answer> answers_;
};

}  // namespace

bool can_be_fitted(const Setting& setting, const Book& book) {
  const auto is_plain_answer = [](const Step& step) {
    return step.claim == Claim::right && !step.admits_ko;
  };
  if (book.goal.status || book.goal.aim.value_or(Aim::live) != Aim::live ||
      std::ranges::none_of(book.start.next, is_plain_answer) || !setting.region.empty()) {
    return false;
  }
  const std::optional<Reading> reading = likeliest_reading(setting);
  return reading && !reading->targets.intersects(setting.board.stones(opponent(setting.to_play))) &&
         reading->defender == setting.to_play &&
         !frame_for(setting, *reading, Doubt::little).fence().empty();
}

Framing fit_frame(Engine& engine, const Setting& setting, const Book& book, Deadline give_up,
                  Deadline deadline) {
  return Fitter(engine, setting, book, give_up).fit(deadline);
}

}  // namespace tsumego::verify
