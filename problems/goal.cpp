#include "problems/goal.h"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>

#include "problems/text.h"

namespace tsumego {
namespace {

/// Goals stand at the head of a text, and a long one is a story about something else.
constexpr std::size_t longest_text = 2000;

/// Empty ones fill it up.
using Spellings = std::array<std::string_view, 11>;

template <typename Meaning>
struct Phrase {
  Spellings spellings;
  Meaning meaning;
};

constexpr std::array<Phrase<Color>, 2> colors{{
    {{"black", "黑", "黒", "흑", "чёрны", "черны"}, Color::black},
    {{"white", "白", "백", "белы"}, Color::white},
}};

/// After a colour, these say that it moves first.
constexpr std::array<std::string_view, 23> turn_words{
    " to play", " to move", " to live",    " to kill",     " to capture",  " to make",
    " to get",  " to win",  " to connect", " plays first", " moves first", " first",
    "'s turn",  "'s move",  "先",          "番",           "棋先",         "方先",
    "선",       "차례",     " 차례",       "е начинают",   "е ходят"};

/// The earlier meaning outranks the later in one sentence: "lives in seki", "kills by ko".
constexpr std::array<Phrase<Aim>, 6> aims{{
    {{"seki", "雙活", "双活", "共活", "セキ", "빅", "сэки", "секи"}, Aim::seki},
    {{"ko", "劫", "コウ", "패", "ко"}, Aim::ko},
    {{"capturing race", "semeai", "對殺", "对杀", "攻め合", "攻合", "勝", "胜", "수상전", "семэай"},
     Aim::win_race},
    {{"kill", "kills", "死", "殺", "杀", "사", "убить", "убивают", "убейте"}, Aim::kill},
    {{"live", "lives", "life", "活", "生", "활", "삶", "жить", "выжить", "живут", "выживают"},
     Aim::live},
    {{"connect", "connects", "渡", "連絡", "联络", "연결"}, Aim::connect},
}};

constexpr std::array<Phrase<StatusClaim>, 4> statuses{{
    {{"no solution", "無解", "无解"}, StatusClaim::no_solution},
    {{"already settled"}, StatusClaim::settled},
    {{"already alive", "can't be killed", "cannot be killed", "棋不死", "黑不死", "白不死", "已活"},
     StatusClaim::alive},
    {{"already dead", "已死"}, StatusClaim::dead},
}};

bool is_word_byte(char c) { return is_letter(c) || c == '\xD0' || c == '\xD1'; }

/// In languages that use blanks, a phrase has to stand as whole words.
bool has_phrase(std::string_view text, std::span<const std::string_view> spellings) {
  for (const std::string_view phrase : spellings) {
    if (phrase.empty()) break;
    const std::size_t letter_size = is_ascii(phrase.front()) ? 1 : 2;
    for (std::size_t at = text.find(phrase); at != std::string_view::npos;
         at = text.find(phrase, at + 1)) {
      const std::size_t end = at + phrase.size();
      const bool joined = (at >= letter_size && is_word_byte(text[at - letter_size])) ||
                          (end < text.size() && is_word_byte(text[end]));
      if (!is_word_byte(phrase.front()) || !joined) return true;
    }
  }
  return false;
}

/// The length of the spelling that the text starts with, or 0.
std::size_t leading_phrase(std::string_view text, std::span<const std::string_view> spellings) {
  for (const std::string_view phrase : spellings) {
    if (phrase.empty()) break;
    if (text.starts_with(phrase)) return phrase.size();
  }
  return 0;
}

template <typename Meaning, std::size_t size>
std::optional<Meaning> first_meaning(std::string_view text,
                                     const std::array<Phrase<Meaning>, size>& phrases) {
  for (const auto& [spellings, meaning] : phrases) {
    if (has_phrase(text, spellings)) return meaning;
  }
  return std::nullopt;
}

std::string_view first_sentence(std::string_view text) {
  const auto ends = [](char c) {
    return c == '.' || c == '\n' || c == '?' || c == '!' || c == '(';
  };
  text = {text.begin(), std::ranges::find_if(text, ends)};
  if (std::ranges::all_of(text, is_ascii)) return text;
  for (const std::string_view end : {"。", "？", "（"}) text = text.substr(0, text.find(end));
  return text;
}

/// Most titles are a word and a number, and an English goal or status takes two words.
bool may_hold_phrase(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (!is_ascii(text[i]) || (i > 0 && text[i - 1] == ' ' && is_letter(text[i]))) return true;
  }
  return false;
}

/// Formulas such as 黑先白死 are short, and other text may follow without a full stop.
std::string formula(std::string_view text) {
  std::string_view rest = text;
  for (int count = 0; count < 8 && !rest.empty(); ++count) {
    if (rest.front() == ' ' && count > 1) break;
    take_character(rest);
  }
  return std::string(text.substr(0, text.size() - rest.size()));
}

void erase_false_aims(std::string& text) {
  for (const std::string_view no_aim : {"without ko", "without a ko", "no ko", "not seki",
                                        "double ko", "life and death", "死活", "사활", "실패"}) {
    if (const std::size_t at = text.find(no_aim); at != std::string::npos) {
      text.erase(at, no_aim.size());
    }
  }
}

/// The goal in the words that follow "Black" or "White", which moves first.
Goal goal_of(Color player, std::string_view words) {
  std::string task(first_sentence(words));
  if (!task.empty() && !is_ascii(task.front()) && !is_word_byte(task.front())) {
    task = formula(task);
  }
  erase_false_aims(task);
  Goal goal;
  goal.player = player;
  goal.aim = first_meaning(task, aims);
  if (goal.aim == Aim::live) goal.defender = player;
  if (goal.aim == Aim::kill) goal.defender = opponent(player);
  return goal;
}

template <typename T>
void keep_if_equal(std::optional<T>& kept, const std::optional<T>& other) {
  if (kept != other) kept.reset();
}

}  // namespace

