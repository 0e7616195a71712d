#include "diagrams/practice_page.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "diagrams/html.h"
#include "diagrams/text.h"
#include "problems/point_names.h"

// The JSON that is written here is described in page/player.js. It holds every capture, so that the
// page needs no rules of its own.

namespace tsumego::diagrams {
namespace {

constexpr std::string_view script =
#include "board.js.inc"
#include "player.js.inc"
#include "results.js.inc"
// It starts the others, so it comes last.
#include "practice.js.inc"
    ;

std::string json_string(std::string_view text) {
  std::string result = "\"";
  for (const char byte : plain(text)) {
    const bool is_special = byte == '"' || byte == '\\' || byte == '<';
    result += is_special ? fmt::format("\\u{:04x}", static_cast<int>(byte)) : std::string(1, byte);
  }
  return result + '"';
}

template <typename Items, typename Writer>
std::string json_array(const Items& items, Writer write) {
  std::string text;
  for (const auto& item : items) text = joined(std::move(text), ",", write(item));
  return '[' + text + ']';
}

std::string color_json(Color color) { return color == Color::black ? R"("black")" : R"("white")"; }

std::string spot_json(const Spot& spot) {
  constexpr std::array marks = {"", "triangle", "square", "circle", "cross"};
  std::string text = spot.stone ? R"("stone":)" + color_json(*spot.stone) : "";
  if (spot.mark != Mark::none) {
    text =
        joined(text, ",", R"("mark":)" + json_string(marks[static_cast<std::size_t>(spot.mark)]));
  }
  if (!spot.letter.empty()) text = joined(text, ",", R"("label":)" + json_string(spot.letter));
  return '{' + text + '}';
}

/// Whatever the exercise plays must be in sight.
void add_played(const Turn& turn, PointSet& points) {
  for (const Attempt& attempt : turn.attempts) {
    if (!attempt.move.is_pass() && attempt.judgement == Judgement::right) {
      points.insert(attempt.move.point());
    }
    for (const Response& reply : attempt.replies) {
      if (!reply.move.is_pass()) points.insert(reply.move.point());
      add_played(reply.next, points);
    }
  }
}

Window window_of(const Study& study, const Window& window) {
  PointSet played;
  add_played(study.exercise, played);
  return window.including(played);
}

class ExerciseWriter {
 public:
  ExerciseWriter(const Study& study, const Figure& problem)
      : study_(study), problem_(problem), window_(window_of(study, problem.window)) {
    for (const Point point : study.board.points()) {
      if (window_.contains(point)) shown_.insert(point);
    }
  }

  std::string json() const {
    std::string spots;
    for (const Point point : shown_) {
      const Spot* const drawn = problem_.find(point);
      const Spot spot = drawn != nullptr ? *drawn : Spot{point, study_.board.at(point)};
      if (drawn == nullptr && !spot.stone) continue;
      spots = joined(std::move(spots), ",", name(point) + ':' + spot_json(spot));
    }
    return fmt::format(
        R"({{"view":{{"width":{},"height":{},"left":{},"top":{},"right":{},"bottom":{}}},)"
        R"("spots":{{{}}},"student":{},"onTrust":{},"turn":{}}})",
        window_.board_width, window_.board_height, window_.left, window_.top, window_.right,
        window_.bottom, spots, color_json(study_.to_play), study_.is_on_trust,
        turn(study_.board, study_.exercise));
  }

 private:
  std::string name(Move move) const { return json_string(move_name(move, study_.board)); }

  template <typename Points>
  std::string names(const Points& points) const {
    return json_array(points, [&](Point point) { return name(point); });
  }

  /// Plays the move on `board`, and gives the fields of a Step.
  std::string step(Board& board, Play play) const {
    const bool after_threat = board.legality(play.color, play.move, study_.safe) == Legality::ko;
    const PointSet captured = replay(board, play, study_.safe);
    return fmt::format(R"("at":{}{}{})", name(play.move),
                       captured.empty() ? "" : R"(,"takes":)" + names(captured),
                       after_threat ? R"(,"threat":true)" : "");
  }

