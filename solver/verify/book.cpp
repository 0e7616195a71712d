#include "solver/verify/book.h"

#include <algorithm>
#include <array>

#include "problems/text.h"
#include "solver/verify/sentences.h"

namespace tsumego::verify {
namespace {

/// Longer than any ladder. It also bounds the depth of all recursion over steps.
constexpr std::size_t longest_line = 120;
constexpr int few_liberties = 4;

/// Whether a comment grants that the move works, and only ranks it below the answer or blames the
/// reply.
bool concedes(std::string_view comment) {
  constexpr std::array<std::string_view, 19> phrases{
      "is possible",     "also possible",  "also correct",    "also works",     "works too",
      "also kills",      "also lives",     "也可以",          "亦可",           "second best",
      "lets black live", "let black live", "lets white live", "let white live", "dies now",
      "better move",     "not bad",        "not too bad",     "it's possible"};
  const std::string lower = lowered(comment);
  if (contains(lower, "can do better") && !speaks_of_ko(comment)) return true;
  return std::ranges::any_of(phrases,
                             [&](std::string_view phrase) { return contains(lower, phrase); });
}

class BookReader {
 public:
  BookReader(const Problem& problem, Book& book)
      : problem_(problem),
        book_(book),
        // Under a title such as "already alive", unmarked lines only illustrate.
        trusts_lines_(!problem.goal.status || !trusts_main_line(problem.answers.labels)) {}

  /// `moves` are those that the file gives next on `board`.
  void read(Step& step, const std::vector<int>& moves, const Board& board, bool may_claim) {
    if (line_.size() >= longest_line && !moves.empty()) {
      book_.is_cut_short = true;
      return;
    }
    const Color mover = line_.size() % 2 == 0 ? problem_.to_play : opponent(problem_.to_play);
    for (const FileMove& branch : branches(moves, mover)) {
      line_.push_back(branch.move);
      // What follows a move that the solver leaves out is no answer to the problem.
      const bool claims =
          may_claim && trusts_lines_ && !(branch.is_implied && mover == problem_.to_play);
      add(step, branch, board, mover, claims);
      line_.pop_back();
    }
  }

 private:
  struct FileMove {
    Move move;
    Claim claim;
    bool is_implied = false;
    bool admits_ko = false;
    bool is_conceded = false;
    bool is_marked_wrong = false;
    std::vector<int> next{};
  };

  std::vector<FileMove> branches(const std::vector<int>& moves, Color mover) const {
    std::vector<FileMove> result;
    for (const int index : moves) {
      const BookMove& given = problem_.answers.moves[index];
      const bool is_implied = given.color != mover;
      const Move move = is_implied ? Move::pass() : given.move;
      auto branch = std::ranges::find(result, move, &FileMove::move);
      if (branch == result.end()) branch = result.insert(branch, {move, given.claim, is_implied});
      if (given.claim == Claim::right || branch->claim == Claim::wrong) branch->claim = given.claim;
      if (is_implied) {
        branch->next.push_back(index);
        continue;
      }
      branch->next.insert(branch->next.end(), given.children.begin(), given.children.end());
      const SgfNode& node = (*problem_.tree)[given.node];
      book_.is_cut_short |= is_cut_after(given);
      branch->admits_ko |= speaks_of_ko(node.text("C")) || speaks_of_ko(node.text("N")) ||
                           contains(node.text("S"), "KO");
      branch->is_marked_wrong |= node.has("S") || read_mark(node, problem_.answers.labels,
                                                            problem_.to_play) == Claim::wrong;
      branch->is_conceded |= concedes(node.text("C"));
    }
    return result;
  }

  /// Whether a line goes on from here with set-up stones that are no move.
  bool is_cut_after(const BookMove& given) const {
    const SgfTree& tree = *problem_.tree;
    const auto node_of = [&](int index) { return problem_.answers.moves[index].node; };
    if (std::ranges::count(given.children, given.node, node_of) > 0) return false;
    std::vector<NodeId> open(tree[given.node].children.begin(), tree[given.node].children.end());
    while (!open.empty()) {
      const NodeId id = open.back();
      open.pop_back();
      const SgfNode& node = tree[id];
      if (std::ranges::count(given.children, id, node_of) > 0) continue;
      if ((node.adds_stones() || node.has("AE")) &&
          (node.move() != nullptr || !node.children.empty()))
        return true;
      open.insert(open.end(), node.children.begin(), node.children.end());
    }
    return false;
  }

