#include "tests/diagrams/samples.h"

#include <map>
#include <random>
#include <sstream>
#include <stdexcept>

#include "tests/support/drawing.h"

namespace tsumego::diagrams {
namespace {

using Symbols = std::map<Point, char>;

Symbols read_symbols(std::istream& in) {
  Symbols symbols;
  int y = 0;
  for (std::string line; std::getline(in, line) && !line.empty();) {
    if (line.find('-') != std::string::npos) continue;
    std::erase_if(line, [](char c) { return c == '$' || c == ' ' || c == '|'; });
    for (int x = 0; x < std::ssize(line); ++x) symbols[{x, y}] = line[x];
    ++y;
  }
  return symbols;
}

/// Where a diagram's top left point lies, if it shows the stones of `start`.
Point origin_of(const Symbols& symbols, const Board& start) {
  for (const auto& [point, symbol] : symbols) {
    if (std::string_view("XY#B").find(symbol) == std::string_view::npos) continue;
    const Point stone = *start.stones(Color::black).begin();
    return {stone.x - point.x, stone.y - point.y};
  }
  return {};
}

Replay follow(const std::string& header, const Symbols& symbols, Point origin, Board board) {
  std::map<std::string, Point> places;
  const std::string flags = header.substr(0, header.find(' '));
  const std::size_t m = flags.find('m');
  const int first = m == std::string::npos ? 1 : std::stoi(flags.substr(m + 1));
  for (const auto& [place, symbol] : symbols) {
    const Point point{origin.x + place.x, origin.y + place.y};
    const auto is = [c = symbol](std::string_view set) { return set.find(c) != set.npos; };
    if (is("XY#B")) board.set(point, Color::black);
    if (is("OQ@W")) board.set(point, Color::white);
    if (is("Z")) board.set(point, Color::black);
    if (is("P")) board.set(point, Color::white);
    if (is("#@BWYQZP")) places[is("#@") ? "□" : is("BW") ? "○" : is("YQ") ? "△" : "×"] = point;
    if (is("1234567890")) places[std::to_string(first + (symbol - '0' + 9) % 10)] = point;
  }

  Replay reading{header.substr(flags.size() + 1), board, board, {}};
  Color color = flags[2] == 'B' ? Color::black : Color::white;
  for (int number = first;; ++number, color = opponent(color)) {
    const std::string name = std::to_string(number);
    // A note follows the heading's full stop, or another note.
    const std::size_t start =
        std::min(header.find(". " + name + ' '), header.find(", " + name + ' '));
    const std::string note =
        start == std::string::npos
            ? ""
            : header.substr(start + 2, header.find_first_of(",.", start + 1) - start - 2);
    std::string word;
    std::string place;
    std::istringstream(note) >> word >> word >> place;
    if (word != "at" && word != "elsewhere" && !places.contains(name)) return reading;
    const Move move = word == "elsewhere" ? Move::pass() : places.at(word == "at" ? place : name);
    if (note.ends_with("after a ko threat")) {
      if (reading.after.legality(color, move) != Legality::ko && number != first) {
        throw std::runtime_error("no threat is needed: " + header);
      }
      reading.after.lift_ko();
    }
    reading.after.play(color, move);
    reading.plays.push_back({color, move});
  }
}

}  // namespace

Study straight_three() {
  Study study;
  study.board = board_from(R"(
      +-----------
      | . . . O X .
      | O O O O X .
      | X X X X X .)");
  study.goal = "Black to kill.";
  study.targets = study.board.stones(Color::white);
  study.lines = {
      {LineKind::solution, alternating(Color::black, {"B19"_point}), "White dies.", Fate::dies},
      {LineKind::failure, alternating(Color::black, {"A19"_point, "B19"_point}), "White lives.",
       Fate::survives}};
  study.grades = {{{"B19"_point}, Merit::best, "White dies."},
                  {{"A19"_point, "C19"_point}, Merit::fails, "White lives."}};
  return study;
}

std::vector<Play> random_line(Board board, int length, unsigned seed) {
  std::mt19937 random(seed);
  std::vector<Play> plays;
  for (Color color = Color::black; std::ssize(plays) < length; color = opponent(color)) {
    board.lift_ko();
    std::vector<Move> moves = {Move::pass()};
    for (const Point point : board.empty_points()) {
      if (board.legality(color, point) == Legality::legal) moves.emplace_back(point);
    }
    plays.push_back({color, moves[random() % moves.size()]});
    board.play(color, plays.back().move);
  }
  return plays;
}

std::vector<Replay> follow_diagrams(const std::string& text, const Board& start) {
  std::vector<Replay> readings;
  Point origin;
  std::istringstream in(text);
  for (std::string header; std::getline(in, header);) {
    const Symbols symbols = read_symbols(in);
    if (readings.empty()) origin = origin_of(symbols, start);
    readings.push_back(follow(header, symbols, origin, Board(start.width(), start.height())));
  }
  return readings;
}

}  // namespace tsumego::diagrams