  std::string reply(Board board, const Response& met) const {
    std::string text = '{' + step(board, {opponent(study_.to_play), met.move});
    if (!met.next.attempts.empty()) text += R"(,"next":)" + turn(board, met.next);
    return text + '}';
  }

  std::string attempt(Board board, const Attempt& tried) const {
    constexpr std::array judgements = {"right", "wrong", "aside"};
    const std::string move = step(board, {study_.to_play, tried.move});
    return fmt::format(
        R"({{{},"is":"{}","result":{},"replies":{}}})", move,
        judgements[static_cast<std::size_t>(tried.judgement)], json_string(tried.result),
        json_array(tried.replies, [&](const Response& met) { return reply(board, met); }));
  }

  std::string turn(const Board& board, const Turn& choice) const {
    PointSet illegal;
    for (const Point point : shown_& board.empty_points()) {
      if (board.legality(study_.to_play, point, study_.safe) != Legality::legal) {
        illegal.insert(point);
      }
    }
    return fmt::format(
        R"({{"illegal":{},"elsewhere":{},"hints":{},"attempts":{}}})", names(illegal),
        names(choice.elsewhere & shown_), names(choice.hints),
        json_array(choice.attempts, [&](const Attempt& tried) { return attempt(board, tried); }));
  }

  const Study& study_;
  const Figure& problem_;
  Window window_;
  PointSet shown_;
};

/// What the browser remembers a result by.
std::string position_key(const Study& study) {
  return fmt::format("{}/{}/{}/{}", color_name(study.to_play),
                     sgf_names(study.board.stones(Color::black)),
                     sgf_names(study.board.stones(Color::white)), sgf_names(study.targets));
}

std::string playable_board(const Study& study, const Figure& problem) {
  return fmt::format(R"(<div class="scroll"><div class="board"></div></div>
<p class="status" role="status"></p>
<p class="controls"><button class="next-defence" hidden>Next defence</button>
<button class="undo">Undo</button> <button class="restart">Restart</button>
<button class="hint">Hint</button> <button class="pass">Play elsewhere</button></p>
<script type="application/json" data-position="{}">{}</script>
)",
                     position_key(study), ExerciseWriter(study, problem).json());
}

}  // namespace

std::string practice_section(const Study& study, const Lesson& lesson) {
  std::string text =
      fmt::format("<section hidden><h2>{}{}<bdi>{}</bdi></h2>\n", escaped(lesson.name()),
                  lesson.title.empty() ? "" : ": ", escaped(lesson.title));
  if (study.exercise.attempts.empty()) {
    text += "<div class=\"figures\">" + html_figure(lesson.problem) +
            "</div>\n<p>Read this one out in your head: its board takes no moves.</p>\n";
  } else {
    text += R"(<p class="goal" dir="auto">)" + escaped(lesson.problem.caption) + "</p>\n" +
            playable_board(study, lesson.problem);
  }
  if (!lesson.answers.empty()) {
    text += "<details><summary>Show the answer</summary><div class=\"figures\">\n";
    for (const Figure& answer : lesson.answers) text += html_figure(answer);
    text += "</div>";
    if (!lesson.source.empty()) text += "<p>Source: <bdi>" + escaped(lesson.source) + "</bdi></p>";
    text += "</details>\n";
  }
  return text + "</section>\n";
}

std::string practice_opening(std::string_view title) {
  return html_opening(title) + R"(<nav hidden><button id="previous">Previous</button>
<select id="choice" aria-label="Problem"></select> <button id="next">Next</button></nav>
<noscript><p>This page needs JavaScript to show its problems.</p></noscript>
<main>
)";
}

std::string practice_closing() {
  return R"(</main>
<footer hidden><span id="score"></span> <button id="forget">Forget my results</button></footer>
)" + html_closing(script);
}

}  // namespace tsumego::diagrams
