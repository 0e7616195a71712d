#include "solver/explain/technique.h"

#include <algorithm>
#include <cstdlib>
#include <span>

#include "board/eyes.h"

namespace tsumego {
namespace {

/// One move of a line, and the position around it.
struct Moment {
  const Board& before;
  const Board& after;
  Color mover;
  Point point;
  const PointSet& safe;

  Color other() const { return opponent(mover); }
};

/// A line may take a ko straight back. Returns the captured stones.
PointSet replay(Board& board, Color color, Move move, const PointSet& safe) {
  board.lift_ko();
  return board.play(color, move, safe);
}

/// Safe stones have liberties that the board may not show.
int liberty_count(const Board& board, const PointSet& chain, const PointSet& safe) {
  return chain.intersects(safe) ? max_board_size : board.liberties(chain).size();
}

Point first_liberty(const Board& board, const PointSet& chain) {
  return *board.liberties(chain).begin();
}

std::vector<PointSet> chains_among(const Board& board, PointSet stones) {
  std::vector<PointSet> chains;
  while (!stones.empty()) {
    chains.push_back(board.chain(*stones.begin()));
    stones -= chains.back();
  }
  return chains;
}

std::vector<PointSet> chains_beside(const Board& board, const PointSet& points, Color color) {
  return chains_among(board, points.grown() & board.stones(color));
}

/// A lone stone that captures nothing and can be captured at once.
bool is_throw_in(const Moment& moment) {
  const PointSet chain = moment.after.chain(moment.point);
  return chain.size() == 1 && liberty_count(moment.after, chain, moment.safe) == 1 &&
         moment.after.stones(moment.other()) == moment.before.stones(moment.other());
}

/// Whoever captures the lone stone on this point loses several stones there.
bool is_bait(Board board, Point stone, const PointSet& safe) {
  const PointSet chain = board.chain(stone);
  if (chain.size() != 1 || liberty_count(board, chain, safe) != 1) return false;
  const Point capture = first_liberty(board, chain);
  replay(board, opponent(board.at(stone).value()), capture, safe);
  const PointSet taker = board.chain(capture);
  return taker.size() > 1 && liberty_count(board, taker, safe) == 1;
}

bool sets_up_snapback(const Moment& moment) {
  return std::ranges::any_of(moment.after.stones(moment.mover), [&](Point stone) {
    return is_bait(moment.after, stone, moment.safe) && !is_bait(moment.before, stone, moment.safe);
  });
}

/// The move takes an eye's last good corner, or is thrown in where its capture leaves a false eye.
/// The eye must not be real again at the `end` of the line.
bool makes_false_eye(const Moment& moment, const Board& end) {
  const Color owner = moment.other();
  const auto spoils = [&](const Board& board, Point eye) {
    return eye_at(board, eye, owner) == Eye::false_eye && eye_at(end, eye, owner) != Eye::real &&
           eye_at(moment.before, eye, owner) != Eye::false_eye &&
           !PointSet{eye}.grown().intersects(moment.safe);
  };
  for (const Point eye : moment.after.diagonals(moment.point)) {
    if (spoils(moment.after, eye)) return true;
  }
  if (!is_throw_in(moment)) return false;
  Board board = moment.after;
  replay(board, owner, first_liberty(board, {moment.point}), moment.safe);
  return spoils(board, moment.point);
}

/// Playing here joins stones, captures nothing, and leaves them one liberty at most.
bool is_self_atari(Board board, Color color, Point point, const PointSet& safe) {
  if (chains_beside(board, {point}, color).empty()) return false;
  board.lift_ko();
  if (board.legality(color, point, safe) == Legality::suicide) return true;
  return board.play(color, point, safe).empty() &&
         liberty_count(board, board.chain(point), safe) == 1;
}

/// The stones are in atari, can capture nothing, and are still in atari if they connect.
bool cannot_connect(const Board& board, const PointSet& chain, Color color, const PointSet& safe) {
  if (liberty_count(board, chain, safe) != 1) return false;
  const Point liberty = first_liberty(board, chain);
  const auto in_atari = [&](const PointSet& other) {
    return liberty_count(board, other, safe) == 1;
  };
  return chains_beside(board, {liberty}, color).size() > 1 &&
         is_self_atari(board, color, liberty, safe) &&
         std::ranges::none_of(chains_beside(board, chain, opponent(color)), in_atari);
}

/// The stones cut two chains apart, and neither can give atari without putting itself in atari.
bool cannot_be_approached(const Board& board, const PointSet& chain, Color by,
                          const PointSet& safe) {
  if (liberty_count(board, chain, safe) != 2) return false;
  PointSet approaching;
  for (const Point liberty : board.liberties(chain)) {
    if (!is_self_atari(board, by, liberty, safe)) return false;
    const PointSet beside = PointSet{liberty}.grown().flooded(board.stones(by));
    if (beside.intersects(approaching)) return false;
    approaching |= beside;
  }
  return true;
}

bool is_connect_and_die(const Moment& moment) {
  const auto is_caught = [&](const PointSet& chain) {
    return cannot_connect(moment.after, chain, moment.other(), moment.safe);
  };
  return std::ranges::any_of(chains_beside(moment.after, {moment.point}, moment.other()),
                             is_caught);
}

bool leaves_short_of_liberties(const Moment& moment) {
  return cannot_be_approached(moment.after, moment.after.chain(moment.point), moment.other(),
                              moment.safe);
}

/// The move bars the way of a chain that could run into the open, without touching it. On the first
/// line it would be a placement or a descent.
bool is_net(const Moment& moment, const PointSet& targets) {
  const Board& board = moment.after;
  const PointSet around = PointSet{moment.point}.grown();
  if (board.neighbours(moment.point).size() < 4 ||
      board.stones(moment.other()) != moment.before.stones(moment.other())) {
    return false;
  }
  const auto is_barred = [&](const PointSet& chain) {
    const PointSet liberties = board.liberties(chain);
    const PointSet ways_out = liberties & around;
    return !chain.intersects(around) && liberties.size() >= 2 && liberties.size() <= 3 &&
           !ways_out.empty() && (ways_out.size() > 1 || board.chain(moment.point).size() == 1);
  };
  return std::ranges::any_of(chains_among(board, targets & board.stones(moment.other())),
                             is_barred);
}

/// Whether the moves start with ataris from which a chain extends to two liberties each time, at
/// least twice and round a bend. To crawl straight along the edge is no ladder.
bool starts_ladder(Board board, Color chaser, std::span<const Move> moves, const PointSet& safe) {
  const Color runner = opponent(chaser);
  PointSet chain;
  PointSet trail;
  int steps = 0;
  for (; moves.size() >= 2 && !moves[0].is_pass() && !moves[1].is_pass();
       moves = moves.subspan(2)) {
    const Point extension = moves[1].point();
    replay(board, chaser, moves[0], safe);
    const std::vector<PointSet> chased = chains_beside(board, {moves[0].point()}, runner);
    const auto runs = std::ranges::find_if(chased, [&](const PointSet& one) {
      return (chain - one).empty() && board.liberties(one) == PointSet{extension};
    });
    if (runs == chased.end()) break;
    trail |= (PointSet{extension}.grown() & *runs) | PointSet{extension};
    replay(board, runner, extension, safe);
    chain = board.chain(extension);
    if (liberty_count(board, chain, safe) != 2) break;
    ++steps;
  }
  const auto differ_in = [&](auto line) {
    return std::ranges::any_of(trail,
                               [&](Point one) { return one.*line != (*trail.begin()).*line; });
  };
  return steps >= 2 && differ_in(&Point::x) && differ_in(&Point::y);
}

/// The points around the attacker's move that the defender's stones and the edge enclose.
PointSet eye_space(const Moment& moment) {
  return PointSet{moment.point}.flooded(moment.after.points() -
                                        moment.after.stones(moment.other()));
}

int neighbours_within(const PointSet& space, Point point) {
  return (PointSet{point}.grown() & space).size() - 1;
}

/// A square of four and one more point, with the attacker on the point that joins them.
bool is_bulky_five(const Moment& moment) {
  const PointSet space = eye_space(moment);
  if (space.size() != 5) return false;
  int links = 0;
  bool holds_vital_point = false;
  for (const Point point : space) {
    const int count = neighbours_within(space, point);
    links += count;
    if (count == 3) holds_vital_point = moment.after.at(point) == moment.mover;
  }
  // Five points with a square among them touch five times. Any other five touch four times.
  return links == 2 * 5 && holds_vital_point;
}

/// Three points along one edge from the corner, and the next point of the other edge.
bool is_bent_around_corner(const Board& board, const PointSet& points) {
  if (points.size() != 4 || std::min(board.width(), board.height()) < 3) return false;
  for (const Point corner : points) {
    if (board.neighbours(corner).size() != 2) continue;
    const auto along = [&](int x, int y) {
      return Point{std::abs(corner.x - x), std::abs(corner.y - y)};
    };
    const PointSet bend{corner, along(1, 0), along(0, 1)};
    if (points == (bend | PointSet{along(2, 0)}) || points == (bend | PointSet{along(0, 2)})) {
      return true;
    }
  }
  return false;
}

/// The eye space is a bent four, or the attacker has three stones in it that can become one.
bool is_bent_four(const Moment& moment) {
  const PointSet space = eye_space(moment);
  if (is_bent_around_corner(moment.after, space)) return true;
  const PointSet chain = moment.after.chain(moment.point);
  if (space.size() != 5 || chain.size() < 3) return false;
  return std::ranges::any_of(moment.after.liberties(chain), [&](Point liberty) {
    return is_bent_around_corner(moment.after, chain | PointSet{liberty});
  });
}

/// The move, where three or more of the mover's stones were just `lost`, catches some of the stones
/// that took them. To catch all would be a mere placement in a dead shape.
bool is_under_the_stones(const Moment& moment, const PointSet& lost) {
  if (lost.size() < 3 || !lost.contains(moment.point)) return false;
  const std::vector<PointSet> takers = chains_beside(moment.before, lost, moment.other());
  const auto is_caught = [&](const PointSet& chain) {
    return chain.size() > 1 && chain.grown().contains(moment.point) &&
           liberty_count(moment.before, chain, moment.safe) <= 2;
  };
  return takers.size() > 1 && std::ranges::any_of(takers, is_caught);
}

}  // namespace

std::vector<Sighting> find_techniques(const ProvedLine& line) {
  const bool dies = line.outcome == Outcome::dead;
  const bool decides = line.outcome != Outcome::ko;
  const Color hero = !decides ? line.first : dies ? opponent(line.defender) : line.defender;
  const auto player = [&](std::size_t i) { return i % 2 == 0 ? line.first : opponent(line.first); };

  std::vector<Board> boards{line.board};
  for (const Move move : line.moves) {
    Board board = boards.back();
    const Color color = player(boards.size() - 1);
    board.lift_ko();
    if (board.legality(color, move, line.safe) != Legality::legal) break;
    board.play(color, move, line.safe);
    boards.push_back(board);
  }
  const std::span moves = std::span(line.moves).first(boards.size() - 1);

  std::vector<Sighting> sightings;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (moves[i].is_pass()) continue;
    const auto note = [&](Technique technique, bool shown) {
      if (shown && std::ranges::count(sightings, technique, &Sighting::technique) == 0) {
        sightings.push_back({technique, static_cast<int>(i + 1)});
      }
      return shown;
    };
    const bool is_chase = line.goal == GoalKind::capture && player(i) != line.defender;
    const bool is_ladder =
        decides && starts_ladder(boards[i], player(i), moves.subspan(i), line.safe);
    note(Technique::ladder, is_ladder && player(i) == hero);
    note(Technique::broken_ladder, is_ladder && is_chase && !dies);
    if (player(i) != hero) continue;

    const Moment moment{boards[i], boards[i + 1], hero, moves[i].point(), line.safe};
    const PointSet lost = i == 0 ? PointSet() : boards[i - 1].stones(hero) - boards[i].stones(hero);
    if (!note(Technique::under_the_stones, is_under_the_stones(moment, lost)) &&
        !note(Technique::snapback, decides && sets_up_snapback(moment)) &&
        !note(Technique::throw_in, is_throw_in(moment))) {
      note(Technique::net, is_chase && dies && is_net(moment, line.targets));
    }
    if (decides && !is_bait(moment.after, moment.point, line.safe)) {
      note(Technique::connect_and_die, is_connect_and_die(moment));
      note(Technique::shortage_of_liberties, leaves_short_of_liberties(moment));
    }
    if (line.goal == GoalKind::capture || line.goal == GoalKind::connect) continue;
    const bool is_inside =
        hero != line.defender &&
        eye_space(moment).grown().intersects(line.targets & line.board.stones(line.defender));
    note(Technique::false_eye, dies && makes_false_eye(moment, boards.back()));
    note(Technique::bulky_five, dies && is_inside && is_bulky_five(moment));
    note(Technique::bent_four, is_inside && is_bent_four(moment));
  }
  return sightings;
}

