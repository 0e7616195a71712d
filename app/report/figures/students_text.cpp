#include "app/report/figures/students_text.h"

#include <algorithm>
#include <array>
#include <utility>

#include "diagrams/text.h"
#include "problems/goal.h"
#include "problems/point_names.h"
#include "problems/text.h"

namespace tsumego {
namespace {

bool has_word(std::string_view text, std::string_view word) {
  const auto is_in_word = [&](std::size_t at) {
    return at < text.size() && (is_letter(text[at]) || is_digit(text[at]));
  };
  for (std::size_t at = text.find(word); at != std::string_view::npos;
       at = text.find(word, at + 1)) {
    if (!is_in_word(at - 1) && !is_in_word(at + word.size())) return true;
  }
  return false;
}

/// Whether a sentence sets the task, or asks something.
bool sets_task(std::string_view sentence) {
  const StatedGoal goal = parse_goal(sentence);
  const std::string lower = lowered(sentence);
  const std::string first = lower.substr(0, lower.find(' '));
  return contains(sentence, "?") || (goal.player && !goal.status) ||
         contains(" capture connect cut escape find kill live make play save try use win ",
                  ' ' + first + ' ');
}

/// It names the first move, or speaks of a result or of the way to it.
bool tells_answer(std::string_view sentence, const std::string& first_move) {
  constexpr auto telling = std::to_array<std::string_view>(
      {"kills", "die", "dies", "dead", "live", "lives", "alive", "ko", "seki", "miai", "eye",
       "eyes", "vital", "throw-in", "snapback", "give up", "sacrifice"});
  if (!first_move.empty() && has_word(sentence, first_move)) return true;
  const std::string lower = lowered(sentence);
  return !sets_task(sentence) &&
         (parse_goal(sentence).status || std::ranges::any_of(telling, [&](std::string_view word) {
            return has_word(lower, word);
          }));
}

bool has_address(std::string_view text) { return contains(text, "://") || contains(text, "www."); }

/// Such as "ranked-140948", "p031_2" or a file's name.
bool is_generated(std::string_view title) {
  const bool is_one_word =
      std::ranges::all_of(title, [](char c) { return is_ascii(c) && !is_space(c); });
  return is_file_name(title) || has_address(title) ||
         (is_one_word && std::ranges::any_of(title, is_digit));
}

/// Removes the sentences that `is_unwanted` picks, and returns them.
template <class Test>
std::string take_sentences(std::string& text, const Test& is_unwanted) {
  const std::string whole = std::exchange(text, "");
  std::string taken;
  for (const std::string_view sentence : diagrams::sentences_of(whole)) {
    std::string& into = is_unwanted(sentence) ? taken : text;
    into = diagrams::joined(into, " ", sentence);
  }
  return taken;
}

}  // namespace

void prepare_for_students(diagrams::Study& study) {
  const auto credit = [&](const std::string& text) {
    if (!contains(study.source, text)) study.source = diagrams::joined(study.source, " · ", text);
  };
  if (has_address(study.title)) credit(study.title);
  if (is_generated(study.title)) study.title.clear();
  credit(take_sentences(study.comment, has_address));
  for (diagrams::Line& line : study.lines) credit(take_sentences(line.caption, has_address));

  const auto solution =
      std::ranges::find(study.lines, diagrams::LineKind::solution, &diagrams::Line::kind);
  const bool has_solution = solution != study.lines.end();
  const bool has_move = has_solution && !solution->start && !solution->plays.empty() &&
                        !solution->plays.front().move.is_pass();
  const std::string first_move =
      has_move ? move_name(solution->plays.front().move, study.board) : "";
  const std::string telling = take_sentences(
      study.comment, [&](std::string_view sentence) { return tells_answer(sentence, first_move); });
  if (has_solution) solution->caption = diagrams::joined(solution->caption, " ", telling);
}

}  // namespace tsumego
