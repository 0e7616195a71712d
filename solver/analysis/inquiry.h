#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "solver/analysis/analysis.h"
#include "solver/analysis/candidates.h"
#include "solver/clues.h"

namespace tsumego {

/// What one turn at the search may take.
struct Round {
  std::uint64_t nodes = 0;
  /// The question is so likely that it may have the rest of the time.
  bool is_favourite = false;
  /// Its budgets are spent too. The value then goes on with all threads, until the deadline.
  bool insists = false;
  /// Also searches that are foreseen to end without a result.
  bool is_thorough = false;
  /// For the first look at wider frames, if the caller's nodes are few.
  std::uint64_t most_to_confirm = endless_nodes;
};

/// One candidate on its way to an answer. A *problem* is a question in which moving first matters.
class Inquiry {
 public:
  enum class Stage : std::uint8_t {
    unseen,
    /// It may be a problem, but its value is not proved.
    open,
    /// It is no problem in its frame, but may be in a wider one.
    idle,
    /// It is proved to be a problem in its frame.
    found,
    /// It stays one, as far as wider frames are worth asking.
    confirmed,
    /// It is no problem.
    dismissed,
  };

  /// The analysis must outlive it.
  static std::unique_ptr<Inquiry> of(Analysis& analysis, const Candidate& candidate);
  virtual ~Inquiry() = default;

  /// Each turn should have a few times the nodes of the last.
  virtual void advance(Round turn) = 0;
  /// The evidence with its premises, whatever stage it has reached.
  virtual Evidence conclude() = 0;

  /// Of the whole analysis.
  std::uint64_t spent() const { return analysis_.spent(); }
  Stage stage() const { return stage_; }
  bool is_problem() const { return stage_ == Stage::found || stage_ == Stage::confirmed; }
  const Evidence& evidence() const { return evidence_; }
  /// Of a problem, some first moves that are proved. Else the reader's move, if it has one.
  const std::vector<Move>& moves() const { return moves_; }
  const std::optional<Forecast>& forecast() const { return forecast_; }
  /// Whether the reader expects a problem's solutions to fail outside the frame, and has another.
  bool is_overruled() const;
  /// What the search so far tells of whether the author meant this question.
  virtual Clues clues() const;
  /// A factor of its odds that no key can bear out.
  virtual float unfitted_chance() const { return 1; }

 protected:
  Inquiry(Analysis& analysis, const Frame& frame)
      : analysis_(analysis),
        hypothesis_(frame.hypothesis()),
        evidence_{frame, analysis.setting().to_play} {}

  Side mover() const;
  /// How the hunch takes to this fight, and to its moves.
  Clues hunch_clues() const;
  /// Moves on to `found`, and looks briefly for further solutions.
  void find_solutions();
  /// Renews the forecast, and returns the reader's odds that this is a problem.
  float read(std::uint64_t nodes);
  /// The same, but it takes those odds and the reader's move for its own.
  void ask_reader(std::uint64_t nodes);

  Analysis& analysis_;
  Hypothesis hypothesis_;
  Stage stage_ = Stage::unseen;
  Evidence evidence_;
  /// That it is a problem, and stays one on the open board.
  float chance_ = 1;
  /// Of a problem in an open frame: that it is one in the reader's wider arena.
  float readers_chance_ = 1;
  /// It counts as a problem only since no proof was found that the mover can wait.
  bool is_waiting_unread_ = false;
  std::vector<Move> moves_;
  std::optional<Forecast> forecast_;
};

/// The nodes of the turn after this one.
constexpr std::uint64_t turn_after(std::uint64_t nodes) { return nodes * (nodes < 40'000 ? 4 : 3); }
inline constexpr std::uint64_t first_turn = 3000;

/// For a caller who knows the question, and has about this many nodes.
Evidence inquire(Analysis& analysis, const Frame& frame, std::uint64_t nodes);

std::unique_ptr<Inquiry> life_inquiry(Analysis& analysis, const Frame& frame);
std::unique_ptr<Inquiry> tactical_inquiry(Analysis& analysis, const Frame& frame);

}  // namespace tsumego
