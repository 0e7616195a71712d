#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "problems/foreign/foreign.h"
#include "problems/labels.h"
#include "problems/limits.h"
#include "problems/point_names.h"
#include "problems/read_error.h"
#include "problems/sgf_writer.h"
#include "problems/text.h"

namespace tsumego {
namespace {

using nlohmann::json;

/// Null if it is missing. Nothing is copied, as a copy recurses.
const json& member(const json& object, const char* name) {
  static const json none;
  const auto found = object.find(name);
  return found == object.end() ? none : *found;
}

std::string text_of(const json& value) {
  if (value.is_number()) return fmt::format("{}", value.get<double>());
  return value.is_null() ? "" : value.get<std::string>();
}

void add_text(SgfNode& node, std::string_view id, const json& value) {
  if (const std::string text = text_of(value); !text.empty()) node.add(id, text);
}

SgfTree new_tree() {
  SgfTree tree;
  SgfNode& root = tree[tree.add_node()];
  root.add("FF", "4");
  root.add("GM", "1");
  declare_labels(tree, Labels::flags);
  return tree;
}

Move move_at(const json& place) {
  const auto x = place.at("x").get<double>();
  const auto y = place.at("y").get<double>();
  if (x < 0 || y < 0) return Move::pass();
  if (x >= max_board_size || y >= max_board_size)
    throw ReadError(fmt::format("the point {}, {} is off the board", x, y));
  return Point{static_cast<int>(x), static_cast<int>(y)};
}

void add_ogs_remarks(SgfNode& node, const json& step) {
  constexpr std::array<std::pair<const char*, const char*>, 3> shapes{
      {{"triangle", "TR"}, {"square", "SQ"}, {"circle", "CR"}}};
  add_text(node, "C", member(step, "text"));
  for (const json& place : member(step, "marks")) {
    const Move at = move_at(place);
    if (at.is_pass()) continue;
    const json& marks = member(place, "marks");
    for (const auto& [name, id] : shapes) {
      if (member(marks, name) == true) node.add(id, sgf_name(at.point()));
    }
    // A cross is only drawn, while MA would name the stones at stake.
    const std::string label =
        text_of(member(marks, "letter")) + (member(marks, "cross") == true ? "×" : "");
    if (!label.empty()) node.add("LB", sgf_name(at.point()) + ':' + label);
  }
  if (member(step, "correct_answer") == true) {
    add_mark(node, Labels::flags, Claim::right);
  } else if (member(step, "wrong_answer") == true) {
    add_mark(node, Labels::flags, Claim::wrong);
  }
}

void add_ogs_lines(SgfTree& tree, const json& start, Color first) {
  struct OgsStep {
    const json* step;
    NodeId parent;
    Color color;
  };
  for (std::vector<OgsStep> open{{&start, no_node, opponent(first)}}; !open.empty();) {
    const auto [step, parent, color] = open.back();
    open.pop_back();
    if (tree.nodes.size() > limits::nodes)
      throw ReadError("the puzzle has more moves than the limit");
    const NodeId id = parent == no_node ? 0 : add_move(tree, parent, color, move_at(*step));
    add_ogs_remarks(tree[id], *step);
    const json& branches = member(*step, "branches");
    for (auto next = branches.rbegin(); next != branches.rend(); ++next)
      open.push_back({&*next, id, opponent(color)});
    if (const json& trunk = member(*step, "trunk_next"); trunk.is_object())
      open.push_back({&trunk, id, opponent(color)});
  }
}

SgfTree ogs_tree(const json& puzzle, const json& outer) {
  SgfTree tree = new_tree();
  SgfNode& root = tree[0];
  const std::string width = text_of(member(puzzle, "width"));
  const std::string height = text_of(member(puzzle, "height"));
  if (width.empty() != height.empty())
    throw ReadError("the puzzle needs both a width and a height");
  if (!width.empty()) root.add("SZ", height == width ? width : width + ':' + height);
  add_text(root, "GN", member(puzzle.contains("name") ? puzzle : outer, "name"));
  const std::string player = text_of(member(puzzle, "initial_player"));
  if (!player.empty() && !parse_color(player))
    throw ReadError(fmt::format("the initial_player '{}' is not black or white", excerpt(player)));
  const Color first = parse_color(player).value_or(Color::black);
  root.add("PL", color_letter(first));
  for (const auto& [side, id] : {std::pair{"black", "AB"}, {"white", "AW"}}) {
    const std::string stones = text_of(member(puzzle.at("initial_state"), side));
    for (std::size_t at = 0; at < stones.size(); at += 2) {
      const std::string point = stones.substr(at, 2);
      if (!is_utf8(point)) throw ReadError(fmt::format("'{}' are no points", excerpt(stones)));
      root.add(id, point);
    }
  }
  add_text(root, "C", member(puzzle, "puzzle_description"));
  if (puzzle.contains("move_tree")) add_ogs_lines(tree, member(puzzle, "move_tree"), first);
  return tree;
}

/// Each entry of SOL is a first move: its colour, its point, a comment, and a warning if it is only
/// guessed. Without a point it says that no answer is known.
SgfTree listed_tree(const json& problem) {
  SgfTree tree = new_tree();
  for (const char* id : {"SZ", "C", "AB", "AW"}) {
    for (const json& value : member(problem, id)) add_text(tree[0], id, value);
  }
  for (const json& solution : member(problem, "SOL")) {
    const std::optional<Color> color = parse_color(text_of(solution.at(0)));
    if (!color) throw ReadError("an entry of SOL names no player");
    const std::string point = text_of(solution.at(1));
    SgfNode& node = tree[point.empty() ? 0 : tree.add_node(0)];
    if (!point.empty()) node.add(color_letter(*color), point);
    if (point.empty()) node.set("PL", color_letter(*color));
    for (std::size_t field = 2; field < solution.size(); ++field)
      add_text(node, "C", solution[field]);
    const bool is_guessed = solution.size() > 3 && !text_of(solution[3]).empty();
    if (!point.empty() && !is_guessed) add_mark(node, Labels::flags, Claim::right);
  }
  return tree;
}

ParsedTree refused(std::size_t offset, std::string message) {
  return {new_tree(), {{0, offset, std::move(message)}}};
}

void add_puzzle(std::vector<ParsedTree>& trees, const json& item) {
  const json& puzzle = item.contains("puzzle") ? member(item, "puzzle") : item;
  try {
    if (puzzle.contains("initial_state")) {
      trees.push_back({ogs_tree(puzzle, item), {}});
    } else if (item.contains("AB") || item.contains("AW")) {
      trees.push_back({listed_tree(item), {}});
    } else if (!trees.empty()) {
      trees.push_back(refused(0, "this entry of the list is no puzzle"));
    }
  } catch (const ReadError& error) {
    trees.push_back(refused(0, error.what()));
  } catch (const json::exception& error) {
    std::string_view cause = error.what();
    take_until(cause, " ");
    trees.push_back(refused(0, fmt::format("the puzzle has a wrong field: {}", cause)));
  }
}

}  // namespace

std::vector<ParsedTree> read_puzzle_json(std::string_view text) {
  // A post puts its fence or a remark round it.
  std::string_view body = trimmed(text);
  while (body.starts_with("```") || body.starts_with("//") || body.starts_with('#')) {
    take_line(body);
    body = trimmed(body);
  }
  if (body.ends_with("```")) body.remove_suffix(3);
  if (!body.starts_with('{') && !body.starts_with('[')) return {};
  if (!contains(text, "\"initial_state\"") && !contains(text, "\"AB\"") &&
      !contains(text, "\"AW\""))
    return {};
  std::vector<ParsedTree> trees;
  try {
    const json all = json::parse(body, nullptr, true, true);
    const json& list = all.contains("results") ? member(all, "results") : all;
    if (!list.is_array()) add_puzzle(trees, list);
    for (std::size_t i = 0; list.is_array() && i < list.size(); ++i) add_puzzle(trees, list[i]);
  } catch (const json::parse_error& error) {
    const std::size_t at = std::min(error.byte - 1, body.size());
    trees.push_back(refused(body.data() - text.data() + at,
                            at == body.size()
                                ? "the JSON is cut short"
                                : "this is not JSON. Look for a stray comma, or missing quotes"));
  } catch (const json::out_of_range&) {
    trees.push_back(refused(0, "the JSON has a number that is too large"));
  }
  return trees;
}

}  // namespace tsumego
