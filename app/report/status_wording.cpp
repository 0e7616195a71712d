#include "app/report/status_wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "problems/point_names.h"

namespace tsumego {
namespace {

constexpr std::size_t longest_list = 8;
constexpr std::string_view bent_four = "bent four in the corner";

void append(std::string& text, std::string_view separator, std::string_view more) {
  if (!text.empty() && !more.empty()) text += separator;
  text += more;
}

std::string cuts_clause(const EyeSpace& eye, const Board& board, Color owner) {
  return fmt::format("{} holds the diagonal{} {}", color_name(opponent(owner)),
                     eye.cuts.size() == 1 ? "" : "s", points_phrase(eye.cuts, board));
}

/// Three stones in a doomed space of five, which one more makes a bent four in the corner.
bool is_bent_four(const EyeSpace& eye, bool doomed, const Board& board) {
  const PointSet inside = eye.points - board.empty_points();
  if (!doomed || !eye.filling || eye.points.size() != 5 || inside.size() != 3) return false;
  return std::ranges::any_of(board.liberties(inside), [&](Point point) {
    const std::optional<Shape> shape = shape_of(board, inside | PointSet{point});
    return shape && shape->name == bent_four;
  });
}

std::string space_sentence(const EyeSpace& eye, bool doomed, const Board& board, Color owner) {
  std::string text = fmt::format("The eye space at {} ", move_name(*eye.points.begin(), board));
  const std::string_view enemy = color_name(opponent(owner));
  if (is_bent_four(eye, doomed, board)) {
    return text + fmt::format("is {}: only {} can start its ko, and waits until no threat is left.",
                              bent_four, enemy);
  }
  const PointSet inside = eye.points & board.stones(opponent(owner));
  // With stones in it, a shape that lives when empty is no longer that shape.
  const bool named = eye.shape && (inside.empty() || eye.shape->can_die || eye.filling);
  text += named ? fmt::format("is a {}", eye.shape->name)
                : fmt::format("has {} points", eye.points.size());
  if (eye.kind == EyeKind::vital_point) {
    text += fmt::format(": two eyes if {} takes its vital point {}, and a dead shape if {} does",
                        color_name(owner), move_name(*eye.shape->vital, board), enemy);
  } else if (eye.kind == EyeKind::dead_shape && eye.shape->vital) {
    text += fmt::format(", a dead shape: {} holds its vital point {}, so it is one eye", enemy,
                        move_name(*eye.shape->vital, board));
  } else if (eye.kind == EyeKind::dead_shape) {
    text += ", a dead shape: it is one eye whoever plays first";
  } else if (!eye.false_points.empty()) {
    text +=
        fmt::format(", but {} {} false, as {}", points_phrase(eye.false_points, board),
                    eye.false_points.size() == 1 ? "is" : "are", cuts_clause(eye, board, owner));
  } else if (eye.filling) {
    text += fmt::format(", and {}'s stones in it make a {}", enemy, eye.filling->name);
  } else if (!inside.empty()) {
    text += fmt::format(", with {} on {}", enemy, points_phrase(inside, board));
  }
  return text +
         (doomed && eye.kind == EyeKind::roomy ? ". It can't give the eyes that are needed." : ".");
}

std::string eye_sentence(const EyeSpace& eye, const Anatomy& anatomy, const Board& board,
                         Color owner) {
  const std::string place =
      fmt::format("{}'s eye at {}", color_name(owner), points_phrase(eye.points, board));
  if (eye.kind == EyeKind::real) return place + " is real.";
  if (eye.kind == EyeKind::false_eye) {
    return fmt::format("{} is false: {}, which cuts the stones round it apart.{}", place,
                       cuts_clause(eye, board, owner),
                       eye.points.intersects(anatomy.unfillable)
                           ? " It can't be filled, as that would be self-atari."
                           : "");
  }
  if (eye.kind != EyeKind::unfinished) return space_sentence(eye, anatomy.doomed, board, owner);
  if (eye.weak_points.empty()) return place + " is not sure: stones round it can be captured.";
  return fmt::format("{} is unfinished: {} threatens to make it false at {}.", place,
                     color_name(opponent(owner)), points_phrase(eye.weak_points, board, "or"));
}

bool has_eye(const std::vector<EyeSpace>& eyes) {
  return std::ranges::any_of(eyes, [](const EyeSpace& eye) { return eye.most_eyes() > 0; });
}

std::string_view seki_name(const Anatomy& anatomy) {
  if (!anatomy.unfillable.empty()) return "seki with a false eye that can't be filled";
  const bool own = has_eye(anatomy.eyes);
  if (own != has_eye(anatomy.rival_eyes)) return "seki with an eye on one side";
  if (own) return "seki with one eye each";
  return anatomy.eyes.empty() && anatomy.rival_eyes.empty() ? "seki without eyes"
                                                            : "seki with a false eye";
}

}  // namespace

std::string points_phrase(std::span<const Point> points, const Board& board,
                          std::string_view last_link) {
  const std::size_t named = points.size() > longest_list ? longest_list - 1 : points.size();
  std::string text;
  for (std::size_t i = 0; i < named; ++i) {
    append(text, i + 1 == points.size() ? fmt::format(" {} ", last_link) : ", ",
           move_name(points[i], board));
  }
  if (named < points.size()) text += fmt::format(" {} {} more", last_link, points.size() - named);
  return text;
}

std::string points_phrase(const PointSet& points, const Board& board, std::string_view last_link) {
  return points_phrase(std::vector(points.begin(), points.end()), board, last_link);
}

std::string counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string stone_name(const PointSet& stones, const Board& board) {
  return move_name(*std::ranges::max(stones.components(), {}, &PointSet::size).begin(), board);
}

std::string_view basis_name(Basis basis) {
  constexpr std::array<std::string_view, 4> names{"proved", "conditional", "assumed", "given"};
  return names[static_cast<int>(basis)];
}

std::string_view eye_kind_name(EyeKind kind) {
  constexpr std::array<std::string_view, 6> names{"false",      "unfinished",  "real",
                                                  "dead-shape", "vital-point", "space"};
  return names[static_cast<int>(kind)];
}

std::string anatomy_text(const Anatomy& anatomy, const Board& board, Color owner) {
  std::string text;
  if (!anatomy.shared.empty()) {
    text = fmt::format(
        "It is a {}. {} shares the libert{} {} with {}'s {} at {}, and neither gains by filling.\n",
        seki_name(anatomy), color_name(owner), anatomy.shared.size() == 1 ? "y" : "ies",
        points_phrase(anatomy.shared, board), color_name(opponent(owner)),
        anatomy.rivals.size() == 1 ? "stone" : "stones", stone_name(anatomy.rivals, board));
  }
  for (const EyeSpace& eye : anatomy.eyes) text += eye_sentence(eye, anatomy, board, owner) + '\n';
  for (const EyeSpace& eye : anatomy.rival_eyes) {
    text += eye_sentence(eye, anatomy, board, opponent(owner)) + '\n';
  }
  return text;
}

std::string anatomy_summary(const Anatomy& anatomy, const Board& board) {
  if (!anatomy.shared.empty()) {
    return fmt::format("{}; shares {}", seki_name(anatomy), points_phrase(anatomy.shared, board));
  }
  if (!anatomy.rivals.empty()) return "seki that kos hold";
  std::string text;
  const auto real = std::ranges::count(anatomy.eyes, EyeKind::real, &EyeSpace::kind);
  if (real > 0) text = counted(static_cast<int>(real), "real eye");
  int room = 0;
  PointSet false_eyes;
  for (const EyeSpace& eye : anatomy.eyes) {
    const std::string place = move_name(*eye.points.begin(), board);
    if (is_bent_four(eye, anatomy.doomed, board)) {
      append(text, "; ", bent_four);
      continue;
    }
    if (eye.kind == EyeKind::roomy) room += eye.points.size();
    if (eye.kind == EyeKind::false_eye) false_eyes.insert(*eye.points.begin());
    if (eye.kind == EyeKind::unfinished) append(text, "; ", "unfinished eye at " + place);
    if (eye.kind == EyeKind::dead_shape || eye.kind == EyeKind::vital_point) {
      append(text, "; ",
             fmt::format("{} at {}{}", eye.shape->name, place,
                         eye.kind == EyeKind::dead_shape ? ", one eye" : ""));
    }
  }
  if (room > 0) append(text, "; ", counted(room, "point") + " of eye space");
  if (!false_eyes.empty()) append(text, "; ", "false at " + points_phrase(false_eyes, board));
  return text;
}

std::string vital_text(const Group& group, const Board& board) {
  std::string text;
  if (!group.attack.empty()) {
    text = fmt::format("{} attacks at {}", color_name(opponent(group.color)),
                       points_phrase(group.attack, board, "or"));
  }
  if (!group.defence.empty()) {
    append(text, "; ",
           fmt::format("{} defends at {}", color_name(group.color),
                       points_phrase(group.defence, board, "or")));
  }
  return text;
}

}  // namespace tsumego
