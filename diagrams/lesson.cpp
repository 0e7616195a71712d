#include "diagrams/lesson.h"

#include <algorithm>

#include "diagrams/text.h"
#include "problems/goal.h"
#include "problems/point_names.h"
#include "solver/explain/technique.h"

namespace tsumego::diagrams {
namespace {

Line up_to_illegal_move(const Study& study, Line line) {
  Board board = line.start.value_or(study.board);
  for (std::size_t i = 0; i < line.plays.size(); ++i) {
    const Play play = line.plays[i];
    board.lift_ko();
    if (board.legality(play.color, play.move, study.safe) != Legality::legal) {
      line.plays.resize(i);
      line.caption =
          "Move " + std::to_string(line.moves_before + i + 1) + " of this line breaks the rules.";
      line.fate.reset();
      break;
    }
    replay(board, play, study.safe);
  }
  return line;
}

/// A number outranks a label.
void add_pointers(Figure& figure, const std::vector<Pointer>& pointers) {
  for (const Pointer& pointer : pointers) {
    auto spot = std::ranges::find(figure.spots, pointer.point, &Spot::point);
    if (spot == figure.spots.end()) spot = figure.spots.insert(spot, {pointer.point});
    if (spot->number != 0) continue;
    spot->mark = pointer.mark;
    spot->letter = plain(pointer.label);
  }
}

/// Such as "Instead of 1, a or 3 works too." It puts the letters on the figure.
std::string name_alternatives(Figure& figure, const std::vector<Point>& points) {
  constexpr std::size_t most_named = 4;
  if (points.size() > most_named) return "Several other first moves work too.";
  std::string names;
  char letter = 'a';
  for (const Point point : points) {
    if (figure.find(point) == nullptr) figure.spots.push_back({point});
    Spot& spot = *std::ranges::find(figure.spots, point, &Spot::point);
    if (spot.number == 0 && spot.letter.empty()) {
      spot.mark = Mark::none;
      spot.letter = letter++;
    }
    names = joined(names, " or ", spot.number != 0 ? std::to_string(spot.number) : spot.letter);
  }
  return names.empty() ? "" : "Instead of 1, " + names + " works too.";
}

std::vector<Sighting> techniques_in(const Study& study, const Line& line) {
  if (!line.fate) return {};
  std::vector<Move> moves;
  for (const Play play : line.plays) moves.push_back(play.move);
  const Outcome outcome = line.fate == Fate::dies ? Outcome::dead
                          : line.fate == Fate::ko ? Outcome::ko
                                                  : Outcome::alive;
  return find_techniques({study.board, study.safe, study.targets, study.kind, study.defender,
                          study.to_play, moves, outcome});
}

bool is_ladder(Sighting sighting) {
  return sighting.technique == Technique::ladder || sighting.technique == Technique::broken_ladder;
}

/// A move is spoken of under the figure that shows it, and the result under the last one.
std::vector<Figure> line_figures(const Study& study, const Line& line, const Window& window,
                                 const Selection& selection) {
  const Board& board = line.start ? *line.start : study.board;
  const std::vector<Sighting> sightings = techniques_in(study, line);
  constexpr int moves_in_a_ladder = 99;
  const bool is_long = selection.whole_ladders && std::ranges::any_of(sightings, is_ladder);
  std::vector<Figure> figures =
      sequence_figures(board, line.plays, window, study.safe, line.moves_before + 1,
                       is_long ? moves_in_a_ladder : moves_in_a_figure);
  if (figures.empty()) {
    figures.push_back(position_figure(board, study.to_play, window));
    figures.back().first_number = line.moves_before + 1;
  }
  const auto tell = [&](int number, std::string_view text) {
    const auto showing = std::ranges::upper_bound(figures, number, {}, &Figure::first_number) - 1;
    showing->caption = joined(showing->caption, " ", selection.language(text));
  };
  tell(line.key_move, line.key_remark);
  for (const Sighting sighting : sightings) {
    if (sighting.number < line.key_move) continue;
    tell(sighting.number, technique_sentence(sighting.technique, std::to_string(sighting.number)));
  }
  tell(figures.back().first_number, plain(line.caption));
  add_pointers(figures.back(), line.pointers);
  tell(figures.front().first_number, name_alternatives(figures.front(), line.alternatives));
  return figures;
}

void add_lines(Lesson& lesson, const Study& study, LineKind kind, const std::string& name,
               const Selection& selection) {
  const int most = selection.most(kind);
  const bool several = most > 1 && std::ranges::count(study.lines, kind, &Line::kind) > 1;
  const bool follows_solution = !lesson.answers.empty();
  int count = 0;
  for (const Line& line : study.lines) {
    if (line.kind != kind) continue;
    if (count++ == most) break;
    const std::string heading = several ? name + ' ' + std::to_string(count) : name;
    const std::size_t first = lesson.answers.size();
    for (Figure& figure :
         line_figures(study, up_to_illegal_move(study, line), lesson.problem.window, selection)) {
      const bool repeats = figure.moves > 0 && figure.first_number + figure.moves <= line.key_move;
      if (repeats && follows_solution) continue;
      figure.heading =
          selection.language(lesson.answers.size() == first ? heading : heading + ", continued");
      lesson.answers.push_back(std::move(figure));
    }
  }
}

/// The comment may speak of the author's triangles, so the targets then get none.
Figure problem_figure(const Study& study) {
  const bool has_triangles = std::ranges::count(study.pointers, Mark::triangle, &Pointer::mark) > 0;
  Figure figure =
      position_figure(study.board, study.to_play, window_for(study),
                      has_triangles || !study.marks_targets ? PointSet() : study.targets);
  for (Spot& spot : figure.spots) {
    const bool is_racer = study.rivals.contains(spot.point) || study.targets.contains(spot.point);
    const bool is_other_side = is_racer && spot.stone != study.defender;
    if (is_other_side && !has_triangles && study.marks_targets) spot.mark = Mark::square;
  }
  add_pointers(figure, study.pointers);
  return figure;
}

/// Many comments start by saying who plays. That gives way to the goal, unless they state it too.
std::string task_text(const Study& study) {
  const std::string player = std::string(color_name(study.to_play)) + " to ";
  const std::string comment = plain(study.comment);
  for (const char* verb : {"play.", "move."}) {
    if (const std::string start = player + verb; comment.starts_with(start)) {
      if (parse_goal(comment).aim) return comment;
      return plain(study.goal + ' ' + comment.substr(start.size()));
    }
  }
  return comment.starts_with(player) ? comment : plain(study.goal + ' ' + comment);
}

/// An author's own words for the task can't be translated, so the goal is then said before them.
std::string problem_caption(const Study& study, const Phrasebook& language) {
  const std::string text = task_text(study);
  const std::string task = language(text);
  const std::string goal = language(study.goal);
  const bool lacks_goal = goal != study.goal && task.starts_with(color_name(study.to_play));
  return joined(joined(lacks_goal ? goal : "", " ", task), " ",
                study.level.empty() ? "" : language("(About " + study.level + ")"));
}

/// Letters and crosses tell the results apart where there is no colour.
Figure map_figure(const Study& study, const Window& window, const Phrasebook& language) {
  Figure figure = position_figure(study.board, study.to_play, window);
  figure.heading = language("First moves");
  char letter = 'a';
  for (const Grade& grade : study.grades) {
    Spot spot{.point = {}, .merit = grade.merit};
    if (grade.merit == Merit::fails) {
      spot.mark = Mark::cross;
    } else {
      spot.letter = letter++;
    }
    for (const Point point : grade.points) {
      spot.point = point;
      figure.spots.push_back(spot);
    }
    // The no-break space keeps a key beside its meaning.
    const std::string key = spot.letter.empty() ? "×" : spot.letter;
    figure.caption = joined(figure.caption, " ", key + ":\u00A0" + language(plain(grade.result)));
  }
  return figure;
}

}  // namespace

std::string position_key(const Study& study) {
  return std::string(color_name(study.to_play)) + '/' +
         sgf_names(study.board.stones(Color::black)) + '/' +
         sgf_names(study.board.stones(Color::white)) + '/' + sgf_names(study.targets);
}

Window window_for(const Study& study) {
  PointSet fight = study.fight.empty()
                       ? study.board.stones(Color::black) | study.board.stones(Color::white)
                       : study.fight;
  for (const Line& line : study.lines) {
    for (const Play play : line.plays) {
      if (study.board.contains(play.move.point())) fight.insert(play.move.point());
    }
    for (const Pointer& pointer : line.pointers) fight.insert(pointer.point);
  }
  for (const Pointer& pointer : study.pointers) fight.insert(pointer.point);
  return crop(study.board, fight);
}

int Selection::most(LineKind kind) const {
  if (kind == LineKind::variation) return variations ? most_variations : 0;
  if (kind == LineKind::failure) return failures ? most_failures : 0;
  return solution ? std::numeric_limits<int>::max() : 0;
}

std::string Lesson::name() const {
  return language()(number ? "Problem " + std::to_string(*number) : "Problem");
}

std::string Lesson::heading() const { return joined(name(), ": ", title); }

std::vector<const Figure*> Lesson::figures() const {
  std::vector<const Figure*> all;
  if (shows_problem) all.push_back(&problem);
  for (const Figure& answer : answers) all.push_back(&answer);
  return all;
}

void Credits::add(const Lesson& lesson) {
  if (lesson.source.empty()) return;
  const auto [place, is_new] = places_.try_emplace(lesson.source, sources_.size());
  if (is_new) sources_.emplace_back().first = lesson.source;
  std::vector<std::pair<int, int>>& ranges = sources_[place->second].second;
  if (!lesson.number) return;
  if (ranges.empty() || ranges.back().second + 1 != *lesson.number)
    ranges.emplace_back(*lesson.number, 0);
  ranges.back().second = *lesson.number;
}

std::vector<std::string> Credits::lines() const {
  std::vector<std::string> lines;
  for (const auto& [source, ranges] : sources_) {
    std::string numbers;
    for (const auto& [first, last] : ranges)
      numbers =
          joined(numbers, ", ",
                 joined(std::to_string(first), "–", first == last ? "" : std::to_string(last)));
    lines.push_back(joined(numbers, ": ", source));
  }
  return lines;
}

Lesson illustrate(const Study& study, std::optional<int> number, const Selection& selection) {
  Lesson lesson;
  lesson.number = number;
  lesson.title = plain(study.title);
  lesson.problem = problem_figure(study);
  lesson.problem.language = selection.language;
  lesson.problem.heading = lesson.name();
  lesson.problem.caption = problem_caption(study, selection.language);
  lesson.source = plain(study.source);

  for (const auto& [kind, name] : {std::pair{LineKind::solution, "Solution"},
                                   {LineKind::variation, "Variation"},
                                   {LineKind::failure, "Failure"}}) {
    add_lines(lesson, study, kind, name, selection);
  }
  if (selection.map && !study.grades.empty()) {
    lesson.answers.push_back(map_figure(study, lesson.problem.window, selection.language));
  }
  lesson.shows_problem = selection.problem || lesson.answers.empty();

  lesson.problem.coordinates = selection.coordinates;
  for (Figure& answer : lesson.answers) {
    answer.coordinates = selection.coordinates;
    answer.language = selection.language;
  }
  return lesson;
}

}  // namespace tsumego::diagrams
