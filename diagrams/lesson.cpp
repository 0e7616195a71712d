#include "diagrams/lesson.h"

#include <algorithm>

#include "diagrams/technique.h"
#include "diagrams/text.h"
#include "problems/point_names.h"

namespace tsumego::diagrams {
namespace {

Window window_for(const Study& study) {
  PointSet fight = study.fight.empty()
                       ? study.board.stones(Color::black) | study.board.stones(Color::white)
                       : study.fight;
  for (const Line& line : study.lines) {
    for (const Play play : line.plays) {
      if (study.board.contains(play.move.point())) fight.insert(play.move.point());
    }
  }
  for (const Pointer& pointer : study.pointers) fight.insert(pointer.point);
  return crop(study.board, fight);
}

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

/// A move is spoken of under the figure that shows it, and the result under the last one.
std::vector<Figure> line_figures(const Study& study, const Line& line, const Window& window) {
  const Board& board = line.start ? *line.start : study.board;
  std::vector<Figure> figures =
      sequence_figures(board, line.plays, window, study.safe, line.moves_before + 1);
  if (figures.empty()) {
    figures.push_back(position_figure(board, study.to_play, window));
    figures.back().first_number = line.moves_before + 1;
  }
  const auto tell = [&](int number, std::string_view text) {
    const auto showing = std::ranges::upper_bound(figures, number, {}, &Figure::first_number) - 1;
    showing->caption = joined(showing->caption, " ", text);
  };
  tell(line.key_move, line.key_remark);
  for (const Sighting sighting : find_techniques(study, line)) {
    if (sighting.number >= line.key_move) tell(sighting.number, sentence(sighting));
  }
  tell(figures.back().first_number, plain(line.caption));
  return figures;
}

void add_lines(Lesson& lesson, const Study& study, LineKind kind, const std::string& name) {
  const bool several = std::ranges::count(study.lines, kind, &Line::kind) > 1;
  const bool follows_solution = !lesson.answers.empty();
  int count = 0;
  for (const Line& line : study.lines) {
    if (line.kind != kind) continue;
    const std::string heading = several ? name + ' ' + std::to_string(++count) : name;
    const std::size_t first = lesson.answers.size();
    for (Figure& figure :
         line_figures(study, up_to_illegal_move(study, line), lesson.problem.window)) {
      const bool repeats = figure.moves > 0 && figure.first_number + figure.moves <= line.key_move;
      if (repeats && follows_solution) continue;
      figure.heading = lesson.answers.size() == first ? heading : heading + ", continued";
      lesson.answers.push_back(std::move(figure));
    }
  }
}

/// The comment may speak of the author's triangles, so the targets then get none.
Figure problem_figure(const Study& study) {
  const bool has_triangles = std::ranges::count(study.pointers, Mark::triangle, &Pointer::mark) > 0;
  Figure figure = position_figure(study.board, study.to_play, window_for(study),
                                  has_triangles ? PointSet() : study.targets);
  for (const Pointer& pointer : study.pointers) {
    auto spot = std::ranges::find(figure.spots, pointer.point, &Spot::point);
    if (spot == figure.spots.end()) spot = figure.spots.insert(spot, {pointer.point});
    spot->mark = pointer.mark;
    spot->letter = plain(pointer.label);
  }
  return figure;
}

/// Letters and crosses tell the results apart where there is no colour.
Figure map_figure(const Study& study, const Window& window) {
  Figure figure = position_figure(study.board, study.to_play, window);
  figure.heading = "First moves";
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
    figure.caption = joined(figure.caption, " ", key + ":\u00A0" + plain(grade.result));
  }
  return figure;
}

}  // namespace

std::string Lesson::name() const {
  return number ? "Problem " + std::to_string(*number) : "Problem";
}

std::string Lesson::heading() const { return joined(name(), ": ", title); }

std::vector<const Figure*> Lesson::figures() const {
  std::vector<const Figure*> all;
  if (shows_problem) all.push_back(&problem);
  for (const Figure& answer : answers) all.push_back(&answer);
  return all;
}

Lesson illustrate(const Study& study, std::optional<int> number, const Selection& selection) {
  Lesson lesson;
  lesson.number = number;
  lesson.title = plain(study.title);
  lesson.problem = problem_figure(study);
  lesson.problem.heading = lesson.name();
  // Many comments start by saying who plays.
  const bool sets_task =
      plain(study.comment).starts_with(std::string(color_name(study.to_play)) + " to ");
  lesson.problem.caption =
      plain((sets_task ? "" : study.goal) + ' ' + study.remark + ' ' + study.comment);

  if (selection.solution) add_lines(lesson, study, LineKind::solution, "Solution");
  if (selection.variations) add_lines(lesson, study, LineKind::variation, "Variation");
  if (selection.failures) add_lines(lesson, study, LineKind::failure, "Failure");
  if (selection.map && !study.grades.empty()) {
    lesson.answers.push_back(map_figure(study, lesson.problem.window));
  }
  // A problem without an answer must still say so.
  lesson.shows_problem = selection.problem || lesson.answers.empty();

  lesson.problem.coordinates = selection.coordinates;
  for (Figure& answer : lesson.answers) answer.coordinates = selection.coordinates;
  return lesson;
}

}  // namespace tsumego::diagrams
