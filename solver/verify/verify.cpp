#include "solver/verify/verify.h"

#include <algorithm>
#include <chrono>

#include "solver/verify/confirmation.h"
#include "solver/verify/fitting.h"

namespace tsumego::verify {
namespace {

constexpr double odds_of_proof = 0.99;

/// Why an entry without a fault is not sound. Empty if it is.
std::string_view shortfall(const Book& book, const ClaimCheck& claims, const Confirmation& left) {
  if (left.rejects_goal)
    return "The book's answer misses the goal that was guessed. Either it is wrong, or the book "
           "means another goal: mark the stones at stake with MA, and state it.";
  if (!claims.is_complete || left.is_cut_short)
    return "Time ran out before every claim was checked.";
  if (claims.lines_beyond_frame > 0)
    return "A line was checked only as far as it stays inside the frame.";
  if (book.is_cut_short)
    return "A very long line, or one that sets up stones, was not checked to its end.";
  if (left.doubts_goal) return "The book may mean another goal than the one that was checked.";
  const auto is_first_move = [](const Visit& visit) { return visit.position.line.size() == 1; };
  const auto is_doubt_of_answer = [](const Finding& finding) {
    return denies_answer(finding.kind) && finding.severity == Severity::warning;
  };
  if (std::ranges::none_of(claims.visits, is_first_move) &&
      std::ranges::any_of(left.findings, is_doubt_of_answer))
    return "Whether the book's answer works depends on the outside.";
  return {};
}

std::vector<CheckedLine> prove_lines(Engine& engine, const CheckedHypothesis& checked,
                                     const Book& book, std::uint64_t nodes,
                                     const Deadline& deadline) {
  Analysis analysis(engine, checked.setting, deadline);
  Fitting fitting(analysis, checked.evidence->frame, book);
  while (!fitting.is_read() && analysis.spent() < nodes && !analysis.is_late())
    fitting.advance(nodes - analysis.spent());
  return fitting.proved_lines();
}

/// The entry's verdict is as sure as what it rests on. A fault is proved whoever holds the outside.
void assess(Verification& result) {
  Solution& solution = result.solution;
  const bool has_warning =
      std::ranges::count(result.findings, Severity::warning, &Finding::severity) > 0;
  if (result.standing == Standing::faulty) {
    solution.certainty = Certainty::proved;
    solution.odds = odds_of_proof;
  } else if (result.standing != Standing::sound) {
    solution.certainty = Certainty::guess;
    solution.odds = 0;
  } else {
    // The value may be proved though its line ran out of time.
    Verdict value = solution;
    value.unknown.reset();
    value.assess();
    solution.certainty = has_warning ? Certainty::probable : value.certainty;
    solution.odds = value.odds;
  }
}

/// Whether the position has no solution, needs none, or has one more than its author meant.
bool is_fault_of_stones(const Finding& finding) {
  const bool is_solution = finding.kind == Kind::missing_solution ||
                           (finding.kind == Kind::wrong_works && finding.line.size() == 1);
  return finding.severity == Severity::fault && (is_solution || finding.kind == Kind::no_solution ||
                                                 finding.kind == Kind::already_settled);
}

Verification judge(Engine& engine, const Request& request, const Book& book, bool corrects) {
  const Deadline deadline = engine.deadline_in(request.seconds);
  const Interpretation meant = interpret(engine, request, book, corrects, deadline);
  const CheckedHypothesis& checked = meant.checked;
  Verification result;
  result.solution = checked.solution;
  result.solution.nodes = meant.nodes;
  if (!checked.evidence) {
    result.remark = checked.solution.remark;
    return result;
  }
  if (is_guess(request, book, checked) && is_no_problem(checked.claims)) {
    if (meant.has_open_rival) result.standing = Standing::unknown;
    result.remark =
        meant.has_open_rival
            ? "Time ran out before a group was found whose life turns on the first move."
            : "No group's life turns on the first move, so this is not taken for life and death.";
    return result;
  }
  const Confirmation left = confirm(engine, request, book, meant, deadline);
  result.solution.nodes += left.nodes;
  result.findings = left.findings;
  if (!left.rejects_goal)
    result.findings.insert(result.findings.end(), checked.advice.begin(), checked.advice.end());
  result.remark = shortfall(book, checked.claims, left);
  result.standing = result.remark.empty() ? Standing::sound : Standing::unknown;
  if (std::ranges::count(result.findings, Severity::fault, &Finding::severity) > 0) {
    result.standing = Standing::faulty;
  } else if (result.standing == Standing::unknown) {
    result.proved =
        meant.proved ? *meant.proved
                     : prove_lines(engine, checked, book, nodes_in(request.seconds) / 8, deadline);
  } else if (checked.is_fitted && !checked.evidence->frame.fence().empty()) {
    result.remark = "The lines were checked in a frame that is fitted to them.";
  }
  return result;
}

}  // namespace

Verification verify(Engine& engine, const Problem& problem, const Request& request, bool corrects) {
  const auto start = std::chrono::steady_clock::now();
  const Book book = read_book(problem);
  Verification result;
  if (book.claims_anything()) {
    result = judge(engine, request, book, corrects);
  } else {
    result.solution.situation = {request.board, request.to_play, {}};
    result.remark = "The entry marks no line right or wrong, and claims no status.";
  }
  std::vector<Finding>& findings = result.findings;
  findings.insert(findings.begin(), book.illegal_moves.begin(), book.illegal_moves.end());
  std::ranges::stable_sort(findings, {}, &Finding::severity);
  if (const auto flaw = std::ranges::find_if(findings, is_fault_of_stones); flaw != findings.end())
    flaw->remedy = "tsumego compose --repair offers changes of stones that leave one solution.";
  if (!book.illegal_moves.empty()) result.standing = Standing::faulty;
  assess(result);
  result.solution.seconds = seconds_since(start);
  return result;
}

}  // namespace tsumego::verify
