#include "solver/training/book_moves.h"

#include "solver/analysis/hunch.h"

namespace tsumego {
namespace {

/// Where the first player is still right, his wrong tries are not to be learned.
std::optional<Sample> sample_of(BoardCursor& cursor, const verify::Step& step, bool wants_right) {
  Graph graph;
  BoardCursor::CellMoves moves;
  cursor.describe(graph, moves);
  Sample sample(graph, 0.5F);
  bool has_move = false;
  for (int cell = Graph::pass_cell; cell < graph.cell_count; ++cell) {
    if (moves[cell] == no_move) continue;
    const verify::Step* next = step.find(cursor.on_board(moves[cell]));
    const bool is_printed = next != nullptr && (!wants_right || next->claim == Claim::right);
    sample.labels[cell] = {.result = Sample::MoveResult::untried,
                           .share = static_cast<std::uint8_t>(is_printed ? UINT8_MAX : 0)};
    has_move = has_move || is_printed;
  }
  return has_move ? std::optional(sample) : std::nullopt;
}

}  // namespace

std::vector<Sample> sample_book_moves(const TaughtProblem& problem, std::mt19937& random) {
  std::vector<Sample> samples;
  Board board = problem.setting.board;
  Color mover = problem.setting.to_play;
  for (const verify::Step* step = &problem.book.start; !step->next.empty();) {
    const bool is_solver = mover == problem.setting.to_play;
    const bool is_right = step->claim == Claim::right;
    const BookTurn turn = step == &problem.book.start ? BookTurn::first
                          : is_solver == is_right     ? BookTurn::of_winner
                                                      : BookTurn::of_loser;
    const Side side = random() % 2 == 0 ? Side::attacker : Side::defender;
    const std::unique_ptr<BoardCursor> cursor = unasked_cursor(board, mover, side, turn);
    if (!cursor) break;
    if (std::optional<Sample> sample = sample_of(*cursor, *step, is_solver && is_right))
      samples.push_back(std::move(*sample));
    step = &step->next[random() % step->next.size()];
    board.lift_ko();
    board.play(mover, step->move);
    mover = opponent(mover);
  }
  return samples;
}

std::optional<bool> has_right_hunch(const TaughtProblem& problem, const ReaderNetwork& network) {
  const Hunch hunch(problem.setting.board, problem.setting.to_play, network);
  if (hunch.ideas().empty()) return std::nullopt;
  return problem.is_answer(hunch.ideas().front().move);
}

}  // namespace tsumego