void Goal::fill_from(const Goal& other) {
  if (!status && other.status) {
    status = other.status;
    if (!defender) defender = other.defender;
  }
  if (player && other.player != player) return;
  player = other.player;
  if (aim) return;
  aim = other.aim;
  if (!defender) defender = other.defender;
}

bool speaks_of_ko(std::string_view text) {
  std::string lower = lowered(text);
  erase_false_aims(lower);
  return has_phrase(lower, std::ranges::find(aims, Aim::ko, &Phrase<Aim>::meaning)->spellings);
}

Goal parse_goal(std::string_view text) {
  text = text.substr(0, longest_text);
  if (!may_hold_phrase(text)) return {};
  const std::string lower = with_plain_blanks(lowered(text));
  const std::string_view all = lower;
  Goal goal;
  bool found = false;
  std::optional<Color> first_named;
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (is_ascii(all[at]) && all[at] != 'b' && all[at] != 'w') continue;
    for (const auto& [spellings, color] : colors) {
      const std::size_t length = leading_phrase(all.substr(at), spellings);
      if (length == 0) continue;
      if (!first_named) first_named = color;
      const std::string_view words = all.substr(at + length);
      if (leading_phrase(words, turn_words) == 0 && !all.substr(0, at).ends_with("ход ")) continue;
      const Goal next = goal_of(color, words);
      if (!std::exchange(found, true)) goal = next;
      keep_if_equal(goal.player, next.player);
      keep_if_equal(goal.aim, next.aim);
      keep_if_equal(goal.defender, next.defender);
    }
  }
  const std::string_view head = first_sentence(all);
  if (head.empty() || all.substr(head.size()).starts_with('?')) return goal;
  goal.status = first_meaning(head, statuses);
  if (!found && (goal.status == StatusClaim::alive || goal.status == StatusClaim::dead)) {
    goal.defender = first_named;
  }
  return goal;
}

}  // namespace tsumego
