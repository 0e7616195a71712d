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
using Spellings = std::array<std::string_view, 27>;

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
constexpr std::array<std::string_view, 26> turn_words{
    " to play",   " to move",   " to live",    " to kill",     " to capture",  " to make",
    " to get",    " to win",    " to connect", " plays first", " moves first", " first",
    "'s turn",    "'s move",    "先",          "番",           "棋先",         "方先",
    "선",         "차례",       " 차례",       "е начинают",   "е ходят",      " to cut",
    " to escape", " is to play"};

/// The earlier meaning outranks the later in one sentence: "lives in seki", "kills by ko".
constexpr std::array<Phrase<Aim>, 13> aims{{
    {{"seki", "雙活", "双活", "共活", "セキ", "빅", "сэки", "секи"}, Aim::seki},
    {{"ko", "劫", "コウ", "패", "ко"}, Aim::ko},
    {{"capturing race", "semeai", "對殺", "对杀", "攻め合", "攻合", "勝", "胜", "수상전", "семэай"},
     Aim::win_race},
    {{"kill", "kills", "killing", "死", "殺", "杀", "사", "убить", "убивают", "убейте"}, Aim::kill},
    {{"live", "lives", "life", "alive", "活", "生", "활", "삶", "жить", "выжить", "живут",
      "выживают"},
     Aim::live},
    {{"opening",      "fuseki",  "joseki", "endgame", "yose", "territory", "weak spot",
      "biggest move", "border",  "官子",   "收官",    "布局", "佈局",      "定式",
      "ヨセ",         "布石",    "定石",   "끝내기",  "포석", "정석",      "фусэки",
      "фусеки",       "дзёсэки", "ёсэ",    "дебют"},
     Aim::opening_or_endgame},
    {{"double atari", "double-atari", "双打", "雙打", "双叫吃", "両アタリ", "両当", "양단수",
      "двойное атари"},
     Aim::capture_any},
    {{"escape", "escapes", "rescue", "save", "逃", "脱出", "탈출", "убежать", "убегают", "убегите",
      "спасти", "спасите"},
     Aim::escape},
    {{"capture",     "captures",  "capturing", "catch", "chase",   "ladder",
      "net",         "snapback",  "吃",        "征",    "枷",      "取",
      "シチョウ",    "ゲタ",      "잡",        "축",    "장문",    "захватить",
      "захватывают", "захватите", "поймать",   "ловят", "поймайте"},
     Aim::capture},
    {{"cut", "cuts", "separate", "disconnect", "断", "斷", "切", "끊", "절단", "разрезать",
      "разрезают", "разрежьте", "отрезать"},
     Aim::cut},
    {{"connect", "connects", "link", "渡", "連絡", "联络", "连接", "連接", "ワタリ", "연결",
      "соединить", "соединиться", "соединяются", "соедините"},
     Aim::connect},
    {{"eye", "eyes", "眼"}, Aim::eyes},
}};

/// A sentence that starts so sets a task.
constexpr std::array<std::string_view, 20> commands{
    "choose ", "play ",    "find ",   "make ",  "defend ",  "close ",   "stretch ",
    "extend ", "capture ", "catch ",  "chase ", "kill ",    "connect ", "cut ",
    "escape ", "save ",    "rescue ", "win ",   "prevent ", "separate "};
/// With these, it asks for a move of good shape or size.
constexpr Spellings judgements{"choose", "best",      "biggest", "good",   "shape", "stretch",
                               "extend", "extension", "base",    "defend", "head",  "corner"};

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
  text = text.substr(0, std::ranges::find_if(text, ends) - text.begin());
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
  for (const std::string_view no_aim :
       {"without ko", "without a ko", "no ko", "not seki", "double ko", "an opening", "cross-cut",
        "crosscut", "life and death", "死活", "사활", "실패"}) {
    if (const std::size_t at = text.find(no_aim); at != std::string::npos) {
      text.erase(at, no_aim.size());
    }
  }
}

std::optional<Aim> aim_of(std::string task) {
  erase_false_aims(task);
  const std::optional<Aim> aim = first_meaning(task, aims);
  const auto has = [&](const Spellings& spellings) { return has_phrase(task, spellings); };
  // It is a group that lives or dies, and stones that are caught or get away.
  const bool is_group =
      task.find("group") < std::min(task.find("stone"), task.find("chain")) || has({"eye", "eyes"});
  if (is_group && aim == Aim::capture) return Aim::kill;
  if (is_group && aim == Aim::escape && !has({"escape"})) return Aim::live;
  const bool denies = has({"prevent", "against", "stop"});
  if (denies && aim == Aim::cut) return Aim::connect;
  if (denies && aim == Aim::connect) return Aim::cut;
  if (denies && aim == Aim::escape) return Aim::capture;
  return aim;
}

