#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "solver/analysis/inquiry.h"

namespace tsumego {

struct ChoiceLimits {
  /// For the whole problem.
  std::uint64_t nodes = 0;
  /// Whether it goes on until the deadline, when those are spent.
  bool insists = true;
  /// Whether it also runs searches that are foreseen to end without a result.
  bool is_thorough = false;
};

/// A candidate in its turns at the search.
struct Entrant {
  Candidate candidate;
  Clues prior;
  std::unique_ptr<Inquiry> inquiry;
  /// The odds that the author meant it, against 1 for a question that is no candidate.
  float weight = 0;
  std::uint64_t next_turn = first_turn;
  /// What that is expected to take.
  std::uint64_t next_cost = first_turn;

  const Hypothesis& hypothesis() const { return candidate.hypothesis(); }
  float prior_weight() const;
  void weigh();
  void take_turn(Round turn);
  bool agrees_with(const Entrant& other) const;
};

using InquiryMaker = std::function<std::unique_ptr<Inquiry>(const Candidate&)>;
std::vector<Entrant> entrants_of(const Setting& setting, const std::vector<Candidate>& all,
                                 const InquiryMaker& make);

/// Once there is an answer, a turn is taken if its nodes are at most these times the share of the
/// odds that its question has. It doesn't depend on the time, so more time can't turn a proved
/// answer.
inline constexpr double nodes_worth_an_answer = 150'000;

/// Gives each turn at the search to the candidate where it is likeliest to change the answer.
class Scheduler {
 public:
  /// There must be an entrant.
  Scheduler(Analysis& analysis, std::vector<Entrant> entrants, ChoiceLimits limits);

  void run();
  /// The questions with the old one's move are outdone too, and lose their odds.
  void replace(const Entrant& old, Entrant better);

  const std::vector<Entrant>& entrants() const { return entrants_; }
  /// Whether the user or the file says what is at stake.
  bool is_given() const { return is_given_; }
  /// What is told of, if the position makes no problem. Null if nothing is then at stake.
  const Entrant* subject() const { return subject_; }
  /// The leader, or while that is open, a question of its size that is proved with no other move.
  /// Null if the position most likely makes no problem.
  const Entrant* answering() const;

  /// The odds that the position makes no problem.
  float idle_weight() const;
  float all_weight() const;

 private:
  /// The odds of all that have its move.
  float support_of(const Entrant& any) const;
  const Entrant* leader() const;
  Entrant* next_entrant();

  Analysis& analysis_;
  const Setting& setting_;
  ChoiceLimits limits_;
  std::uint64_t last_turn_;
  bool is_given_;
  std::vector<Entrant> entrants_;
  Entrant* subject_ = nullptr;
};

}  // namespace tsumego
