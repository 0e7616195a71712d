#include "diagrams/practice_page.h"

#include <fmt/core.h>

#include <array>

#include "diagrams/board_drawing.h"
#include "diagrams/html.h"
#include "diagrams/svg.h"
#include "diagrams/text.h"
#include "problems/point_names.h"

// The JSON that is written here is described in page/player.js. It holds every capture, so that the
// page needs no rules of its own. A point is its index in the window, and a pass is -1.

namespace tsumego::diagrams {
namespace {

constexpr std::string_view player =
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
    const Xy origin = cell_of(problem_, {window.left, window.top});
    const Board& board = study_.board;
    return fmt::format(
        R"({{"columns":{},"origin":[{:.2f},{:.2f}],"names":{},"black":{},"white":{},"marked":{},)"
        R"("student":"{}","turn":{}}})",
        window.columns(), origin.x, origin.y,
        json_array(shown_, [&](Point point) { return json_string(move_name(point, board)); }),
        points(board.stones(Color::black)), points(board.stones(Color::white)),
        points(study_.targets), study_.to_play == Color::black ? "black" : "white",
        turn(board, study_.attempts));
  }

 private:
  std::string index(Move move) const {
    const Window& window = problem_.window;
    const auto [x, y] = move.point();
    return std::to_string(move.is_pass() ? -1
                                         : (y - window.top) * window.columns() + x - window.left);
  }

  std::string points(const PointSet& set) const {
    return json_array(set & shown_, [&](Point point) { return index(point); });
  }

  /// Plays the move on `board`.
  std::string step(Board& board, Play play) const {
    const bool after_threat = board.legality(play.color, play.move, study_.safe) == Legality::ko;
    const PointSet captured = replay(board, play, study_.safe);
    return fmt::format(R"({{"at":{}{}{}}})", index(play.move),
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
  Figure grid = problem;
  std::erase_if(grid.spots, [](const Spot& spot) { return spot.stone.has_value(); });
  // The replies are told by their coordinates.
  grid.coordinates = true;
  // The player draws its stones in the same cells.
  constexpr double cell = 100;
  return fmt::format(R"(<div class="board">{}</div>
<p class="status" role="status"></p>
<p class="controls"><button class="undo">Undo</button> <button class="restart">Restart</button>
<button class="pass">Play elsewhere</button></p>
<script type="application/json">{}</script>
)",
                     svg(board_drawing(grid, cell), problem.heading),
                     ExerciseWriter(study, grid).json());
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
