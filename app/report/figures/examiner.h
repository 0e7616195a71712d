#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "app/report/figures/author.h"
#include "solver/explain/line_player.h"
#include "solver/explore/open_board.h"
#include "solver/solve.h"

namespace tsumego {

/// A position that a line has reached, with its proved value.
struct Station {
  LinePosition position;
  Value value = Value::dead();
  /// Null once the line has left the author's.
  const verify::Step* step = nullptr;

  const std::vector<Move>& line() const { return position.line; }
  const Situation& situation() const { return position.situation; }
  Claim claim() const { return step == nullptr ? Claim::none : step->claim; }
  /// The author's moves from here. In a ko fight he plays threats, which the task only counts.
  std::span<const verify::Step> steps() const;
};

/// Judges play in one problem, for its answer key and its exercise alike. Whatever has to search
/// throws OutOfTime.
class Examiner {
 public:
  /// `value` is that of the task. The arguments must outlive it.
  Examiner(Engine& engine, const Request& request, const Task& task, Value value,
           const Author& author, const Deadline& deadline);

  const Task& task() const { return prover_->task(); }
  const Author& author() const { return author_; }
  const Station& start() const { return start_; }
  Side student() const { return task().side(request_.to_play); }
  Prover& prover() { return *prover_; }
  Grader& grader() { return player_.grader(); }
  std::uint64_t nodes() const { return prover_->nodes() + nodes_outside_; }
  bool is_overdue() const { return engine_.interrupted() || deadline_.has_passed(); }

  /// Nothing if the task can't stand for what the move does on the real board.
  std::optional<Station> after(const Station& station, Move move);
  /// The same for a move that is known to keep the value.
  std::optional<Station> after_sound(const Station& station, Move move) const;
  /// Whether the student does worse by playing elsewhere.
  bool needs_move(const Station& station);
  /// Whether a move that the author calls right is so. Any ko is as good as another here. Throws
  /// Dispute.
  bool confirms(const Station& before, const Station& next) const;
  /// Whether a line that is worth `value` falls short of `best` for the student.
  bool falls_short(Value value, Value best) const;

  /// What the station comes to on the real board, where the defender may do better than in the
  /// task. Empty if that is in doubt.
  std::optional<OpenValue> on_real_board(const Station& station);
  /// Whether the station's value is what the real board gives.
  bool holds(const Station& station);
  /// What a move comes to that the task has no room for, with the opponent's reply. `usual` is
  /// his reply to a pass.
  std::optional<OpenValue> after_outside(const Station& station, Point move,
                                         std::optional<Move> usual, std::uint64_t nodes);

  std::string caption(const Station& station);

 private:
  Engine& engine_;
  const Request& request_;
  const Author& author_;
  Deadline deadline_;
  std::unique_ptr<Prover> prover_;
  LinePlayer player_;
  Station start_;
  std::uint64_t nodes_outside_ = 0;
};

}  // namespace tsumego
