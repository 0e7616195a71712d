#include "solver/reader/tree.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "solver/search/window.h"

namespace tsumego {
namespace {

/// Below the root, the other moves are never tried.
constexpr int most_ideas = 20;
constexpr std::size_t longest_line = 120;
/// How far the search strays from the best move, and how closely it follows the network's choice.
/// A book's first move is meant to be a surprise, so the root is more open to both.
constexpr float curiosity = 1.05F;
constexpr float root_curiosity = 2;
constexpr float temper = 0.7F;
constexpr float root_temper = 0.55F;
/// A book's move counts as if the network had given it half of the search.
constexpr std::uint8_t rarity_of_book_move = 8;

float share_of(std::uint8_t rarity) { return power_of_two(-2 * rarity); }

}  // namespace

void glance_at(const Graph& graph, Impression& impression) {
  static const ReaderInference widest = reader_inference(*vector_targets().front());
  widest(built_in_reader(), graph, impression);
}

bool ReadingTree::can_read(const Task& task) {
  return SearchWindow(task.region).columns() <= BoardCursor::window_size;
}

ReadingTree::ReadingTree(const Task& task, const Situation& situation, Question question,
                         Symmetry view, const ReaderNetwork* network, const VectorTarget& target)
    : cursor_(target.cursor(task, view)),
      network_(network),
      target_(target),
      infer_(reader_inference(target)),
      endless_winner_(endless_winner(task.goal.asked(question))),
      spots_{{.chance = 0, .is_decided = true}, {.chance = 1, .is_decided = true}},
      branches_(1),
      places_(256) {
  cursor_->start_at(situation, question);
  find_or_add();
}

void ReadingTree::grow_to(std::uint32_t visits, std::optional<ReadMove> first) {
  const std::uint32_t top = first ? first->node : root;
  while (spots_[top].visits < visits && !spots_[top].is_decided) visit(first);
}

std::vector<ReadingTree::ReadMove> ReadingTree::branches(std::uint32_t node) const {
  std::vector<ReadMove> all;
  for (std::uint32_t i = spots_[node].first_branch; i != 0; i = branches_[i].next)
    all.push_back(branches_[i]);
  // The most visits may have gone to a move that has just been refuted.
  std::ranges::stable_sort(all, std::greater{}, [&](const ReadMove& branch) {
    const bool wins = spots_[branch.node].is_decided && chance(branch) == 1;
    return wins ? 1e30F : static_cast<float>(branch.visits) * (0.01F + chance(branch));
  });
  return all;
}

std::uint32_t ReadingTree::branch_for(std::uint32_t node, Move move) {
  ReadPosition& spot = spots_[node];
  for (std::uint32_t i = spot.first_branch; i != 0; i = branches_[i].next) {
    if (cursor_->on_board(branches_[i].move) == move)
      return spots_[branches_[i].node].is_decided && chance(branches_[i]) == 0 ? 0 : i;
  }
  const auto is_wanted = [&](int any) { return any != no_move && cursor_->on_board(any) == move; };
  cursor_->describe(graph_, moves_);
  const auto legal = std::span(moves_).first(graph_.cell_count);
  const auto found = std::ranges::find_if(legal, is_wanted);
  if (found == legal.end()) return 0;
  const auto ideas = std::span(ideas_).subspan(spot.next_idea, spot.ideas_left);
  if (const auto idea = std::ranges::find(ideas, *found, &Idea::move); idea != ideas.end()) {
    std::rotate(ideas.begin(), idea, idea + 1);
    ++spot.next_idea;
    --spot.ideas_left;
  }
  branches_.push_back({0, 0, spot.first_branch, *found, rarity_of_book_move});
  return spot.first_branch = static_cast<std::uint32_t>(branches_.size() - 1);
}

void ReadingTree::visit(std::optional<ReadMove> first, std::span<const Move> line) {
  ++visits_;
  cursor_->rewind();
  if (first) cursor_->play(first->move);
  path_.assign(1, first ? first->node : root);
  for (bool goes_on = true; goes_on;) {
    std::uint32_t index = line.empty() ? 0 : branch_for(path_.back(), line.front());
    line = line.subspan(index != 0 ? 1 : line.size());
    if (index == 0) index = select(path_.back());
    cursor_->play(branches_[index].move);
    const std::uint32_t known = size();
    ReadMove& branch = branches_[index];
    if (branch.visits++ == 0) branch.node = find_or_add();
    if (path_.size() == longest_line || std::ranges::count(path_, branch.node) > 0)
      branch.node = cursor_->mover() == endless_winner_ ? 1 : 0;
    // A node that other lines have searched more than this one needs no further visit.
    const ReadPosition& next = spots_[branch.node];
    goes_on = branch.node < known && !next.is_decided && next.visits < branch.visits;
    if (goes_on) path_.push_back(branch.node);
  }
  for (; !path_.empty(); path_.pop_back()) update(spots_[path_.back()]);
}

std::uint32_t ReadingTree::select(std::uint32_t node) {
  ReadPosition& spot = spots_[node];
  const auto visits = static_cast<float>(spot.visits);
  // One win is enough, so below the root the urge grows more slowly than PUCT's: as the power 3/8.
  const float urge = node == root ? root_curiosity * std::sqrt(visits)
                                  : curiosity * std::sqrt(std::sqrt(visits * std::sqrt(visits)));
  std::uint32_t best = 0;
  float most = -1;
  for (std::uint32_t i = spot.first_branch; i != 0; i = branches_[i].next) {
    const ReadMove& branch = branches_[i];
    if (spots_[branch.node].is_decided && chance(branch) == 0) continue;
    const float promise =
        chance(branch) + urge * share_of(branch.rarity) / static_cast<float>(1 + branch.visits);
    if (promise <= most) continue;
    most = promise;
    best = i;
  }
  if (spot.ideas_left > 0) {
    const Idea idea = ideas_[spot.next_idea];
    const float chance =
        std::min(spot.chance, (spot.chance + static_cast<float>(idea.chance) / 255) / 2);
    if (chance + urge * share_of(idea.rarity) > most) {
      ++spot.next_idea;
      --spot.ideas_left;
      branches_.push_back({0, 0, spot.first_branch, idea.move, idea.rarity});
      return spot.first_branch = static_cast<std::uint32_t>(branches_.size() - 1);
    }
  }
  // Other lines may have refuted every move meanwhile.
  return best != 0 ? best : spot.first_branch;
}

std::uint32_t& ReadingTree::place_of(std::uint64_t name) {
  std::size_t at = name >> 32U;
  for (;; ++at) {
    std::uint32_t& place = places_[at & (places_.size() - 1)];
    if (place == 0 || spots_[place].name == name) return place;
  }
}

std::uint32_t ReadingTree::find_or_add() {
  if (2 * spots_.size() > places_.size()) {
    places_.assign(4 * places_.size(), 0);
    for (std::uint32_t node = root; node < size(); ++node) place_of(spots_[node].name) = node;
  }
  const std::uint64_t name = cursor_->name();
  std::uint32_t& place = place_of(name);
  if (place != 0) return place;
  place = size();
  judge(spots_.emplace_back(ReadPosition{name}), place == root);
  return place;
}

void ReadingTree::judge(ReadPosition& spot, bool is_root) {
  if (const std::optional<Side> winner = cursor_->winner()) {
    spot.chance = winner == cursor_->mover() ? 1 : 0;
    spot.is_decided = true;
    return;
  }
  cursor_->describe(graph_, moves_);
  work_ += graph_.cell_count;
  network_ != nullptr ? infer_(*network_, graph_, impression_) : consult_small_network();

  std::array<std::pair<int, int>, Graph::max_cells> ranked;
  int count = 0;
  float all = 0;
  for (int cell = Graph::pass_cell; cell < graph_.cell_count; ++cell) {
    if (moves_[cell] == no_move) continue;
    const auto choice = static_cast<int>((is_root ? root_temper : temper) *
                                         static_cast<float>(impression_.cells[cell].choice));
    ranked[count++] = {-choice, cell};
    all += power_of_two(choice);
  }
  spot.is_decided = count == 0;
  if (spot.is_decided) return;
  spot.chance = spot.first_chance = chance_of(impression_.odds);
  spot.next_idea = static_cast<std::uint32_t>(ideas_.size());
  spot.ideas_left = static_cast<std::uint8_t>(is_root ? count : std::min(count, most_ideas));
  std::sort(ranked.begin(), ranked.begin() + count);
  const int all_bits = (std::bit_cast<std::int32_t>(all) >> 19) - 16 * 127;
  for (const auto& [dislike, cell] : std::span(ranked).first(spot.ideas_left)) {
    ideas_.push_back({moves_[cell],
                      static_cast<std::uint8_t>(std::clamp((all_bits + dislike) / 2, 0, 127)),
                      static_cast<std::uint8_t>(255 * chance_of(impression_.cells[cell].odds))});
  }
}

void ReadingTree::consult_small_network() {
  Opinion opinion;
  target_.infer(built_in_network(), graph_, opinion);
  impression_.odds = -1000;
  for (int cell = Graph::pass_cell; cell < graph_.cell_count; ++cell) {
    // A short and likely win is the choice.
    const int odds = opinion.sixteenths(cell, Network::odds);
    impression_.cells[cell] = {-doubt_of(odds) - opinion.sixteenths(cell, Network::win_size), odds};
    if (moves_[cell] != no_move)
      impression_.odds = std::max(impression_.odds, impression_.cells[cell].odds);
  }
}

void ReadingTree::update(ReadPosition& spot) {
  ++spot.visits;
  float sum = spot.first_chance;
  float weight = 1;
  bool is_lost = spot.ideas_left == 0;
  float most = 0;
  float favourite = 0;
  for (std::uint32_t i = spot.first_branch; i != 0; i = branches_[i].next) {
    const ReadMove& branch = branches_[i];
    const bool is_decided = spots_[branch.node].is_decided;
    if (is_decided && chance(branch) == 1) {
      spot.chance = 1;
      spot.is_decided = true;
      return;
    }
    is_lost = is_lost && is_decided;
    const float share = static_cast<float>(branch.visits) * (0.2F + 0.8F * chance(branch));
    if (share > most) favourite = chance(branch);
    most = std::max(most, share);
    sum += share * chance(branch);
    weight += share;
  }
  spot.is_decided = is_lost;
  const float mean = sum / weight;
  // One good move is enough, so the mean gives way to the favourite as that gets its visits.
  spot.chance = is_lost ? 0 : mean + (favourite - mean) * most / (most + 10);
}

}  // namespace tsumego
