#include "problems/tree_problems.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "problems/foreign/hero_lines.h"
#include "problems/foreign/transpositions.h"
#include "problems/point_names.h"
#include "problems/position.h"
#include "problems/read_error.h"
#include "problems/text.h"

namespace tsumego {
namespace {

bool changes_stones(const SgfNode& node) { return node.adds_stones() || node.has("AE"); }

/// The first move on the main line from here, this node included.
const SgfProperty* first_move(const SgfTree& tree, NodeId id) {
  while (tree[id].move() == nullptr && !tree[id].children.empty()) id = tree[id].children.front();
  return tree[id].move();
}

/// Whether a node without stones stands for a problem as the other does, and heads no chapter.
bool is_headed_alike(const SgfNode& node, const SgfNode& other) {
  const auto words = [](const SgfNode& any) {
    std::string text = any.text("GN") + any.text("N") + any.text("C");
    std::erase_if(text, is_digit);
    return text;
  };
  return node.has("PL") || words(node).empty() || words(node) == words(other);
}

/// Plays `count` moves of the main line, and returns the node of the last.
NodeId play_main_line(const SgfTree& tree, NodeId id, int count, Board& board) {
  for (int played = 0; played < count;) {
    if (const SgfProperty* move = tree[id].move()) {
      apply_move(board, *move);
      if (++played == count) break;
    }
    if (tree[id].children.empty()) {
      throw ReadError(
          fmt::format("--move {} is past the end: the main line has {} moves", count, played));
    }
    id = tree[id].children.front();
    apply_setup(board, tree[id]);
  }
  return id;
}

void read_marks(const SgfNode& node, Problem& problem) {
  const Board& board = problem.board;
  for (const std::string_view id : {"MA", "TR", "SQ", "CR"}) {
    if (!node.has(id)) continue;
    (id == "MA" ? problem.marked : problem.hinted) |=
        marked_points(board, node, id) & (board.stones(Color::black) | board.stones(Color::white));
  }
}

/// Some editors write a move as a set-up stone: one stone alone, of the colour whose turn it is.
const SgfProperty* stone_as_move(const SgfTree& tree, NodeId id, Color turn) {
  const SgfNode& node = tree[id];
  const std::string_view own = turn == Color::black ? "AB" : "AW";
  const auto is_setup = [](const SgfProperty& any) {
    return any.is("AB") || any.is("AW") || any.is("AE");
  };
  const SgfProperty* stone = node.find(own);
  if (stone == nullptr || std::ranges::count_if(node.properties, is_setup) > 1 ||
      stone->spelling().size() != 4 || !is_point_value(stone->spelling(), 0))
    return nullptr;
  const SgfProperty* next = node.move();
  if (next == nullptr && !node.children.empty()) next = tree[node.children.front()].move();
  return next == nullptr || mover(*next) != turn ? stone : nullptr;
}

Answers read_answers(const Problem& problem, Labels labels, bool start_is_played) {
  const SgfTree& tree = *problem.tree;
  const std::vector<Claim> claims = read_claims(tree, problem.start, labels, problem.to_play);
  Answers answers{labels, {}, {}};
  // For each node, the last move on the way to it.
  constexpr int cut_off = -2;
  std::vector<int> last_moves(claims.size(), -1);
  for (int i = start_is_played ? 1 : 0; i < std::ssize(claims); ++i) {
    const SgfNode& node = tree[problem.start + i];
    int& last = last_moves[i];
    const auto add = [&](Color color, const SgfProperty& move) {
      const int index = static_cast<int>(answers.moves.size());
      (last < 0 ? answers.first_moves : answers.moves[last].children).push_back(index);
      answers.moves.push_back(
          {color, read_move(problem.board, move), claims[i], problem.start + i, last, {}});
      last = index;
    };
    if (i > 0) last = last_moves[node.parent - problem.start];
    if (i > 0 && last != cut_off && changes_stones(node)) {
      const Color turn = last < 0 ? problem.to_play : opponent(answers.moves[last].color);
      if (const SgfProperty* stone = stone_as_move(tree, problem.start + i, turn)) {
        add(turn, *stone);
      } else {
        last = cut_off;
      }
    }
    if (last != cut_off && node.move() != nullptr) add(mover(*node.move()), *node.move());
  }
  return answers;
}

std::pair<Color, PlayerSource> choose_player(const Problem& problem, const SgfProperty* player,
                                             bool start_is_played) {
  const SgfTree& tree = *problem.tree;
  const SgfNode& start = tree[problem.start];
  if (start_is_played) player = start.find("PL");
  const std::string_view named = player != nullptr ? trimmed(player->value()) : "";
  if (const auto color = parse_color(named)) return {*color, PlayerSource::file};
  if (start_is_played) return {opponent(mover(*start.move())), PlayerSource::first_move};
  if (const SgfProperty* move = first_move(tree, problem.start)) {
    return {mover(*move), PlayerSource::first_move};
  }
  if (problem.goal.player) return {*problem.goal.player, PlayerSource::goal};
  if (!named.empty()) {
    throw ReadError(
        fmt::format("PL[{}] names no player. Say who plays with --to-play", excerpt(named)),
        player->offset());
  }
  return {Color::black, PlayerSource::assumed};
}

}  // namespace

void TreeProblems::Heading::update(const SgfNode& node) {
  if (const SgfProperty* found = node.find("GM")) game = found;
  if (const SgfProperty* found = node.find("SZ")) size = found;
  if (const SgfProperty* found = node.find("PL")) player = found;
  const SgfProperty* title = node.find("GN");
  if (title == nullptr && node.adds_stones() && node.move() == nullptr) title = node.find("N");
  if (title != nullptr && !title->value().empty()) name = title;

  StatedGoal own;
  for (const std::string_view id : {"GN", "N", "G", "C", "GC"}) {
    const SgfProperty* text = node.find(id);
    // A joined book names its entries after their files, whose names set no task.
    if (text != nullptr && !(id == "GN" && is_file_name(text->text())))
      own.fill_from(parse_goal(text->text()));
  }
  own.fill_from(goal);
  goal = own;
}

TreeProblems::TreeProblems(ParsedTree parsed)
    : tree_(std::make_shared<const SgfTree>(std::move(parsed.tree))),
      flaws_(std::move(parsed.flaws)) {
  find_sites();
}

void TreeProblems::find_sites() {
  const SgfTree& tree = *tree_;
  std::vector<Site> pending;
  Site root;
  for (Site site;; site = pending.back(), pending.pop_back()) {
    bool stones = false;
    for (NodeId id = site.first;; ++id) {
      const SgfNode& node = tree[id];
      site.last = id;
      site.heading.update(node);
      stones = stones || node.adds_stones();
      if (node.children.size() != 1 || node.move() != nullptr) break;
      const SgfNode& next = tree[id + 1];
      if (next.move() != nullptr && (stones || !next.adds_stones())) break;
    }
    Heading& heading = site.heading;
    if (heading.flaw == nullptr) heading.flaw = first_flaw(site.first, site.last);
    if (site.first == 0) root = site;

    const auto& children = tree[site.last].children;
    if (!stones && children.size() > 1 && tree[site.last].move() == nullptr) {
      for (const NodeId child : children) pending.push_back({child, child, heading});
      std::reverse(pending.end() - std::ssize(children), pending.end());
    } else {
      const NodeId end = pending.empty() ? tree.size() : pending.back().first;
      if (heading.flaw == nullptr) heading.flaw = first_flaw(site.last, end - 1);
      // Another variation without stones is a preface, or a line of a game.
      const bool is_gap = !sites_.empty() && children.empty() &&
                          first_move(tree, site.first) == nullptr &&
                          is_headed_alike(tree[site.first], tree[sites_.back().first]);
      if (stones || is_gap || heading.flaw != nullptr) sites_.push_back(site);
    }
    if (pending.empty()) break;
  }
  if (sites_.empty()) sites_.push_back(root);
}

const Flaw* TreeProblems::first_flaw(NodeId first, NodeId last) const {
  const auto flaw = std::ranges::lower_bound(flaws_, first, {}, &Flaw::node);
  return flaw != flaws_.end() && flaw->node <= last ? &*flaw : nullptr;
}

void TreeProblems::read(std::size_t i, const ReadOptions& options, Labels labels,
                        Problem& problem) const {
  const SgfTree& tree = *tree_;
  const auto& [first, last, heading] = sites_[i];
  if (heading.flaw != nullptr) throw ReadError(heading.flaw->message, heading.flaw->offset);
  if (heading.game != nullptr && parse_number(heading.game->value()).value_or(1) != 1) {
    throw ReadError(fmt::format("GM[{}] is another game than Go", excerpt(heading.game->value())),
                    heading.game->offset());
  }

  Board& board = problem.board;
  if (heading.size != nullptr && !heading.size->value().empty()) board = empty_board(*heading.size);
  for (NodeId id = first; id <= last; ++id) apply_setup(board, tree[id]);
  const int moves = options.move.value_or(0);
  problem.tree = tree_;
  problem.tree_is_sound = flaws_.empty();
  problem.start = play_main_line(tree, last, moves, board);
  if (!options.allow_empty && board.stones(Color::black).empty() &&
      board.stones(Color::white).empty()) {
    throw ReadError(first_move(tree, last) == nullptr
                        ? "there are no stones on the board"
                        : "this is a game with no set-up stones. Pick a position with --move N");
  }
  check_liberties(board, offset(i));

  for (NodeId id = moves > 0 ? problem.start : first; id <= problem.start; ++id) {
    read_marks(tree[id], problem);
    if (!tree[id].has("C")) continue;
    if (!problem.comment.empty()) problem.comment += '\n';
    problem.comment += tree[id].text("C");
  }
  if (heading.name != nullptr) problem.name = trimmed(heading.name->text());
  if (moves == 0) problem.goal = heading.goal;
  std::tie(problem.to_play, problem.player_source) =
      options.to_play ? std::pair(*options.to_play, PlayerSource::user)
                      : choose_player(problem, heading.player, moves > 0);
  if (!options.answers) return;
  if (!options.labels) labels = declared_labels(tree).value_or(labels);
  problem.answers = read_answers(problem, labels, moves > 0);
  if (labels == Labels::plus) judge_hero_lines(problem);
  if (labels == Labels::ogs || labels == Labels::flags) join_transpositions(problem);
}

void note_origin(SgfTree& tree, const Problem& problem) {
  if (!problem.answers.moves.empty()) declare_labels(tree, problem.answers.labels);
  if (problem.name.empty() && !tree[0].has("GN") && problem.start == 0 &&
      is_file_name(problem.title()))
    tree[0].set("GN", problem.title());
}

SgfTree own_tree(const Problem& problem) { return line_through(*problem.tree, problem.start); }

NodeId own_start(const Problem& problem) {
  NodeId start = 0;
  for (NodeId id = problem.start; id != 0; id = (*problem.tree)[id].parent) ++start;
  return start;
}

}  // namespace tsumego