  /// The problem's stones in the chains beside the move that have few liberties after it.
  PointSet pressed_by(Move move, const Board& after, Color mover, int most = few_liberties) const {
    if (move.is_pass()) return {};
    const Color other = opponent(mover);
    PointSet pressed;
    for (const PointSet& chain :
         PointSet{move.point()}.squared().flooded(after.stones(other)).components()) {
      if (after.liberties(chain).size() <= most) pressed |= chain;
    }
    return pressed & problem_.board.stones(other);
  }

  void add(Step& parent, const FileMove& branch, Board board, Color mover, bool claims) {
    const Claim claim = claims ? branch.claim : Claim::none;
    parent.leads_to_claim |= claim != Claim::none;
    if (const Legality legality = board.legality(mover, branch.move); legality != Legality::legal) {
      const std::string message = illegal_sentence(board, mover, branch.move, legality);
      const Correction cut{Correction::Action::cut, line_, line_.size(), message};
      book_.illegal_moves.push_back({Kind::illegal_move,
                                     Severity::fault,
                                     line_,
                                     message,
                                     {},
                                     {cut},
                                     {},
                                     correction_sentence(board, {cut})});
      return;
    }
    const PointSet captured =
        board.play(mover, branch.move) & problem_.board.stones(opponent(mover));
    Step step{branch.move, claim, claim != Claim::none, branch.admits_ko, branch.is_conceded, {}};
    step.is_marked_wrong = branch.is_marked_wrong;
    read(step, branch.next, board, claims);
    parent.is_marked_wrong |= step.is_marked_wrong;
    if (mover != problem_.to_play) step.stones_lost += captured.size();
    parent.stones_lost = std::max(parent.stones_lost, step.stones_lost);
    if (step.leads_to_claim) {
      if (!branch.move.is_pass()) {
        book_.played.insert(branch.move.point());
        if (claim == Claim::wrong && mover != problem_.to_play && step.next.empty())
          book_.last_blows.insert(branch.move.point());
      }
      book_.captured |= captured;
      const PointSet pressed = captured | pressed_by(branch.move, board, mover);
      if ((step.claim == Claim::right) == (mover == problem_.to_play)) book_.pressed |= pressed;
      if (step.claim == Claim::right && mover == problem_.to_play && step.next.empty()) {
        book_.prey |= pressed;
        book_.trapped |= captured | pressed_by(branch.move, board, mover, 1);
      }
      parent.leads_to_claim = true;
    }
    if (step.claim == Claim::right) {
      parent.claim = Claim::right;
      parent.admits_ko |= step.admits_ko;
    }
    // A remark at the end of a main line speaks of that whole line.
    if (!step.next.empty()) step.is_conceded |= step.next.front().is_conceded;
    parent.next.push_back(std::move(step));
  }

  const Problem& problem_;
  Book& book_;
  bool trusts_lines_;
  std::vector<Move> line_;
};

}  // namespace

const Step* Step::find(Move wanted) const {
  const auto found = std::ranges::find(next, wanted, &Step::move);
  return found == next.end() ? nullptr : &*found;
}

Book read_book(const Problem& problem) {
  Book book;
  book.goal = problem.goal;
  // A goal for the other player belongs to another problem of the page.
  if (book.goal.player.value_or(problem.to_play) != problem.to_play) {
    book.goal.aim.reset();
    if (!book.goal.status) book.goal.defender.reset();
  }
  BookReader(problem, book).read(book.start, problem.answers.first_moves, problem.board, true);
  // Here it stands for the problem's own comment alone.
  book.start.admits_ko = speaks_of_ko(problem.comment);
  return book;
}

}  // namespace tsumego::verify
