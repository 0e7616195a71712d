#include "problems/labels.h"

#include <algorithm>
#include <initializer_list>
#include <string>

#include "problems/text.h"

namespace tsumego {
namespace {

using Words = std::initializer_list<std::string_view>;
using Mark = std::optional<Claim>;

constexpr std::string_view declaration = "TSUMEGOLABELS";

bool starts_with_any(std::string_view text, Words words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return text.starts_with(word); });
}

bool ends_with_any(std::string_view text, Words words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return text.ends_with(word); });
}

/// Finds RIGHT in "Well done.RIGHT" and "OKRIGHT", but not in "COPYRIGHT" or "NOT RIGHT".
bool has_keyword(std::string_view text, std::string_view keyword) {
  for (std::size_t at = text.find(keyword); at != std::string_view::npos;
       at = text.find(keyword, at + 1)) {
    const std::string_view before = text.substr(0, at);
    if (ends_with_any(before, {"NOT ", "ALMOST ", "UPPER ", "LOWER "})) continue;
    const std::string_view glued =
        before.substr(before.find_last_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + 1);
    if (!contains(" COPY AL UP OUT DOWN FORTH BIRTH B F W IN UN ", ' ' + std::string(glued) + ' '))
      return true;
  }
  return false;
}

Mark keyword_mark(std::string_view text, std::string_view right) {
  const std::string word = lowered(trimmed(text));
  if (has_keyword(text, right) || (right == "RIGHT" && word == "right")) return Claim::right;
  if (has_keyword(text, "WRONG") || has_keyword(text, "INCORRECT") || word == "wrong") {
    return Claim::wrong;
  }
  return std::nullopt;
}

Mark english_mark(std::string_view text) {
  const std::string lower = with_plain_blanks(lowered(text));
  for (std::string_view rest = lower; !rest.empty();) {
    std::string_view sentence = trimmed(take_until(rest, ".!\n"));
    for (const std::string_view lead : {"this is ", "that is ", "that's ", "it's ", "also "}) {
      if (sentence.starts_with(lead)) sentence.remove_prefix(lead.size());
    }
    if (starts_with_any(sentence, {"correct is ", "correct was ", "correct would ", "correctly"})) {
      continue;
    }
    if (sentence.starts_with("correct")) return Claim::right;
    if (starts_with_any(sentence, {"incorrect", "wrong", "almost correct", "not correct"})) {
      return Claim::wrong;
    }
  }
  return std::nullopt;
}

Mark easygo_mark(std::string_view text) {
  const std::string lower = lowered(text);
  bool is_denied = false;
  for (std::string_view rest = lower; !rest.empty();) {
    const std::string_view word = take_until(rest, " \n\t.,:;!()");
    if (word == "right" || word == "correct") return is_denied ? Mark() : Claim::right;
    is_denied = word == "not" || word == "almost" || word == "the" || word.ends_with("n't");
  }
  return std::nullopt;
}

bool has_triangle_on_move(const SgfNode& node) {
  const SgfProperty* move = node.move();
  return move != nullptr && !move->value().empty() &&
         std::ranges::any_of(node.properties, [&](const SgfProperty& property) {
           return property.is("TR") && std::ranges::count(property.values(), move->value()) > 0;
         });
}

void remove_triangle_from_move(SgfNode& node) {
  const std::string own(node.move()->value());
  const std::string points = node.text("TR");
  node.erase("TR");
  for (std::string_view rest = points; !rest.empty();) {
    if (const std::string_view point = take_line(rest); point != own) node.add("TR", point);
  }
}

/// A label heads its text or stands alone at its end. Elsewhere the word refers to another line,
/// as in 比正解損 ("worse than the solution").
Mark asian_mark(std::string_view text, Words right, Words wrong, Words side) {
  const auto at_head = [&](std::string_view part) -> Mark {
    for (const std::string_view lead : {"【", "[", "(", "（", "黑", "黒", "白", "这是", "這是"}) {
      if (part.starts_with(lead)) part.remove_prefix(lead.size());
    }
    const bool is_right = starts_with_any(part, right);
    if (starts_with_any(part, wrong)) return Claim::wrong;
    if (!is_right && !starts_with_any(part, side)) return std::nullopt;
    // 正解图的变化 is a side line of the solution.
    const std::string_view label = part.substr(0, std::string_view("正解图之变化").size());
    const auto in_label = [&](std::string_view word) { return contains(label, word); };
    return is_right && std::ranges::none_of(side, in_label) ? Claim::right : Claim::none;
  };
  text = trimmed(text);
  if (const Mark mark = at_head(text)) return mark;
  std::size_t last = 0;
  for (const std::string_view stop : {"\n", " ", "。", "，", "、"}) {
    if (text.ends_with(stop)) text.remove_suffix(stop.size());
    const std::size_t at = text.rfind(stop);
    if (at != std::string_view::npos) last = std::max(last, at + stop.size());
  }
  const bool alone = text.size() - last <= std::string_view("不正解1").size();
  return alone ? at_head(text.substr(last)) : std::nullopt;
}

