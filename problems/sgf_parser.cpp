#include "problems/sgf_parser.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "problems/limits.h"
#include "problems/read_error.h"
#include "problems/text.h"

namespace tsumego {
namespace {

inline std::size_t skip_while(std::string_view text, std::size_t at, bool (*test)(char)) {
  while (at < text.size() && test(text[at])) ++at;
  return at;
}

bool is_punctuation(char c) { return c == '(' || c == ')' || c == ';'; }

/// The short form of a name. FF[3] and before let small letters pad it, as in AddBlack.
std::string property_id(std::string_view name) {
  if (name.size() <= 2 && std::ranges::all_of(name, is_upper)) return std::string(name);
  std::string id;
  std::ranges::copy_if(name, std::back_inserter(id), is_upper);
  if (id.empty()) std::ranges::transform(name, std::back_inserter(id), to_upper);
  if (id.size() <= 2) return id;
  // StoneBase writes an AE with no value straight before the comment.
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> long_names{
      {{"AEC", "C"},
       {"ADDBLACK", "AB"},
       {"ADDWHITE", "AW"},
       {"ADDEMPTY", "AE"},
       {"SIZE", "SZ"},
       {"PLAYER", "PL"},
       {"BLACK", "B"},
       {"WHITE", "W"},
       {"COMMENT", "C"},
       {"GAME", "GM"}}};
  for (const auto& [name_in_full, short_name] : long_names) {
    if (id == name_in_full) return std::string(short_name);
  }
  return id;
}

/// The id of the property that starts here, with its bracket; empty if none does.
std::string property_at(std::string_view text, std::size_t at) {
  at = skip_while(text, at, is_space);
  const std::size_t end = skip_while(text, at, is_letter);
  if (!text.substr(skip_while(text, end, is_space)).starts_with('[')) return {};
  return property_id(text.substr(at, end - at));
}

bool is_move(const SgfProperty& property) { return property.is("B") || property.is("W"); }

bool is_root_property(std::string_view id) {
  constexpr std::array<std::string_view, 11> ids{"GM", "FF", "SZ", "CA", "AP", "GN",
                                                 "PL", "AB", "AW", "EV", "C"};
  return std::ranges::find(ids, id) != ids.end();
}

/// Where the name that starts here ends. Mail may wrap a line inside one, as in "A\nW[aa]".
std::size_t name_end(std::string_view text, std::size_t start) {
  const std::size_t end = skip_while(text, start, is_letter);
  const std::size_t next = skip_while(text, end, [](char c) { return c == '\n' || c == '\r'; });
  if (end != start + 1 || next == end || next + 1 >= text.size() || text[next + 1] != '[') {
    return end;
  }
  const std::string id{text[start], text[next]};
  return is_root_property(id) || id == "AE" || id == "MA" ? next + 1 : end;
}

/// Whether SGF goes on here, rather than prose.
bool continues_node(std::string_view text, std::size_t at) {
  const std::size_t start = skip_while(text, at, is_space);
  if (text.substr(start).starts_with('[') || !property_at(text, start).empty()) return true;
  // One name without a value may come first.
  const std::size_t end = skip_while(text, skip_while(text, start, is_upper), is_space);
  return end == text.size() || is_punctuation(text[end]) || !property_at(text, end).empty();
}

/// Whether a variation that starts with a move comes next.
bool starts_line(std::string_view text, std::size_t at) {
  at = skip_while(text, at, is_space);
  if (!text.substr(at).starts_with("(;")) return false;
  const std::string id = property_at(text, at + 2);
  return id == "B" || id == "W";
}

/// Where a value that lacks its `]` has run into the start of another problem, or npos.
std::size_t swallowed_tree(std::string_view value) {
  const std::size_t bracket = value.rfind('[');
  if (bracket == std::string_view::npos || value.find(']', bracket) != std::string_view::npos)
    return std::string_view::npos;
  const std::size_t open = value.rfind('(', bracket);
  if (open == std::string_view::npos) return std::string_view::npos;
  const std::size_t semicolon = skip_while(value, open + 1, is_space);
  const bool root = value[semicolon] == ';' && is_root_property(property_at(value, semicolon + 1));
  return root ? open : std::string_view::npos;
}

}  // namespace

std::size_t find_game_tree(std::string_view text, std::size_t from) {
  for (std::size_t open = text.find('(', from); open != std::string_view::npos;
       open = text.find('(', open + 1)) {
    const std::size_t first = skip_while(text, open + 1, is_space);
    if (text.substr(first).starts_with(';') ? continues_node(text, first + 1)
                                            : is_root_property(property_at(text, first))) {
      return open;
    }
  }
  return std::string_view::npos;
}

std::optional<ParsedTree> SgfParser::next() {
  const std::size_t start = find_game_tree(text_, at_);
  if (start == std::string_view::npos) {
    at_ = text_.size();
    return std::nullopt;
  }
  do {
    at_ = start;
    parsed_ = {};
    parsed_.tree.nodes.reserve(usual_size_);
    levels_.clear();
    current_ = no_node;
    property_count_ = 0;
    met_inner_setup_ = false;
  } while (!parse_tree());
  usual_size_ = std::min<std::size_t>(parsed_.tree.nodes.size(), 256);
  return std::move(parsed_);
}

bool SgfParser::parse_tree() {
  open_variation();
  // Every turn starts at a parenthesis, a semicolon, or what follows a closed variation.
  for (; at_ < text_.size(); skip_blanks()) {
    if (text_[at_] == '(') {
      if (!open_variation()) return true;
    } else if (text_[at_] == ')') {
      // The lines that follow belong to this problem, and are no game of their own.
      if (levels_.size() == 1 && levels_.back().stones && starts_line(text_, at_ + 1)) {
        flaw(at_++, "this ')' closes the problem before its end");
        continue;
      }
      current_ = levels_.back().parent;
      levels_.pop_back();
      ++at_;
      if (levels_.empty()) break;
    } else {
      parse_node();
    }
  }
  if (levels_.empty()) {
    const std::size_t next = skip_while(text_, at_, is_space);
    const std::string id = property_at(text_, next + (text_.substr(next).starts_with(';') ? 1 : 0));
    if (id == "B" || id == "W" || is_root_property(id)) {
      flaw(at_ - 1, "this ')' closes the problem before its end");
    }
    return true;
  }
  if (met_inner_setup_ && !wary_) {
    wary_ = true;
    return false;
  }
  flaw(text_.size(), "the file ends before the closing ')'. Is it cut short?");
  return true;
}

/// Returns false if the parenthesis turns out to start the next game tree.
bool SgfParser::open_variation() {
  const std::size_t open = at_++;
  const Level level{current_, !levels_.empty() && levels_.back().stones};
  levels_.push_back(level);
  check_limit(levels_.size(), limits::nesting, "levels of nested variations");
  skip_blanks();
  if (current_ != no_node && (at_ == text_.size() || text_[at_] == '(' || text_[at_] == ')')) {
    return true;
  }
  parse_node();
  SgfNode& node = parsed_.tree[current_];
  node.offset = open;
  if (!level.stones) return true;

  const bool is_root = node.has("GM") || node.has("FF");
  const bool sets_up = node.has("SZ") || (node.has("AB") && node.has("AW"));
  met_inner_setup_ = met_inner_setup_ || sets_up;
  if (!is_root && !(wary_ && sets_up)) return true;

  // This is the next problem. Close the unfinished one, and read the node again outside it.
  if (!parsed_.flaws.empty() && parsed_.flaws.back().node == current_) parsed_.flaws.pop_back();
  parsed_.tree[level.parent].children.pop_back();
  parsed_.tree.nodes.pop_back();
  flaw(open, "a ')' is missing before the next problem starts");
  for (; !levels_.empty() && levels_.back().stones; levels_.pop_back()) {
    current_ = levels_.back().parent;
  }
  at_ = open;
  return !levels_.empty();
}

void SgfParser::parse_node() {
  check_limit(parsed_.tree.nodes.size() + 1, limits::nodes, "nodes");
  current_ = parsed_.tree.add_node(current_);
  SgfNode& node = parsed_.tree[current_];
  node.offset = at_;
  if (text_.substr(at_).starts_with(';')) ++at_;
  properties_.clear();
  std::optional<std::size_t> move;
  for (skip_blanks(); at_ < text_.size() && !is_punctuation(text_[at_]); skip_blanks()) {
    const std::size_t start = at_;
    const std::size_t known = properties_.size();
    if (!parse_plain_property()) parse_property();
    if (properties_.size() > known && is_move(properties_.back())) {
      // A second move has lost its semicolon.
      if (move && properties_[*move] != properties_.back()) {
        properties_.pop_back();
        at_ = start;
        break;
      }
      move = known;
    }
    if (!properties_.empty()) {
      check_limit(properties_.back().spelling().size(), limits::property_bytes,
                  "bytes in one property");
    }
    check_limit(property_count_ + properties_.size(), limits::properties, "properties");
  }
  node.properties.assign(std::move_iterator(properties_.begin()),
                         std::move_iterator(properties_.end()));
  property_count_ += properties_.size();
  if (node.adds_stones()) levels_.back().stones = true;
}

/// The quick way through a property in its usual form, such as AB[aa][bb] or SZ[19].
bool SgfParser::parse_plain_property() {
  const std::string_view rest = text_.substr(at_);
  const std::size_t open = rest.size() > 2 && is_upper(rest[1]) ? 2 : 1;
  if (!is_upper(rest[0]) || !rest.substr(open).starts_with('[')) return false;
  std::size_t end = open;
  while (is_point_value(rest, end)) end += 4;
  if (end == open) {
    const auto is_plain = [](char c) { return c != '[' && c != ']' && c != '\\'; };
    end = std::find_if_not(rest.begin() + open + 1, rest.end(), is_plain) - rest.begin();
    if (end == rest.size() || rest[end++] != ']') return false;
  }
  std::size_t next = end;
  while (next < rest.size() && is_space(rest[next])) ++next;
  if (next == rest.size() || !(is_upper(rest[next]) || is_punctuation(rest[next]))) return false;
  properties_.emplace_back(std::string(rest.substr(0, end)), open, at_);
  at_ += next;
  return true;
}

void SgfParser::parse_property() {
  const std::size_t start = at_;
  at_ = name_end(text_, at_);
  const std::string_view name = text_.substr(start, at_ - start);
  const std::string id = property_id(name);
  spelling_.clear();
  skip_blanks();
  while (at_ < text_.size() && text_[at_] == '[' && parse_value(id)) skip_blanks();

  if (name.empty() || (spelling_.empty() && name.size() > 2)) {
    if (parsed_.flaws.empty() || parsed_.flaws.back().node != current_) {
      std::string_view stray = text_.substr(start, 100);
      flaw(start, fmt::format("'{}' is not an SGF property", excerpt(take_line(stray))));
    }
    at_ = std::max(at_, start + 1);
    return;
  }
  properties_.emplace_back(id, spelling_.empty() ? "[]" : std::string_view(spelling_), start);
}

/// Returns false if the value is never closed.
bool SgfParser::parse_value(std::string_view id) {
  const std::size_t open = at_;
  std::size_t from = open;
  while (true) {
    const std::size_t close = value_end(text_, from + 1);
    if (close == std::string_view::npos) {
      flaw(open, fmt::format("the file ends inside {}[...]. Is it cut short?", excerpt(id)));
      at_ = text_.size();
      break;
    }
    const std::string_view part = text_.substr(from, close - from);
    const bool inner_bracket = part.size() > 3 && part.find('[', 1) != std::string_view::npos;
    if (const std::size_t tree = inner_bracket ? swallowed_tree(part) : std::string_view::npos;
        tree != std::string_view::npos) {
      flaw(open, fmt::format("{}[ has no closing ']'", excerpt(id)));
      at_ = from + tree;
      wary_ = true;
      break;
    }
    spelling_ += part;
    // Some editors leave the brackets of "Ann [3k]: hello" unescaped.
    const bool text_goes_on = inner_bracket && (id == "C" || id == "GC" || id == "GN") &&
                              !continues_node(text_, close + 1);
    if (!text_goes_on) {
      spelling_ += ']';
      at_ = close + 1;
      return true;
    }
    spelling_ += '\\';
    from = close;
  }
  spelling_.clear();
  return false;
}

void SgfParser::skip_blanks() {
  constexpr std::string_view no_break_space = "\u00A0";
  while (at_ < text_.size()) {
    // Mail quotes lines with '>', and web pages turn blanks into no-break spaces.
    if (is_space(text_[at_]) || text_[at_] == '>') {
      ++at_;
    } else if (!is_ascii(text_[at_]) && text_.substr(at_).starts_with(no_break_space)) {
      at_ += no_break_space.size();
    } else {
      return;
    }
  }
}

void SgfParser::flaw(std::size_t offset, std::string message) {
  const NodeId node = parsed_.tree.size() - 1;
  if (!parsed_.flaws.empty() && parsed_.flaws.back().node == node) return;
  parsed_.flaws.push_back({node, offset, std::move(message)});
}

void SgfParser::check_limit(std::size_t count, std::size_t limit, std::string_view what) {
  if (count > limit) refuse(limit, what);
}

void SgfParser::refuse(std::size_t limit, std::string_view what) {
  throw ReadError(fmt::format("a game tree has more than {} {}, which is the limit", limit, what),
                  std::exchange(at_, text_.size()));
}

}  // namespace tsumego
