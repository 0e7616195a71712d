#include "diagrams/practice_page.h"

#include <fmt/core.h>

#include <array>

#include "diagrams/html.h"
#include "diagrams/text.h"
#include "problems/point_names.h"

// The JSON that is written here is described in page/player.js. It holds every capture, so that the
// page needs no rules of its own.

namespace tsumego::diagrams {
namespace {

constexpr std::string_view player =
#include "board.js.inc"
#include "player.js.inc"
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

class ExerciseWriter {
 public:
  ExerciseWriter(const Study& study, const Figure& problem) : study_(study), problem_(problem) {
    const Window& window = problem.window;
    for (const Point point : study.board.points()) {
      if (window.contains(point)) shown_.insert(point);
    }
  }

  std::string json() const {
    const Window& window = problem_.window;
    std::string spots;
    for (const Spot& spot : problem_.spots) {
      spots = joined(std::move(spots), ",", name(spot.point) + ':' + spot_json(spot));
    }
    return fmt::format(
        R"({{"view":{{"width":{},"height":{},"left":{},"top":{},"right":{},"bottom":{}}},)"
        R"("spots":{{{}}},"student":{},"turn":{}}})",
        window.board_width, window.board_height, window.left, window.top, window.right,
        window.bottom, spots, color_json(study_.to_play), turn(study_.board, study_.attempts));
  }

 private:
  std::string name(Move move) const { return json_string(move_name(move, study_.board)); }

  std::string points(const PointSet& set) const {
    return json_array(set & shown_, [&](Point point) { return name(point); });
  }

  /// Plays the move on `board`.
  std::string step(Board& board, Play play) const {
    const bool after_threat = board.legality(play.color, play.move, study_.safe) == Legality::ko;
    const PointSet captured = replay(board, play, study_.safe);
    return fmt::format(R"({{"at":{}{}{}}})", name(play.move),
                       captured.empty() ? "" : R"(,"takes":)" + points(captured),
                       after_threat ? R"(,"threat":true)" : "");
  }

  std::string attempt(Board board, const Attempt& tried) const {
    constexpr std::array judgements = {"right", "wrong", "delays"};
    std::string text = R"({"move":)" + step(board, {study_.to_play, tried.move});
    if (tried.reply) text += R"(,"reply":)" + step(board, {opponent(study_.to_play), *tried.reply});
    if (!tried.next.empty()) text += R"(,"next":)" + turn(board, tried.next);
    return text + fmt::format(R"(,"is":"{}","result":{}}})",
                              judgements[static_cast<std::size_t>(tried.judgement)],
                              json_string(tried.result));
  }

  std::string turn(const Board& board, const std::vector<Attempt>& attempts) const {
    PointSet illegal;
    for (const Point point : shown_& board.empty_points()) {
      if (board.legality(study_.to_play, point, study_.safe) != Legality::legal) {
        illegal.insert(point);
      }
    }
    return fmt::format(
        R"({{"illegal":{},"attempts":{}}})", points(illegal),
        json_array(attempts, [&](const Attempt& tried) { return attempt(board, tried); }));
  }

  const Study& study_;
  const Figure& problem_;
  PointSet shown_;
};

std::string playable_board(const Study& study, const Figure& problem) {
  return fmt::format(R"(<div class="board"></div>
<p class="status" role="status"></p>
<p class="controls"><button class="undo">Undo</button> <button class="restart">Restart</button>
<button class="pass">Play elsewhere</button></p>
<script type="application/json">{}</script>
)",
                     ExerciseWriter(study, problem).json());
}

}  // namespace

std::string practice_section(const Study& study, const Lesson& lesson) {
  std::string text =
      fmt::format("<section hidden><h2>{}{}<bdi>{}</bdi></h2>\n", escaped(lesson.name()),
                  lesson.title.empty() ? "" : ": ", escaped(lesson.title));
  if (study.attempts.empty()) {
    text += "<div class=\"figures\">" + html_figure(lesson.problem) + "</div>\n";
  } else {
    text += "<p dir=\"auto\">" + escaped(lesson.problem.caption) + "</p>\n" +
            playable_board(study, lesson.problem);
  }
  if (!lesson.answers.empty()) {
    text += "<details><summary>Show the answer</summary><div class=\"figures\">\n";
    for (const Figure& answer : lesson.answers) text += html_figure(answer);
    text += "</div></details>\n";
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

std::string practice_closing() { return "</main>\n" + html_closing(player); }

}  // namespace tsumego::diagrams
