#include "app/report/figures/exercise.h"

#include <algorithm>
#include <list>
#include <tuple>
#include <utility>

#include "app/report/figures/captions.h"
#include "solver/explain/best_moves.h"
#include "solver/explain/main_line.h"

namespace tsumego {
namespace {

using diagrams::Attempt;
using diagrams::Judgement;
using diagrams::Response;
using diagrams::Turn;
using verify::Step;

constexpr std::size_t most_turns = 30;
/// Beyond the author's lines, a student is followed for this many moves, and past this many right
/// moves that are not the first choice. Then he is told the result that he has secured.
constexpr std::size_t longest_line = 13;
constexpr int most_detours = 2;
constexpr std::size_t solvers_defences = 3;
constexpr std::size_t points_hinted = 3;
constexpr std::string_view circle_text = "That only leads round in a circle.";

/// A position in which the student is to move, and where its verdicts go.
struct Juncture {
  Station station;
  /// The earlier ones of this kind.
  std::vector<Board> history;
  int detours = 0;
  Turn* turn = nullptr;
};

bool has_right_move(const Turn& turn) {
  return std::ranges::count(turn.attempts, Judgement::right, &Attempt::judgement) > 0;
}

/// Drops the defences that were not read out. A move after which the student can only circle does
/// that itself.
void prune(Turn& turn) {
  for (Attempt& attempt : turn.attempts) {
    if (attempt.judgement != Judgement::right) continue;
    for (Response& reply : attempt.replies) prune(reply.next);
    std::erase_if(attempt.replies,
                  [](const Response& reply) { return reply.next.attempts.empty(); });
    if (!std::ranges::all_of(attempt.replies, has_right_move, &Response::next))
      attempt = {attempt.move, Judgement::aside, std::string(circle_text)};
  }
  const auto is_judged = [&](Point point, Judgement judgement) {
    return std::ranges::find(turn.attempts, Move(point), &Attempt::move)->judgement == judgement;
  };
  // Until now they are all the moves, the likeliest first.
  const std::vector<Point> moves = std::exchange(turn.hints, {});
  for (const Judgement wanted : {Judgement::right, Judgement::wrong}) {
    for (const Point point : moves) {
      const bool fits = wanted == Judgement::right ? turn.hints.empty() : !turn.hints.empty();
      if (fits && turn.hints.size() < points_hinted && is_judged(point, wanted))
        turn.hints.push_back(point);
    }
  }
}

/// The verdict on a move whose result is read on the open board.
Attempt open_attempt(const Examiner& examiner, const Station& station, Move move,
                     const OpenValue& real) {
  if (!examiner.falls_short(real.value, station.value))
    return {move, Judgement::aside, "That works too, but the problem has an answer nearer home."};
  Attempt attempt{move, Judgement::wrong, value_caption(examiner.task(), real.value)};
  if (!loses_outright(examiner.student(), real.value)) attempt.result += " There is better.";
  if (real.move) attempt.replies = {{*real.move, {}}};
  return attempt;
}

/// Reads the moves that are still without a verdict on the open board, the nearest first.
void judge_rest(Examiner& examiner, const Juncture& stage, const PointSet& shown, std::uint64_t end,
                std::uint64_t nodes_for_move) {
  Turn& turn = *stage.turn;
  const Station& station = stage.station;
  const Board& board = station.position.shown;
  const auto attempt_at = [&](Move move) {
    return std::ranges::find(turn.attempts, move, &Attempt::move);
  };
  const auto pass = attempt_at(Move::pass());
  if (pass != turn.attempts.end() && pass->judgement != Judgement::wrong) return;
  const std::vector<Response> usual =
      pass == turn.attempts.end() ? std::vector<Response>() : pass->replies;
  const PointSet open = (shown & board.empty_points()) - turn.elsewhere;
  std::vector<Point> points;
  for (PointSet near = station.situation().targets; !near.empty() && !(open - near).empty();
       near = near.grown())
    std::ranges::copy((near.grown() - near) & open, std::back_inserter(points));
  for (const Point point : points) {
    if (examiner.nodes() >= end) return;
    if (attempt_at(point) != turn.attempts.end() ||
        board.legality(station.situation().mover, point) != Legality::legal)
      continue;
    examiner.grader().allow_nodes(nodes_for_move);
    const std::optional<OpenValue> real = examiner.after_outside(
        station, point, usual.empty() ? std::nullopt : std::optional(usual.front().move),
        nodes_for_move);
    if (real) turn.attempts.push_back(open_attempt(examiner, station, point, *real));
  }
}

/// Judges all moves of one position that its task holds.
class TurnJudge {
 public:
  TurnJudge(Examiner& examiner, const Juncture& stage, std::uint64_t nodes_for_move)
      : examiner_(examiner),
        grader_(examiner.grader()),
        task_(examiner.task()),
        stage_(stage),
        station_(stage.station),
        nodes_for_move_(nodes_for_move),
        accepted_{station_.value} {}

