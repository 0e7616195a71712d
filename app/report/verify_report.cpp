#include "app/report/verify_report.h"

#include <fmt/format.h>

#include <numeric>

#include "app/report/wording.h"
#include "diagrams/html.h"
#include "diagrams/terminal.h"
#include "diagrams/text.h"
#include "problems/point_names.h"
#include "problems/text.h"

namespace tsumego {
namespace {

using diagrams::escaped;
using verify::Finding;
using verify::Kind;
using verify::Severity;
using verify::Standing;

constexpr std::array<std::string_view, 5> part_names{"Faults", "Warnings", "Advice",
                                                     "Not checked in full", "Sound"};
constexpr std::size_t advice_part = 2;
constexpr std::size_t unchecked_part = 3;
constexpr std::size_t sound_part = 4;

/// In the order of the kinds.
constexpr std::array<std::string_view, verify::kind_names.size()> headlines{
    "A move that is marked right fails.",
    "A move that is marked right gets only a ko or a seki.",
    "A move that counts as wrong works.",
    "A solution is missing.",
    "The problem has no solution.",
    "The problem is settled without a move.",
    "A move breaks the rules.",
    "The refutation of a wrong move doesn't work.",
    "Another move works too.",
    "A hard defence is missing.",
    "A line ends before the result is plain.",
    "A right line needs a mistake of the defence.",
    "The entry repeats an earlier one."};

/// The position with its target, then the line and what proves the finding.
diagrams::Lesson figures_of(const Checked& checked, const Finding& finding) {
  const Solution& solution = checked.verification.solution;
  diagrams::Study study;
  study.board = checked.problem.board;
  study.to_play = checked.problem.to_play;
  study.targets = solution.situation.targets;
  if (solution.task) {
    if (!solution.task->goal.is_tactical()) study.fight = solution.task->region;
    study.goal = question_text(solution) + '.';
  }
  std::vector<Move> moves = finding.line;
  moves.insert(moves.end(), finding.refutation.begin(), finding.refutation.end());
  diagrams::Line line;
  const std::size_t number = finding.line.size();
  if (finding.kind == Kind::illegal_move) {
    moves.pop_back();
    line.caption = fmt::format("Move {} comes next.", number);
  } else if (number > 0) {
    line.caption = fmt::format("The finding is about {}.", number);
  }
  line.plays = diagrams::alternating(study.to_play, moves);
  if (!moves.empty()) study.lines = {line};
  if (const std::vector<Move>& instead = finding.instead; !instead.empty()) {
    study.lines.push_back({diagrams::LineKind::variation,
                           diagrams::alternating(study.to_play, instead),
                           fmt::format("With this {} instead.", number), std::nullopt});
  }
  diagrams::Lesson lesson = illustrate(study, std::nullopt, {.coordinates = true});
  for (diagrams::Figure& figure : lesson.answers) {
    figure.heading = figure.first_number > 1                   ? "Continued"
                     : figure.heading.starts_with("Variation") ? "Better"
                                                               : "Line";
  }
  return lesson;
}

/// As compilers name a place, so that an editor can jump there.
std::string place_text(const Problem& problem, std::string_view what) {
  return problem.place.describe(problem.name.empty()
                                    ? std::string(what)
                                    : fmt::format("{}: {}", excerpt(problem.name), what));
}

std::string sentence_of(const Checked& checked, const Finding& finding) {
  const std::span<const Move> line = finding.line;
  const std::size_t before = line.empty() ? 0 : line.size() - 1;
  if (before == 0) return finding.message;
  return fmt::format("After {}: {}", moves_text(line.first(before), checked.problem.board, ", "),
                     finding.message);
}

/// The message, and what can be done about it.
std::vector<std::string> paragraphs_of(const Checked& checked, const Finding& finding) {
  std::vector<std::string> paragraphs{sentence_of(checked, finding)};
  if (const std::optional<Task>& task = checked.verification.solution.task;
      task && task->goal.is_tactical() && finding.severity != Severity::advice)
    paragraphs.push_back(horizon_text(task->goal));
  if (!finding.remedy.empty())
    paragraphs.push_back((finding.severity == Severity::fault ? "Remedy: " : "To settle it: ") +
                         finding.remedy);
  if (!finding.offer.empty()) paragraphs.push_back("Correction: " + finding.offer);
  return paragraphs;
}

/// What is proved of an unknown entry.
std::vector<std::string> proved_paragraphs(const Checked& checked) {
  const verify::Verification& verification = checked.verification;
  const Board& board = checked.problem.board;
  if (!verification.solution.task) return {};
  const PointSet& targets = verification.solution.task->start.targets;
  std::vector<Move> chains;
  for (const PointSet& chain : targets.components()) chains.emplace_back(*chain.begin());
  std::vector<std::string> paragraphs{
      fmt::format("{}, with the stones at {} at stake. {}", question_text(verification.solution),
                  moves_text(chains, board, ", "),
                  verification.proved.empty() ? "No line is proved." : "These lines are proved:")};
  for (const verify::CheckedLine& line : verification.proved) {
    paragraphs.push_back(
        fmt::format("{}: {}{}", line.is_right ? "right" : "wrong", moves_text(line.moves, board),
                    line.from > 1 ? fmt::format(", from move {} on", line.from) : ""));
  }
  return paragraphs;
}

std::string indented(const std::vector<std::string>& paragraphs) {
  std::string text;
  for (const std::string& paragraph : paragraphs) text += fmt::format("  {}\n", paragraph);
  return text;
}

std::string html_paragraphs(const std::vector<std::string>& paragraphs) {
  std::string html;
  for (const std::string& paragraph : paragraphs)
    html += fmt::format("<p>{}</p>\n", escaped(paragraph));
  return html;
}

std::string finding_text(const Checked& checked, const Finding& finding) {
  const bool accepted = checked.is_accepted(finding);
  const std::string text =
      fmt::format("{}{}\n{}", place_text(checked.problem, kind_name(finding.kind)),
                  accepted ? " (in the baseline)" : "", indented(paragraphs_of(checked, finding)));
  if (accepted || finding.severity == Severity::advice) return text;
  return text + '\n' + terminal_text(figures_of(checked, finding), {});
}

std::string finding_html(const Checked& checked, const Finding& finding) {
  const diagrams::Lesson lesson = figures_of(checked, finding);
  std::string figures;
  for (const diagrams::Figure* figure : lesson.figures()) figures += html_figure(*figure);
  return fmt::format(
      "<section id=\"{}-{}\"><h3><bdi>{}</bdi>: {}{}</h3>\n<p class=\"place\" "
      "dir=\"auto\">{}</p>\n{}"
      "<div class=\"figures\">\n{}</div></section>\n",
      checked.problem.place.number, &finding - checked.verification.findings.data(),
      escaped(checked.problem.title()), escaped(headlines[static_cast<int>(finding.kind)]),
      checked.is_accepted(finding) ? " (in the baseline)" : "",
      escaped(checked.problem.place.describe(kind_name(finding.kind))),
      html_paragraphs(paragraphs_of(checked, finding)), figures);
}

std::string table_row(const Checked& checked) {
  const verify::Verification& verification = checked.verification;
  const Solution& solution = verification.solution;
  const std::vector<Finding>& findings = verification.findings;
  const bool is_judged =
      verification.standing == Standing::sound || verification.standing == Standing::faulty;
  std::string verdict(standing_name(verification.standing));
  if (!findings.empty() && findings.front().severity != Severity::advice) {
    verdict = fmt::format("<a href=\"#{}-0\">{}{}</a>", checked.problem.place.number, verdict,
                          findings.front().severity == Severity::warning ? ", with a warning" : "");
  }
  const std::string certainty = !is_judged ? ""
                                : solution.certainty == Certainty::proved
                                    ? "proved"
                                    : fmt::format("probable ({:.0f}%)", 100 * solution.odds);
  return fmt::format("<tr><td>{}<td dir=\"auto\">{}<td>{}<td>{}<td>{}\n",
                     checked.problem.place.number, escaped(checked.problem.title()),
                     solution.task ? escaped(question_text(solution)) : "", verdict, certainty);
}

}  // namespace

VerifyReport::Parts VerifyReport::parts(const Checked& checked) const {
  const bool is_text = format_ == Format::text;
  const verify::Verification& verification = checked.verification;
  Parts result;
  for (const Finding& finding : verification.findings) {
    result[static_cast<int>(finding.severity)] +=
        is_text ? finding_text(checked, finding) : finding_html(checked, finding);
  }
  if (!verification.remark.empty()) {
    const std::string text = place_text(
        checked.problem,
        fmt::format("{}: {}", standing_name(verification.standing), verification.remark));
    result[unchecked_part] =
        is_text ? text + '\n' : fmt::format("<p dir=\"auto\">{}</p>\n", escaped(text));
  }
  const Solution& solution = verification.solution;
  if (!is_text) {
    result[sound_part] = table_row(checked);
  } else if (verification.standing == Standing::sound && solution.task) {
    result[sound_part] = place_text(checked.problem, fmt::format("{}. {}", question_text(solution),
                                                                 certainty_text(solution))) +
                         '\n';
  }
  if (verification.standing == Standing::unknown) {
    const std::vector<std::string> proved = proved_paragraphs(checked);
    result[unchecked_part] += is_text ? indented(proved) : html_paragraphs(proved);
  }
  return result;
}

std::string VerifyReport::add(const Parts& parts, Standing standing, Labels labels) {
  ++standings_[static_cast<int>(standing)];
  if (standing == Standing::sound && !parts[static_cast<int>(Severity::warning)].empty()) ++warned_;
  if (standing != Standing::skipped) conventions_.insert(labels);
  const bool streams = format_ == Format::text;
  for (std::size_t part = streams ? 1 : 0; part < sound_part; ++part) kept_[part] += parts[part];
  (streams ? kept_[sound_part] : rows_[static_cast<int>(standing)]) += parts[sound_part];
  if (!streams || parts.front().empty()) return {};
  return std::exchange(has_faults_, true)
             ? parts.front()
             : fmt::format("{}\n\n{}", part_names.front(), parts.front());
}

std::string VerifyReport::counts(int failures) const {
  std::string text;
  for (const Labels labels : conventions_) {
    text += fmt::format("{}{}", text.empty() ? "Labels: " : ", ", labels_name(labels));
  }
  if (!text.empty()) text += ". ";
  const int total = std::reduce(standings_.begin(), standings_.end(), failures);
  text += fmt::format("{} problem{}", total, total == 1 ? "" : "s");
  for (const Standing standing :
       {Standing::sound, Standing::faulty, Standing::unknown, Standing::skipped}) {
    text += fmt::format("{} {} {}", standing == Standing::sound ? ':' : ',',
                        standings_[static_cast<int>(standing)], standing_name(standing));
    if (standing == Standing::sound && warned_ > 0)
      text += fmt::format(" ({} with warnings)", warned_);
  }
  if (failures > 0) text += fmt::format(", {} unreadable", failures);
  return text + '.';
}

std::string VerifyReport::page(int failures) const {
  std::string body = fmt::format(
      "<p>{}</p>\n<table><thead><tr><th>No.<th>Entry<th>Question "
      "checked<th>Verdict<th>Certainty</thead>\n",
      counts(failures));
  for (const Standing standing :
       {Standing::faulty, Standing::unknown, Standing::sound, Standing::skipped})
    body += rows_[static_cast<int>(standing)];
  body += "</table>\n";
  for (const std::size_t part : {std::size_t{0}, std::size_t{1}, unchecked_part}) {
    if (!kept_[part].empty()) body += fmt::format("<h2>{}</h2>\n{}", part_names[part], kept_[part]);
  }
  if (!kept_[advice_part].empty()) {
    body += fmt::format(
        "<details><summary>Advice: the book is right, and could say more</summary>\n{}</details>\n",
        kept_[advice_part]);
  }
  return diagrams::html_document("Verification", body);
}

std::string VerifyReport::rest(int failures) const {
  if (format_ == Format::html) return page(failures);
  std::string text;
  for (std::size_t part = 0; part < kept_.size(); ++part) {
    if (kept_[part].empty()) continue;
    text += fmt::format("{}\n\n{}", part_names[part], kept_[part]);
    if (!text.ends_with("\n\n")) text += '\n';
  }
  return text + counts(failures) + '\n';
}

}  // namespace tsumego