std::vector<Sighting> find_techniques(const Solution& solution) {
  if (solution.unknown || solution.explanation.settled) return {};
  const Task& task = solution.task.value();
  const Situation& start = solution.situation;
  return find_techniques({start.board, task.safe - solution.fence, start.targets, task.goal.kind,
                          task.defender, start.mover, solution.explanation.line,
                          solution.bounds.least.outcome()});
}

std::string technique_sentence(Technique technique, const std::string& move) {
  switch (technique) {
    case Technique::throw_in:
      return move + " is a throw-in.";
    case Technique::snapback:
      return move + " sets up a snapback.";
    case Technique::false_eye:
      return move + " makes an eye false.";
    case Technique::shortage_of_liberties:
      return move + " uses a shortage of liberties.";
    case Technique::bulky_five:
      return "After " + move + " the eye space is a dead bulky five.";
    case Technique::bent_four:
      return "After " + move + " the shape is a bent four in the corner.";
    case Technique::under_the_stones:
      return move + " plays under the stones.";
    case Technique::connect_and_die:
      return "After " + move + " it is connect-and-die.";
    case Technique::net:
      return move + " is a net.";
    case Technique::ladder:
      return move + " starts a ladder.";
    case Technique::broken_ladder:
      return "The ladder from " + move + " is broken.";
  }
  return {};
}

}  // namespace tsumego