  /// Gives the positions after the right moves, in the order of the attempts.
  std::vector<Station> judge(const PointSet& shown) {
    grader_.allow_nodes(nodes_for_move_);
    needs_move_ = examiner_.needs_move(station_);
    for (const Move move : moves_in_order(shown)) try_to([&] { judge_inside(move); });
    try_to([&] { set_delays_aside(); });
    note_moves_elsewhere(shown);
    if (!has_right_move(turn_) && !(is_complete_ && circles_)) turn_ = {};
    *stage_.turn = std::move(turn_);
    return std::move(right_);
  }

 private:
  /// A move that takes too long stays without a verdict.
  template <class Work>
  void try_to(const Work& work) {
    grader_.allow_nodes(nodes_for_move_);
    try {
      work();
    } catch (const OutOfTime&) {
      is_complete_ = false;
    }
  }

  std::vector<Move> moves_in_order(const PointSet& shown) {
    const Situation& situation = station_.situation();
    std::vector<Move> moves;
    const auto add = [&](Move move) {
      if (task_.allows(situation, move) && std::ranges::count(moves, move) == 0)
        moves.push_back(move);
    };
    for (const Step& step : station_.steps()) {
      if (step.claim == Claim::right) add(step.move);
    }
    if (needs_move_) {
      if (const std::optional<Move> move = next_move(grader_, situation, station_.value, 0))
        add(*move);
    }
    for (const Step& step : station_.steps()) add(step.move);
    for (const Move move : tempting_moves(grader_, situation, station_.value, {})) {
      if (shown.contains(move.point())) add(move);
    }
    add(Move::pass());
    for (const Point point : shown& task_.region) add(point);
    return moves;
  }

  void judge_inside(Move move) {
    const std::optional<Station> next = examiner_.after(station_, move);
    if (!next) return;
    const bool is_authors = next->claim() == Claim::right && needs_move_;
    if (is_authors && examiner_.confirms(station_, *next)) accepted_.push_back(next->value);
    const bool is_hopeless = loses_outright(examiner_.student(), station_.value);
    const bool keeps = std::ranges::any_of(
        accepted_, [&](Value value) { return !examiner_.falls_short(next->value, value); });
    if (!keeps || (is_hopeless && !move.is_pass())) return refute(*next);

    if (!needs_move_ && station_.value.outcome() != Outcome::ko) {
      if (!move.is_pass()) return set_aside(move, "That spoils nothing, but is it needed?");
      const char* preface = is_hopeless ? "No move works. " : "No move is needed. ";
      return add({move, Judgement::right, preface + examiner_.caption(*next)});
    }
    if (examiner_.student() == Side::attacker) {
      const std::optional<OpenValue> real = examiner_.on_real_board(*next);
      if (real && real->value.outcome() != next->value.outcome()) {
        if (is_authors) throw Dispute{next->line()};
        return add(open_attempt(examiner_, station_, move, *real));
      }
      // The first solution has passed harder tests.
      if (!real && !is_authors && !right_.empty()) return;
    }
    if (!is_authors && goes_in_circle(*next)) {
      circles_ = true;
      return set_aside(move, circle_text);
    }
    if (next->claim() == Claim::wrong && !right_.empty() &&
        !examiner_.author().is_at_fault(next->line())) {
      return set_aside(move, "That may work, but the book has a better move.");
    }
    // A ko is named as it stands, and not as the opponent may start it.
    const bool leaves_ko = move.is_pass() && next->value == station_.value;
    add({move, Judgement::right, examiner_.caption(leaves_ko ? station_ : *next)});
    right_.push_back(*next);
  }

