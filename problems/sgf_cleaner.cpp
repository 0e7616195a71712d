#include "problems/sgf_cleaner.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "problems/labels.h"
#include "problems/point_names.h"
#include "problems/position.h"
#include "problems/read_error.h"
#include "problems/sgf_games.h"
#include "problems/sgf_writer.h"
#include "problems/text.h"

namespace tsumego {
namespace {

bool is_point_list(std::string_view id) { return is_one_of(id, " AB AW AE MA TR SQ CR SL "); }

std::string respelled_point(std::string_view value, const Board& board) {
  const std::optional<Point> point = parse_point(value, board);
  if (point && board.contains(*point)) return sgf_name(*point);
  return std::string(lowered(trimmed(value)) == "pass" ? "" : value);
}

/// Empty for a value that says nothing.
std::string respelled(std::string_view id, std::string_view value, const Board& board) {
  if (id == "PL") {
    const std::optional<Color> color = parse_color(value);
    return color ? fmt::format("[{}]", color_letter(*color)) : "";
  }
  if (trimmed(value).empty() && (is_point_list(id) || is_one_of(id, " LB SZ KM HA GM FF ST TM ")))
    return {};
  std::string text(value);
  if (id == "KM") std::ranges::replace(text, ',', '.');
  if (is_one_of(id, " KM HA GM ") && !text.ends_with("\\ ")) text = std::string(trimmed(text));
  if (is_point_list(id) || id == "B" || id == "W") {
    const std::size_t colon = value.find(':');
    text = respelled_point(value.substr(0, colon), board);
    const std::string last =
        colon == std::string_view::npos ? text : respelled_point(value.substr(colon + 1), board);
    if (last != text) text += ':' + last;
  }
  return '[' + text + ']';
}

/// One property for each id, and one value where FF[4] allows no more.
void join_properties(SgfNode& node, const Board& board) {
  std::vector<std::string_view> order;
  std::map<std::string_view, std::string> spellings;
  for (const SgfProperty& property : node.properties) {
    const std::string_view id = property.id();
    const bool is_text =
        is_one_of(id, " C GC N GN AN BR BT CP DT EV ON OT PB PC PW RO SO US WR WT ");
    const bool is_single = is_one_of(id,
                                     " B W PL AP CA FF GM ST SZ HA KM RE RU TM TE BM DO IT KO MN "
                                     "GB GW DM UC HO V BL WL OB OW FG PM ");
    std::string& spelling = spellings[id];
    const bool is_new = spelling.empty();
    if (!is_new && spelling == property.spelling()) continue;
    for (const std::string_view value : property.values()) {
      const std::string more = respelled(id, value, board);
      if (spelling.empty() || !(is_text || is_single)) {
        spelling += more;
      } else if (is_text) {
        spelling.back() = id == "C" || id == "GC" ? '\n' : ' ';
        spelling.append(more, 1);
      }
    }
    if (is_new && !spelling.empty()) order.push_back(id);
  }
  std::vector<SgfProperty> properties;
  properties.reserve(order.size());
  for (const std::string_view id : order) properties.emplace_back(id, spellings[id], 0);
  node.properties = std::move(properties);
}

/// A point stays with the first of the properties that has it, and stands there once.
void give_each_point_once(SgfNode& node, const Board& board,
                          std::initializer_list<std::string_view> ids) {
  PointSet taken;
  for (const std::string_view id : ids) {
    const SgfProperty* property = node.find(id);
    if (property == nullptr) continue;
    const PointSet points = marked_points(board, node, id);
    const SgfProperty::Values values = property->values();
    const bool repeats = std::set(values.begin(), values.end()).size() < values.size();
    if (repeats || points.intersects(taken)) {
      node.erase(id);
      add_points(node, id, points - taken);
    }
    taken |= points;
  }
}

/// Words that judge a line belong to its move.
bool judges_move(const SgfProperty& property) {
  SgfNode alone;
  alone.properties = {property};
  return std::ranges::any_of(labels_names, [&](std::string_view name) {
    return read_mark(alone, *parse_labels(name), Color::black).has_value();
  });
}

void separate_move(SgfTree& tree, NodeId id) {
  const SgfProperty* move = tree[id].move();
  const bool sets_stones = tree[id].adds_stones() || tree[id].has("AE");
  if (move == nullptr || (!sets_stones && !tree[id].has("PL"))) return;
  // A player alone is the one who is to play after the move.
  const bool move_is_first = !sets_stones && id != 0;
  const NodeId next = tree.add_node();
  tree[next].parent = id;
  tree[next].children = std::exchange(tree[id].children, {next});
  for (SgfProperty& property : std::exchange(tree[id].properties, {})) {
    const bool is_of_move =
        is_one_of(property.id(), " B W KO MN BL WL OB OW BM DO IT TE ") || judges_move(property);
    const bool is_later = move_is_first ? property.is("PL") : is_of_move;
    tree[is_later ? next : id].properties.push_back(std::move(property));
  }
}

Board respell_size(SgfNode& root) {
  const SgfProperty* size = root.find("SZ");
  if (size == nullptr || trimmed(size->value()).empty()) return Board();
  try {
    const Board board = empty_board(*size);
    root.set("SZ", position_tree(board, Color::black)[0].text("SZ"));
    return board;
  } catch (const ReadError&) {
    // On the largest board, SGF's letters stay as they are.
    return Board(max_board_size);
  }
}

std::string valid_game(SgfTree tree) {
  const Board board = respell_size(tree[0]);
  for (const auto& [id, value] : {std::pair{"CA", "UTF-8"}, {"GM", "1"}, {"FF", "4"}}) {
    if (!tree[0].has(id)) tree[0].properties.emplace(tree[0].properties.begin(), id, value);
  }
  tree[0].set("CA", "UTF-8");
  tree[0].set("FF", "4");
  for (NodeId id = 0, end = tree.size(); id < end; ++id) {
    join_properties(tree[id], board);
    give_each_point_once(tree[id], board, {"MA", "TR", "SQ", "CR", "SL"});
    give_each_point_once(tree[id], board, {"AB", "AE"});
    give_each_point_once(tree[id], board, {"AW", "AE"});
    separate_move(tree, id);
  }
  return write_sgf(tree);
}

}  // namespace

std::string valid_sgf(SgfTree tree) {
  std::string text;
  for (SgfTree& game : as_games(std::move(tree))) text += valid_game(std::move(game));
  return text;
}

}  // namespace tsumego