/// What the last sentence of a lesson asks for that asks for anything. Unless the text `follows`
/// the word of who plays, only a command counts.
std::optional<Aim> last_command(std::string_view text, bool follows) {
  std::optional<Aim> last;
  while (!text.empty()) {
    std::string_view sentence = first_sentence(text);
    text.remove_prefix(sentence.size());
    if (!text.empty()) take_character(text);
    sentence = trimmed(sentence);
    const bool is_command = leading_phrase(sentence, commands) > 0;
    // Others may tell a story, or what the opponent wants.
    const bool is_first = std::exchange(follows, sentence.empty() && follows) && !sentence.empty();
    if (!is_command && !is_first) continue;
    std::optional<Aim> aim = aim_of(std::string(sentence));
    if (!aim && is_command && has_phrase(sentence, judgements)) aim = Aim::best_move;
    if (aim) last = aim;
  }
  return last;
}

/// Of the words after a colour. "Black's move 1" is one that he has played.
bool gives_turn(std::string_view words) {
  const std::size_t length = leading_phrase(words, turn_words);
  const std::string_view rest = words.substr(length);
  const bool is_numbered = rest.size() > 1 && rest[0] == ' ' && is_digit(rest[1]);
  return length > 0 && !(words.starts_with("'s move") && is_numbered);
}

/// The goal in the words that follow "Black" or "White", which moves first.
StatedGoal goal_of(Color player, std::string_view words) {
  std::string task(first_sentence(words));
  const std::string_view rest = words.substr(task.size());
  if (!task.empty() && !is_ascii(task.front()) && !is_word_byte(task.front())) {
    task = formula(task);
  }
  StatedGoal goal;
  goal.player = player;
  goal.aim = aim_of(task);
  if (!goal.aim) goal.aim = last_command(rest, true);
  goal.defender = defender_for(goal.aim, player);
  return goal;
}

template <typename T>
void keep_if_equal(std::optional<T>& kept, const std::optional<T>& other) {
  if (kept != other) kept.reset();
}

}  // namespace

void StatedGoal::fill_from(const StatedGoal& other) {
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

std::optional<Color> defender_for(std::optional<Aim> aim, Color player) {
  if (aim == Aim::live || aim == Aim::escape || aim == Aim::connect) return player;
  const bool attacks =
      aim == Aim::kill || aim == Aim::cut || aim == Aim::capture || aim == Aim::capture_any;
  return attacks ? std::optional(opponent(player)) : std::nullopt;
}

bool speaks_of_ko(std::string_view text) {
  std::string lower = lowered(text);
  erase_false_aims(lower);
  return has_phrase(lower, std::ranges::find(aims, Aim::ko, &Phrase<Aim>::meaning)->spellings);
}

StatedGoal parse_goal(std::string_view text) {
  text = text.substr(0, longest_text);
  if (!may_hold_phrase(text)) return {};
  const std::string lower = with_plain_blanks(lowered(text));
  const std::string_view all = lower;
  StatedGoal goal;
  bool found = false;
  std::optional<Color> first_named;
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (is_ascii(all[at]) && all[at] != 'b' && all[at] != 'w') continue;
    for (const auto& [spellings, color] : colors) {
      const std::size_t length = leading_phrase(all.substr(at), spellings);
      if (length == 0) continue;
      if (!first_named) first_named = color;
      const std::string_view words = all.substr(at + length);
      if (!gives_turn(words) && !all.substr(0, at).ends_with("ход ")) continue;
      const StatedGoal next = goal_of(color, words);
      if (!std::exchange(found, true)) goal = next;
      keep_if_equal(goal.player, next.player);
      keep_if_equal(goal.aim, next.aim);
      keep_if_equal(goal.defender, next.defender);
    }
  }
  if (!found) goal.aim = last_command(all, false);
  const std::string_view head = first_sentence(all);
  if (head.empty() || all.substr(head.size()).starts_with('?')) return goal;
  goal.status = first_meaning(head, statuses);
  if (!found && (goal.status == StatusClaim::alive || goal.status == StatusClaim::dead)) {
    goal.defender = first_named;
  }
  return goal;
}

}  // namespace tsumego