  /// Whether the opponent can bring a position back, at once or after the obvious moves.
  bool goes_in_circle(const Station& next) {
    const auto has_been = [&](const Situation& situation) {
      const auto is_same = [&](const Board& board) {
        return board.stones(Color::black) == situation.board.stones(Color::black) &&
               board.stones(Color::white) == situation.board.stones(Color::white);
      };
      return std::ranges::any_of(stage_.history, is_same) || is_same(station_.situation().board);
    };
    if (!loses_outright(opponent(examiner_.student()), next.value)) return false;
    return std::ranges::any_of(task_.region & next.situation().board.empty_points(),
                               [&](Point reply) {
                                 return task_.allows(next.situation(), reply) &&
                                        has_been(task_.after(next.situation(), reply));
                               });
  }

  void refute(const Station& next) {
    const std::optional<Station> refuted = refutation(next);
    const Station& end = refuted ? *refuted : next;
    // If the task's reply won't do, the move is read with those outside it.
    if (examiner_.student() == Side::defender && !examiner_.holds(end)) return;
    Attempt attempt{next.line().back(), Judgement::wrong, examiner_.caption(end)};
    if (!loses_outright(examiner_.student(), end.value)) attempt.result += " There is better.";
    if (refuted) attempt.replies = {{end.line().back(), {}}};
    add(std::move(attempt));
  }

  /// Nothing where the student's move has ended the game or taken the ko.
  std::optional<Station> refutation(const Station& next) {
    for (const Step& step : next.steps()) {
      const std::optional<Station> later = examiner_.after(next, step.move);
      if (later && is_same_result(later->value, next.value)) return later;
    }
    std::optional<Move> move = next_move(grader_, next.situation(), next.value, 1);
    // A winner who could pass takes no risk, since he holds the outside only in the task.
    const bool wins = loses_outright(examiner_.student(), next.value);
    if (wins && move.value_or(Move::pass()).is_pass() && !task_.winner(next.situation()))
      move = grader_.real_move(next.situation(), next.value).value_or(Move::pass());
    if (wins && move && !right_.empty() && refutes_too(next, right_.front().line().back()))
      move = right_.front().line().back();
    return move ? examiner_.after_sound(next, *move) : std::nullopt;
  }

  /// Of several refutations, the point that the student should have taken teaches most.
  bool refutes_too(const Station& next, Move vital) {
    if (vital.is_pass() || !task_.allows(next.situation(), vital)) return false;
    bool refutes = false;
    grader_.allow_nodes(nodes_for_move_ / 8);
    try {
      refutes = grader_.keeps(next.situation(), vital, next.value);
    } catch (const OutOfTime&) {
      refutes = false;
    }
    grader_.allow_nodes(nodes_for_move_);
    return refutes;
  }

  void set_delays_aside() {
    constexpr std::size_t most_compared = 8;
    std::vector<Move> best;
    for (const Station& next : right_) {
      if (next.value == station_.value) best.push_back(next.line().back());
    }
    if (!needs_move_ || best.size() > most_compared) return;
    for (const Move delay : delaying_moves(grader_, station_.situation(), station_.value, best)) {
      const auto next =
          std::ranges::find(right_, delay, [](const Station& one) { return one.line().back(); });
      if (next->claim() == Claim::right) continue;
      right_.erase(next);
      *std::ranges::find(turn_.attempts, delay, &Attempt::move) = {
          delay, Judgement::aside,
          "That spoils nothing, but the real answer is still to be played."};
    }
  }

  /// The attacker has the fence already, and gains only near what the defender was given. The
  /// defender gains nothing behind a closed wall.
  void note_moves_elsewhere(const PointSet& shown) {
    const Board& board = station_.position.shown;
    const Color student = station_.situation().mover;
    const auto pass = std::ranges::find(turn_.attempts, Move::pass(), &Attempt::move);
    const PointSet fence = task_.safe & board.empty_points();
    if (pass == turn_.attempts.end() || pass->judgement != Judgement::wrong ||
        (student == task_.defender && !fence.empty()))
      return;
    const PointSet given = task_.safe & task_.start.board.stones(task_.defender);
    const PointSet helpful =
        student == task_.defender ? PointSet() : (given & task_.region.grown()).grown().grown();
    for (const Point point : (shown & board.empty_points()) - task_.region - helpful) {
      if (board.legality(student, point) == Legality::legal &&
          (fence.contains(point) || follow(task_, station_.position, point)))
        turn_.elsewhere.insert(point);
    }
  }

