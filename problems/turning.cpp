#include "problems/turning.h"

#include <algorithm>
#include <array>
#include <utility>

#include "problems/point_names.h"
#include "problems/text.h"
#include "problems/tree_problems.h"

namespace tsumego {
namespace {

using WordPair = std::pair<std::string_view, std::string_view>;

constexpr auto paired_ids = std::to_array<WordPair>({{"B", "W"},
                                                     {"AB", "AW"},
                                                     {"GB", "GW"},
                                                     {"TB", "TW"},
                                                     {"PB", "PW"},
                                                     {"BR", "WR"},
                                                     {"BT", "WT"},
                                                     {"BL", "WL"},
                                                     {"OB", "OW"}});

/// Each is swapped for its twin. The earlier ones come first, and equal twins protect a word.
constexpr auto paired_words = std::to_array<WordPair>({{"明白", "明白"},
                                                       {"空白", "空白"},
                                                       {"面白", "面白"},
                                                       {"白白", "白白"},
                                                       {"黑", "白"},
                                                       {"黒", "白"},
                                                       {"흑", "백"},
                                                       {"Чёрны", "Белы"},
                                                       {"Черны", "Белы"},
                                                       {"чёрны", "белы"},
                                                       {"черны", "белы"},
                                                       {"чёрно", "бело"},
                                                       {"черно", "бело"},
                                                       {"чёрна", "бела"},
                                                       {"черна", "бела"},
                                                       {"чёрну", "белу"},
                                                       {"черну", "белу"}});

constexpr auto english_colors = std::to_array<WordPair>({{"Black", "White"},
                                                         {"black", "white"},
                                                         {"BLACK", "WHITE"},
                                                         {"Blacks", "Whites"},
                                                         {"blacks", "whites"}});

std::string_view twin(std::string_view word, std::span<const WordPair> pairs) {
  for (const auto& [one, other] : pairs) {
    if (word == one || word == other) return word == one ? other : one;
  }
  return word;
}

class Turner {
 public:
  Turner(const Board& board, Turning turning) : board_(board), turning_(turning) {}

  Color color(Color own) const { return turning_.swaps_colors ? opponent(own) : own; }
  PointSet points(const PointSet& own) const { return turning_.view.image(board_, own); }
  Move move(Move own) const {
    const bool is_on_board = !own.is_pass() && board_.contains(own.point());
    return is_on_board ? turning_.view.image_of(board_, own.point()) : own;
  }

  std::string text(std::string_view own) const {
    // Japanese has a character of its own for black, and its kana start with these bytes.
    const bool is_japanese =
        contains(own, "黒") || contains(own, "\xE3\x81") || contains(own, "\xE3\x82");
    std::string result;
    while (!own.empty()) {
      const auto is_in_word = [](char c) { return is_letter(c) || is_digit(c); };
      const std::size_t size = std::ranges::find_if_not(own, is_in_word) - own.begin();
      if (size > 0) {
        result += word(own.substr(0, size), own.substr(size));
        own.remove_prefix(size);
      } else {
        const std::string_view part = take_foreign(own);
        result += is_japanese && turning_.swaps_colors && part == "黑" ? "黒" : part;
      }
    }
    return result;
  }

  SgfProperty property(const SgfProperty& own) const {
    const std::string_view id = own.id();
    const bool has_points = is_one_of(id, " B W AB AW AE MA TR SQ CR SL DD VW TB TW LB AR LN ");
    const bool has_text = is_one_of(id, " C N GN GC G RE ");
    std::string spelling;
    for (const std::string_view value : own.values()) {
      spelling += '[' +
                  (has_points ? places(id, value)
                   : has_text ? text(value)
                              : std::string(value)) +
                  ']';
    }
    return {turning_.swaps_colors ? twin(id, paired_ids) : id, spelling, own.offset()};
  }

 private:
  /// A colour, a point such as "B18", or any other word.
  std::string word(std::string_view own, std::string_view rest) const {
    if (turning_.swaps_colors) {
      const bool names_side = rest.starts_with(" to ") || rest.starts_with('+');
      if (names_side && (own == "B" || own == "W")) return std::string(twin(own, paired_ids));
      own = twin(own, english_colors);
    }
    const bool may_be_point = is_upper(own.front()) && is_digit(own.back());
    const std::optional<Point> point = may_be_point ? parse_point(own, board_) : std::nullopt;
    return point && board_.contains(*point) ? move_name(move(*point), board_) : std::string(own);
  }

  /// Removes a colour in another script than Latin, or else one byte, and gives what it becomes.
  std::string_view take_foreign(std::string_view& own) const {
    for (const auto& [one, other] : paired_words) {
      for (const auto& [from, to] : {WordPair{one, other}, {other, one}}) {
        if (!turning_.swaps_colors || !own.starts_with(from)) continue;
        own.remove_prefix(from.size());
        return to;
      }
    }
    return std::exchange(own, own.substr(1)).substr(0, 1);
  }

  /// A point, a rectangle, an arrow or a label.
  std::string places(std::string_view id, std::string_view value) const {
    const std::size_t colon = std::min(value.find(':'), value.size());
    const std::string_view rest = value.substr(std::min(colon + 1, value.size()));
    const auto on_board = [&](std::string_view name) -> std::optional<Point> {
      const std::optional<Point> point = parse_point(trimmed(name), board_);
      return point && board_.contains(*point) ? std::optional(move(*point).point()) : std::nullopt;
    };
    std::optional<Point> first = on_board(value.substr(0, colon));
    std::optional<Point> last = id == "LB" ? std::nullopt : on_board(rest);
    if (!first) return std::string(value);
    if (!last) return sgf_name(*first).append(value.substr(colon));
    if (id != "AR" && id != "LN") {
      if (first->x > last->x) std::swap(first->x, last->x);
      if (first->y > last->y) std::swap(first->y, last->y);
    }
    return sgf_name(*first) + ':' + sgf_name(*last);
  }

  const Board& board_;
  Turning turning_;
};

}  // namespace

Problem turned(const Problem& problem, Turning turning) {
  const Turner turner(problem.board, turning);
  Problem result = problem;
  result.board = Board(problem.board.width(), problem.board.height());
  for (const Color color : {Color::black, Color::white}) {
    for (const Point stone : turner.points(problem.board.stones(color)))
      result.board.set(stone, turner.color(color));
  }
  if (const std::optional<Point> ko = problem.board.ko_point())
    result.board.ban(turner.move(*ko).point());
  result.to_play = turner.color(problem.to_play);
  result.marked = turner.points(problem.marked);
  result.hinted = turner.points(problem.hinted);
  result.name = is_file_name(problem.name) ? problem.name : turner.text(problem.name);
  result.comment = turner.text(problem.comment);
  for (std::optional<Color>* color : {&result.goal.player, &result.goal.defender}) {
    if (*color) *color = turner.color(**color);
  }

  SgfTree tree = own_tree(problem);
  result.start = own_start(problem);
  for (SgfNode& node : tree.nodes) {
    for (SgfProperty& property : node.properties) {
      if (!property.is("GN") || !is_file_name(property.text()))
        property = turner.property(property);
    }
    node.erase("PL");
  }
  tree[result.start].set("PL", color_letter(result.to_play));
  result.tree = std::make_shared<const SgfTree>(std::move(tree));
  for (BookMove& move : result.answers.moves) {
    move.color = turner.color(move.color);
    move.move = turner.move(move.move);
    move.node += result.start - problem.start;
  }
  return result;
}

}  // namespace tsumego
