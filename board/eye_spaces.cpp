#include "board/eye_spaces.h"

#include "board/life.h"

namespace tsumego {
namespace {

class SpaceReader {
 public:
  SpaceReader(const Board& board, Color color, const PointSet& group, const PointSet& outside)
      : board_(board),
        color_(color),
        own_(board.stones(color)),
        enemy_(board.stones(opponent(color))),
        enclosed_(board.points() - own_ - outside.flooded(board.points() - own_)),
        immortal_(unconditionally_alive_near(board, color,
                                             group.grown().flooded(enclosed_).grown() & own_)) {}

  std::vector<EyeSpace> read_beside(const PointSet& group) const {
    std::vector<EyeSpace> spaces;
    for (const PointSet& points : group.grown().flooded(enclosed_).components()) {
      EyeSpace& space = spaces.emplace_back();
      space.points = points;
      for (const Point point : points& own_.grown()) read_diagonals(point, space);
      space.kind = classify(space);
    }
    return spaces;
  }

 private:
  /// Whether a stone of the opponent could stay here.
  bool can_hold(Point point) const {
    if (board_.legality(opponent(color_), point) != Legality::legal) return false;
    Board after = board_;
    return !after.play(opponent(color_), point).empty() ||
           after.liberties(after.chain(point)).size() > 1;
  }

  void read_diagonals(Point point, EyeSpace& space) const {
    const PointSet ring = PointSet{point}.grown() & own_;
    // A cut means nothing if the stones meet again behind it, or share a second eye.
    if ((ring - board_.chain(*ring.begin())).empty() || (ring - immortal_).empty()) return;

    PointSet held;
    PointSet open;
    const Neighbours diagonals = board_.diagonals(point);
    for (const Point diagonal : diagonals) {
      if (own_.contains(diagonal) || enclosed_.contains(diagonal)) continue;
      if (enemy_.contains(diagonal)) {
        held.insert(diagonal);
      } else if (can_hold(diagonal)) {
        open.insert(diagonal);
      }
    }
    const int needed = diagonals.size() == 4 ? 2 : 1;
    if (held.size() >= needed) {
      space.false_points.insert(point);
      space.cuts |= held;
    } else if (held.size() + (open.size() + 1) / 2 >= needed) {
      space.weak_points |= open;
    }
  }

  EyeKind classify_small(EyeSpace& space) const {
    const PointSet sound = space.points - space.false_points;
    if (sound.empty() || (sound.size() == 1 && space.false_points.intersects(enemy_))) {
      space.weak_points = {};
      return EyeKind::false_eye;
    }
    // A throw-in on the false point of two leaves only that point.
    if (sound.size() == 1 && !sound.intersects(enemy_)) space.weak_points |= space.false_points;
    return space.weak_points.empty() ? EyeKind::real : EyeKind::unfinished;
  }

  EyeKind classify(EyeSpace& space) const {
    if (space.points.size() <= 2) return classify_small(space);
    const PointSet inside = space.points & enemy_;
    if (inside.components().size() == 1) {
      space.filling = shape_of(board_, inside);
      if (space.filling && !space.filling->can_die) space.filling.reset();
    }
    space.weak_points = {};
    if (!space.false_points.empty()) return EyeKind::roomy;
    space.shape = shape_of(board_, space.points);
    if (!space.shape || !space.shape->can_die) return EyeKind::roomy;
    const std::optional<Point> vital = space.shape->vital;
    return vital && !inside.contains(*vital) ? EyeKind::vital_point : EyeKind::dead_shape;
  }

  const Board& board_;
  Color color_;
  const PointSet& own_;
  const PointSet& enemy_;
  PointSet enclosed_;
  PointSet immortal_;
};

}  // namespace

int EyeSpace::most_eyes() const {
  if (kind == EyeKind::false_eye) return 0;
  if (kind == EyeKind::roomy) return (points - false_points).size() < 3 ? 1 : 2;
  return kind == EyeKind::vital_point ? 2 : 1;
}

std::vector<EyeSpace> eye_spaces(const Board& board, const PointSet& group,
                                 const PointSet& outside) {
  if (group.empty()) return {};
  return SpaceReader(board, *board.at(*group.begin()), group, outside).read_beside(group);
}

}  // namespace tsumego