Mark text_mark(std::string_view text, Labels labels) {
  switch (labels) {
    case Labels::ogs:
      return keyword_mark(text, "CORRECT");
    case Labels::right:
      return keyword_mark(text, "RIGHT");
    case Labels::correct:
      return english_mark(text);
    case Labels::easygo:
      return easygo_mark(text);
    case Labels::plus:
      return trimmed(text).starts_with('+') ? Mark(Claim::right) : std::nullopt;
    case Labels::chinese:
      return asian_mark(text, {"正解"}, {"失败", "失敗", "不正解"},
                        {"变化", "變化", "変化", "参考", "參考"});
    case Labels::korean:
      return asian_mark(text, {"정답", "정해"}, {"오답", "실패"}, {"변화", "참고"});
    case Labels::main_line:
      return asian_mark(text, {}, {}, {"变化", "變化", "変化", "参考", "參考", "변화", "참고"});
    default:
      return std::nullopt;
  }
}

/// Erases the first of the words that stands in `searched`, which is as long as the text.
bool erase_word(std::string& text, std::string_view searched, Words words) {
  for (const std::string_view word : words) {
    const std::size_t at = searched.find(word);
    if (at == std::string_view::npos) continue;
    const bool stop = searched.substr(at + word.size()).find_first_of(".,!") == 0;
    text.erase(at, word.size() + (stop ? 1 : 0));
    return true;
  }
  return false;
}

bool erase_label(std::string& text, Labels labels) {
  if (labels == Labels::plus) return erase_word(text, text, {"+"});
  if (labels == Labels::chinese) return erase_word(text, text, {"不正解", "正解", "失败", "失敗"});
  if (labels == Labels::korean) return erase_word(text, text, {"정답", "정해", "오답", "실패"});
  std::string small = text;
  std::ranges::transform(small, small.begin(), to_lower);
  return erase_word(text, text, {"INCORRECT", "CORRECT", "RIGHT", "WRONG"}) ||
         erase_word(text, small,
                    {"also correct", "almost correct", "not correct", "incorrect", "correct",
                     "wrong", "right"});
}

NodeId subtree_end(const SgfTree& tree, NodeId id) {
  while (!tree[id].children.empty()) id = tree[id].children.back();
  return id + 1;
}

}  // namespace

std::optional<Labels> parse_labels(std::string_view name) {
  const auto* found = std::ranges::find(labels_names, name);
  if (found == labels_names.end()) return std::nullopt;
  return static_cast<Labels>(found - labels_names.begin());
}

std::optional<Labels> declared_labels(const SgfTree& tree) {
  return parse_labels(tree[0].text(declaration));
}

void declare_labels(SgfTree& tree, Labels labels) { tree[0].set(declaration, labels_name(labels)); }

Claim unmarked_claim(Labels labels) {
  if (labels == Labels::wv) return Claim::right;
  const bool marks_only_right = labels == Labels::ogs || labels == Labels::right ||
                                labels == Labels::correct || labels == Labels::plus ||
                                labels == Labels::easygo;
  return marks_only_right ? Claim::wrong : Claim::none;
}

