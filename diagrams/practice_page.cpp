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
#include "phrases.js.inc"
#include "player.js.inc"
#include "results.js.inc"
#include "turning.js.inc"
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
        judgements[static_cast<std::size_t>(tried.judgement)],
        json_string(problem_.language(tried.result)),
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

std::string playable_board(const Study& study, const Figure& problem) {
  std::string buttons;
  for (const auto& [name, label] : {std::pair{"next-defence", "Next defence"},
                                    {"undo", "Undo"},
                                    {"restart", "Restart"},
                                    {"hint", "Hint"},
                                    {"pass", "Play elsewhere"}}) {
    buttons +=
        fmt::format("<button class=\"{}\">{}</button>\n", name, escaped(problem.language(label)));
  }
  return fmt::format(R"(<div class="table"><div class="board"></div></div>
<p class="status" role="status"></p>
<p class="controls">{}</p>
<script type="application/json" data-position="{}">{}</script>
)",
                     buttons, position_key(study), ExerciseWriter(study, problem).json());
}

}  // namespace

std::string practice_section(const Study& study, const Lesson& lesson) {
  const auto said = [&](std::string_view text) { return escaped(lesson.language()(text)); };
  std::string text = fmt::format("<section hidden data-number=\"{}\"><h2>{}{}<bdi>{}</bdi></h2>\n",
                                 lesson.number.value_or(1), escaped(lesson.name()),
                                 lesson.title.empty() ? "" : ": ", escaped(lesson.title));
  if (study.exercise.attempts.empty()) {
    text += fmt::format("<div class=\"figures\">{}</div>\n<p>{}</p>\n", html_figure(lesson.problem),
                        said("Read this one out in your head: its board takes no moves."));
  } else {
    text += R"(<p class="goal" dir="auto">)" + escaped(lesson.problem.caption) + "</p>\n" +
            playable_board(study, lesson.problem);
  }
  if (!lesson.answers.empty()) {
    text += fmt::format("<details><summary>{}</summary><div class=\"figures\">\n",
                        said("Show the answer"));
    for (const Figure& answer : lesson.answers) text += html_figure(answer);
    text += "</div></details>\n";
  }
  return text + "</section>\n";
}

std::string practice_opening(std::string_view title, const Phrasebook& language) {
  const auto said = [&](std::string_view text) { return escaped(language(text)); };
  return html_opening(title, language.tag()) +
         fmt::format(R"(<nav hidden><button id="previous">{}</button>
<select id="choice" aria-label="{}"></select> <button id="next">{}</button></nav>
<noscript><p>{}</p></noscript>
<main>
)",
                     said("Previous"), said("Problem"), said("Next"),
                     said("This page needs JavaScript to show its problems."));
}

std::string practice_closing(const Credits& credits, const Phrasebook& language) {
  const auto said = [&](std::string_view text) { return escaped(language(text)); };
  std::string sources;
  for (const std::string& line : credits.lines())
    sources += fmt::format("<p dir=\"auto\">{}</p>\n", escaped(line));
  if (!sources.empty())
    sources =
        fmt::format("<details><summary>{}</summary>\n{}</details>\n", said("Credits"), sources);
  const std::string phrases = json_array(language.phrases(), [](const auto& phrase) {
    return fmt::format("[{},{}]", json_string(phrase.first), json_string(phrase.second));
  });
  return fmt::format(R"(</main>
<footer><p><label><input type="checkbox" id="shuffle">{}</label>
<label><input type="checkbox" id="turn">{}</label></p>
<p><span id="score"></span> <button id="forget" hidden></button></p>
{}</footer>
<script type="application/json" id="phrases">{}</script>
)",
                     said("Shuffle"), said("Turn the boards"), sources, phrases) +
         html_closing(script);
}

}  // namespace tsumego::diagrams
