#pragma once

#include <algorithm>
#include <memory>
#include <new>

#include "solver/search/searcher.h"
#include "solver/search/vector/dfpn.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {
namespace {

template <class B>
class WindowSearcher final : public Searcher {
 public:
  WindowSearcher(SearchContext& context, std::span<std::byte> caches)
      : table_(context.table),
        field_(context.task, context.view),
        expander_(context, field_),
        dfpn_(context, field_, expander_, caches) {}

  std::optional<Decision> search(const Situation& situation, Question question,
                                 Monitor& monitor) override {
    ZonedProof<B> zoned;
    if (!dfpn_.solve({field_, situation}, field_.goal.asked(question), monitor, zoned))
      return std::nullopt;
    return decision(zoned);
  }

  std::optional<Decision> recall(const Situation& situation, Question question) override {
    ZonedProof<B> zoned;
    if (!dfpn_.recall({field_, situation}, field_.goal.asked(question), zoned)) return std::nullopt;
    return decision(zoned);
  }

  void adopt(const Situation& situation, Question question, Point move) override {
    dfpn_.adopt({field_, situation}, field_.goal.asked(question), field_.index(move));
  }

  std::vector<Move> candidates(const Situation& situation, Question question) override {
    OpenNode<B>& node = expander_.all_moves({field_, situation}, field_.goal.asked(question));
    std::vector<std::pair<float, std::uint32_t>> ranked;
    ranked.reserve(node.count);
    for (const Child& child : node) {
      if (child.move != pass_move) ranked.emplace_back(child.effort.to_win, child.move);
    }
    std::sort(ranked.begin(), ranked.end());
    std::vector<Move> moves;
    moves.reserve(ranked.size());
    for (const auto& entry : ranked) moves.push_back(field_.move(static_cast<int>(entry.second)));
    return moves;
  }

  PointSet zone(const Situation& situation, Question question) override {
    ZonedProof<B> zoned;
    if (!dfpn_.recall({field_, situation}, field_.goal.asked(question), zoned))
      zoned.zone = field_.region;
    PointSet points;
    (zoned.zone & field_.region).for_each([&](int point) {
      points.insert(field_.move(point).point());
    });
    return points;
  }

  float work_on(const Situation& situation, Question question) override {
    Table::Entry entry{};
    const Key key = Position<B>(field_, situation).key();
    return table_.find(key, field_.goal.asked(question), entry) == Table::Found::effort ? entry.work
                                                                                        : 0;
  }

  std::vector<Move> describe(const Situation& situation, Question question, Graph& graph) override {
    const Features<B>& features = expander_.describe({field_, situation}, question, graph);
    std::vector<Move> moves{Move::pass()};
    for (int cell = Graph::pass_cell + 1; cell < graph.cell_count; ++cell) {
      moves.push_back(field_.move(features.point(cell)));
    }
    return moves;
  }

 private:
  Decision decision(const ZonedProof<B>& zoned) const {
    const Proof& proof = zoned.proof;
    Decision result{proof.winner, proof.bounds(field_.goal.is_tactical()), std::nullopt, proof.size,
                    !proof.finite};
    if (proof.move != no_move) result.move = field_.move(proof.move);
    return result;
  }

  const Table& table_;
  Field<B> field_;
  Expander<B> expander_;
  Dfpn<B> dfpn_;
};

template <class Plane>
bool fits(const SearchWindow& window) {
  return window.columns() <= Plane::stride &&
         window.rows() * Plane::stride <= Bits<Plane>::capacity;
}

template <class Plane>
Searcher& start_on(SearchContext& context, Pages& scratch) {
  static_assert(sizeof(WindowSearcher<Bits<Plane>>) <= Searcher::own_bytes);
  const std::span caches = std::span(scratch.data(), scratch.size()).subspan(Searcher::own_bytes);
  return *new (scratch.data()) WindowSearcher<Bits<Plane>>(context, caches);
}

template <class Plane>
std::optional<Situation> replay_on(const Task& task, std::span<const Move> moves, int repeats) {
  using B = Bits<Plane>;
  const Field<B> field(task);
  const Position<B> start(field, task.start);
  Position<B> position = start;
  const auto chains = std::make_unique<Chains<B>>();
  for (int repeat = 0; repeat < repeats; ++repeat) {
    position = start;
    for (const Move move : moves) {
      chains->find(field, position);
      if (!move.is_pass() && !chains->legal().has(field.index(move.point()))) return std::nullopt;
      position.play(field, move.is_pass() ? pass_move : field.index(move.point()));
    }
  }
  Situation result = task.start;
  result.mover = task.color(position.mover);
  result.targets = {};
  for (const Point point : task.region) {
    const int index = field.index(point);
    result.board.set(point, std::nullopt);
    for (const Side side : {Side::attacker, Side::defender}) {
      if (position.stones(side).has(index)) result.board.set(point, task.color(side));
    }
    if (position.targets.has(index)) result.targets.insert(point);
  }
  if (position.banned()) result.board.ban(field.move(position.ko).point());
  return result;
}

}  // namespace
}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