std::optional<Claim> read_mark(const SgfNode& node, Labels labels, Color solver) {
  if (labels == Labels::wv)
    return node.has("WV") || has_triangle_on_move(node) ? Mark(Claim::wrong) : std::nullopt;
  if (labels == Labels::flags)
    return node.has("TE") ? Mark(Claim::right) : node.has("BM") ? Mark(Claim::wrong) : std::nullopt;
  if (labels == Labels::easygo && !node.children.empty()) return std::nullopt;
  if (labels == Labels::right && node.has("CH")) return Claim::right;
  if (labels == Labels::te) {
    // TE and BM judge the move, so on the opponent's moves they say nothing of the solver's.
    const bool black = solver == Color::black;
    const bool own_move = node.has(black ? "B" : "W");
    if (own_move && node.has("BM")) return Claim::wrong;
    if ((own_move && node.has("TE")) || node.has(black ? "GB" : "GW")) return Claim::right;
    return std::nullopt;
  }
  for (const std::string_view id : {"N", "C"}) {
    if (!node.has(id)) continue;
    if (const Mark mark = text_mark(node.text(id), labels)) return mark;
  }
  return std::nullopt;
}

void add_mark(SgfNode& node, Labels labels, Claim claim) {
  if (claim == Claim::none) return;
  const bool right = claim == Claim::right;
  if (labels == Labels::wv && !right) node.set("WV", "");
  if (labels == Labels::te || labels == Labels::flags) node.set(right ? "TE" : "BM", "1");
  constexpr std::array<std::array<std::string_view, 2>, labels_names.size()> words{
      {{"CORRECT", "WRONG"},
       {"RIGHT", "WRONG"},
       {"Correct.", "Incorrect."},
       {"+", ""},
       {"正解", "失败"},
       {"정답", "오답"},
       {},
       {},
       {"correct", ""}}};
  std::string comment(words[static_cast<int>(labels)][right ? 0 : 1]);
  if (comment.empty()) return;
  if (node.has("C")) comment += '\n' + node.text("C");
  node.set("C", comment);
}

void remove_mark(SgfNode& node, Labels labels, Color solver) {
  if (labels == Labels::wv) node.erase("WV");
  if (labels == Labels::wv && has_triangle_on_move(node)) remove_triangle_from_move(node);
  if (labels == Labels::right) node.erase("CH");
  if (labels == Labels::te) node.erase(solver == Color::black ? "GB" : "GW");
  if (labels == Labels::te || labels == Labels::flags) {
    for (const char* id : {"TE", "BM"}) node.erase(id);
  }
  for (const std::string_view id : {"N", "C"}) {
    std::string text = node.text(id);
    const std::size_t size = text.size();
    while (text_mark(text, labels).value_or(Claim::none) != Claim::none) {
      if (!erase_label(text, labels)) break;
    }
    if (text.size() == size) continue;
    if (trimmed(text).empty()) {
      node.erase(id);
    } else {
      node.set(id, trimmed(text));
    }
  }
}

std::vector<Claim> read_claims(const SgfTree& tree, NodeId start, Labels labels, Color solver) {
  const NodeId end = subtree_end(tree, start);
  std::vector<Claim> claims(end - start, unmarked_claim(labels));
  std::vector<bool> marked(claims.size());
  if (labels == Labels::main_line) claims[0] = Claim::right;
  NodeId main_end = start;
  while (!tree[main_end].children.empty()) main_end = tree[main_end].children.front();
  // These label a line at its first move. The others label its end, and what follows is extra.
  const bool right_runs_on =
      labels == Labels::chinese || labels == Labels::korean || labels == Labels::main_line;

  for (NodeId id = start; id < end; ++id) {
    const SgfNode& node = tree[id];
    Claim& claim = claims[id - start];
    if (id != start) {
      claim = claims[node.parent - start];
      const bool runs_on = labels == Labels::wv || (right_runs_on && id == node.parent + 1);
      if (claim == Claim::right && !runs_on) claim = Claim::none;
    } else if (node.move() == nullptr) {
      continue;
    }
    if (const Mark mark = read_mark(node, labels, solver)) {
      claim = *mark;
      marked[id - start] = *mark != Claim::none;
    }
    if (labels == Labels::easygo && id == main_end) claim = Claim::right;
  }

  for (NodeId id = end - 1; id >= start; --id) {
    const auto& children = tree[id].children;
    if (children.empty()) continue;
    const auto count = [&](Claim claim) {
      return std::ranges::count(children, claim, [&](NodeId next) { return claims[next - start]; });
    };
    Claim& claim = claims[id - start];
    if (marked[id - start]) continue;
    if (count(Claim::right) > 0) {
      claim = Claim::right;
    } else if (count(Claim::wrong) == std::ssize(children)) {
      claim = Claim::wrong;
    } else if (claim == Claim::right) {
      claim = Claim::none;
    }
  }
  return claims;
}

}  // namespace tsumego