  void set_aside(Move move, std::string_view why) {
    add({move, Judgement::aside, std::string(why)});
  }

  void add(Attempt attempt) {
    if ((needs_move_ || station_.value.outcome() == Outcome::ko) && !attempt.move.is_pass())
      turn_.hints.push_back(attempt.move.point());
    turn_.attempts.push_back(std::move(attempt));
  }

  Examiner& examiner_;
  Grader& grader_;
  const Task& task_;
  const Juncture& stage_;
  const Station& station_;
  std::uint64_t nodes_for_move_;
  /// The best value, and those that the author is content with.
  std::vector<Value> accepted_;
  bool needs_move_ = true;
  bool is_complete_ = true;
  bool circles_ = false;
  Turn turn_;
  std::vector<Station> right_;
};

/// The opponent's replies to a right move that the student has to answer: the author's, and then
/// those of the solver's that a book would print.
std::vector<Station> defences(Examiner& examiner, const Station& station) {
  std::vector<Station> found;
  const auto add = [&](Move move, bool is_authors) {
    const auto last_move = [](const Station& one) { return one.line().back(); };
    if (std::ranges::count(found, move, last_move) > 0) return;
    const std::optional<Station> next = examiner.after(station, move);
    if (next && (is_authors || is_same_result(next->value, station.value)) &&
        examiner.needs_move(*next))
      found.push_back(*next);
  };
  for (const Step& step : station.steps()) {
    if (step.claim == Claim::right) add(step.move, true);
  }
  const std::size_t played = station.line().size();
  if (played >= longest_line || (station.claim() == Claim::right && played > 1)) return found;
  Grader& grader = examiner.grader();
  const std::optional<Move> main = next_move(grader, station.situation(), station.value, played);
  if (!main || main->is_pass()) return found;
  if (found.empty()) add(*main, false);
  const std::size_t count = played == 1 ? solvers_defences : played == 3 ? solvers_defences - 1 : 1;
  for (const Move move : sensible_tries(grader, station.situation(), station.value, count)) {
    if (found.size() < count) add(move, false);
  }
  return found;
}

}  // namespace

Turn set_exercise(Examiner& examiner, const PointSet& shown, std::uint64_t nodes) {
  const std::uint64_t end = examiner.nodes() + nodes;
  const std::uint64_t nodes_for_move = nodes / 8;
  Turn exercise;
  std::list<Juncture> waiting{{examiner.start(), {}, 0, &exercise}};
  std::vector<Juncture> judged;
  while (judged.size() < most_turns && !waiting.empty()) {
    if (examiner.nodes() >= end || examiner.is_overdue()) break;
    const auto first = std::ranges::min_element(waiting, {}, [](const Juncture& stage) {
      return std::tuple(stage.detours, stage.station.claim() != Claim::right, stage.history.size());
    });
    Juncture stage = std::move(*first);
    waiting.erase(first);
    judged.push_back(stage);
    try {
      const std::vector<Station> right = TurnJudge(examiner, stage, nodes_for_move).judge(shown);
      stage.history.push_back(stage.station.situation().board);
      for (const Station& next : right) {
        const bool is_main = &next == &right.front() || next.claim() == Claim::right;
        const int detours = stage.detours + (is_main ? 0 : 1);
        if (detours > most_detours) continue;
        examiner.grader().allow_nodes(nodes_for_move);
        const std::vector<Station> met = defences(examiner, next);
        std::vector<Response>& replies =
            std::ranges::find(stage.turn->attempts, next.line().back(), &Attempt::move)->replies;
        replies.resize(met.size());
        for (std::size_t i = 0; i < met.size(); ++i) {
          replies[i].move = met[i].line().back();
          waiting.push_back({met[i], stage.history, detours, &replies[i].next});
        }
      }
    } catch (const OutOfTime&) {
      // What is judged stays true without what was to follow it.
    }
  }
  const std::uint64_t last = examiner.nodes() + nodes;
  for (const Juncture& stage : judged) {
    try {
      if (!stage.turn->attempts.empty())
        judge_rest(examiner, stage, shown, last, nodes_for_move / 2);
    } catch (const OutOfTime&) {
      if (examiner.is_overdue()) break;
    }
  }
  prune(exercise);
  return has_right_move(exercise) ? exercise : Turn();
}

}  // namespace tsumego
