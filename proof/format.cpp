#include "proof/format.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace tsumego::proof {
namespace {

constexpr std::string_view magic = "tsumego-proofs";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::size_t most_line_bytes = 16384;
constexpr std::size_t most_text_bytes = 4096;

constexpr std::array<std::string_view, alive + 1> value_names{
    "dead",          "ko defender 5", "ko defender 4", "ko defender 3", "ko defender 2",
    "ko defender 1", "ko attacker 1", "ko attacker 2", "ko attacker 3", "ko attacker 4",
    "ko attacker 5", "seki",          "alive"};
constexpr std::array<std::string_view, 2> color_names{"B", "W"};
constexpr std::array<std::string_view, 4> stake_names{"life", "capture", "capture-any", "connect"};
constexpr std::array<std::string_view, 2> no_and_yes{"no", "yes"};

std::string text_line(std::string_view keyword, std::string_view text) {
  std::string line = fmt::format("{} {}", keyword, text.substr(0, most_text_bytes));
  std::replace(line.begin(), line.end(), '\n', ' ');
  return line + '\n';
}

std::string points_line(std::string_view keyword, const PointSet& points) {
  std::string line(keyword);
  for (const Point point : points) line += ' ' + move_text(point);
  return line + '\n';
}

std::string ko_text(std::optional<Point> ko) { return ko ? move_text(*ko) : "-"; }

std::string answer_text(Counter answer) {
  return fmt::format("{}:{}", move_text(answer.reply), answer.node);
}

void add_strategy(std::string& text, std::string_view keyword, const Strategy& strategy) {
  text += fmt::format("{} {} {}{}\n", keyword, strategy.nodes.size(), answer_text(strategy.start),
                      strategy.after_passes ? ' ' + answer_text(*strategy.after_passes) : "");
  for (const Node& node : strategy.nodes) {
    text += fmt::format("{} {} {} {}", node.points, node.threats, ko_text(node.ko),
                        node.rule == Rule::end     ? "end"
                        : node.rule == Rule::siege ? "siege"
                                                   : answer_text(node.otherwise));
    for (const Branch& branch : node.branches) {
      text += ' ' + move_text(branch.move) + ':' + answer_text(branch.answer);
    }
    text += '\n';
  }
}

/// Removes and returns the text up to the separator, which is dropped.
std::string_view take(std::string_view& text, char separator) {
  const std::string_view first = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), first.size() + 1));
  return first;
}

int number_from(std::string_view text, int least, int most) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || number < least || number > most) {
    throw Refusal(fmt::format("a number from {} to {} is needed", least, most));
  }
  return number;
}

template <std::size_t Count>
int choice_from(std::string_view text, const std::array<std::string_view, Count>& names) {
  const auto found = std::find(names.begin(), names.end(), text);
  if (found == names.end()) throw Refusal(fmt::format("a word such as '{}' is needed", names[0]));
  return static_cast<int>(found - names.begin());
}

Point point_from(std::string_view text, const Board& board) {
  if (text.size() == 2) {
    const Point point{static_cast<int>(letters.find(text[0])),
                      static_cast<int>(letters.find(text[1]))};
    if (board.contains(point)) return point;
  }
  throw Refusal("a point of the board is needed");
}

std::optional<Point> ko_from(std::string_view text, const Board& board) {
  return text == "-" ? std::nullopt : std::optional(point_from(text, board));
}

Counter answer_from(std::string_view text, const Board& board) {
  const std::string_view reply = take(text, ':');
  return {reply == "-" ? Move::pass() : point_from(reply, board),
          static_cast<std::uint32_t>(number_from(text, 0, most_nodes - 1))};
}

}  // namespace

std::string move_text(Move move) {
  if (move.is_pass()) return "-";
  return {letters[move.point().x], letters[move.point().y]};
}

std::string heading_text() { return fmt::format("{} {}\n", magic, format_version); }

std::string record_text(const Certificate& certificate) {
  const Setup& game = certificate.game;
  std::string text = text_line("problem", certificate.name);
  text += fmt::format("size {} {}\n", game.board.width(), game.board.height());
  text += points_line("black", game.board.stones(Color::black));
  text += points_line("white", game.board.stones(Color::white));
  text += points_line("region", game.region) + points_line("safe", game.safe);
  text += points_line("fence", game.fence) + points_line("targets", game.targets);
  text += fmt::format("defender {}\nto-play {}\nko {}\nafter-quiet-pass {}\ngoal {}",
                      color_names[static_cast<int>(game.defender)],
                      color_names[static_cast<int>(game.to_play)], ko_text(game.ko),
                      no_and_yes[game.after_quiet_pass ? 1 : 0],
                      stake_names[static_cast<int>(game.stake)]);
  text += game.is_tactical() ? fmt::format(" {}\n", game.horizon) : "\n";
  if (game.is_tactical()) text += points_line("span", game.span);
  text += fmt::format("value {}\n", value_names.at(certificate.value));
  if (certificate.value != dead) add_strategy(text, "defence", certificate.defence);
  if (certificate.value != alive) add_strategy(text, "attack", certificate.attack);
  return text;
}

std::string record_text(const Gap& gap) {
  return text_line("unproved", gap.name) + text_line("reason", gap.reason);
}

std::string closing_text(std::size_t records) { return fmt::format("records {}\n", records); }

RecordReader::RecordReader(std::istream& input) : input_(input), buffer_(most_line_bytes, '\0') {
  try {
    begin(magic);
    version_ = number_from(last_word(), 1, std::numeric_limits<int>::max());
  } catch (const Refusal&) {
    throw WrongFormat("this is no file of proofs. `tsumego solve --proof FILE` writes one");
  }
  if (version_ > format_version) {
    throw WrongFormat(fmt::format("its format has version {}, and this program reads up to {}",
                                  version_, format_version));
  }
}

std::optional<Record> RecordReader::next() {
  record_bytes_ = 0;
  read_line();
  const std::string_view keyword = word();
  if (keyword == "records") {
    if (records_ == 0) throw Refusal("the file holds no record");
    if (rest_ != std::to_string(records_)) {
      throw Refusal(fmt::format("the file holds {} records, and counts another number", records_));
    }
    if (!(input_ >> std::ws).eof()) throw Refusal("there is text after the closing line");
    return std::nullopt;
  }
  ++records_;
  std::string name(rest_);
  if (keyword == "unproved") {
    begin("reason");
    return Gap{std::move(name), std::string(rest_)};
  }
  if (keyword != "problem") throw Refusal("a line that starts with 'problem' is needed");
  Certificate certificate{std::move(name), game(), dead, {}, {}};
  const Board& board = certificate.game.board;
  begin("value");
  certificate.value = choice_from(rest_, value_names);
  if (certificate.value != dead) certificate.defence = strategy("defence", board);
  if (certificate.value != alive) certificate.attack = strategy("attack", board);
  return certificate;
}

void RecordReader::read_line() {
  ++line_;
  input_.getline(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
  if (input_.fail()) throw Refusal(input_.eof() ? "the file is cut short" : "the line is too long");
  const auto count = static_cast<std::size_t>(input_.gcount());
  record_bytes_ += count;
  if (record_bytes_ > most_record_bytes) {
    throw Refusal(
        fmt::format("it is too large: a proof has at most {} MiB", most_record_bytes >> 20U));
  }
  rest_ = std::string_view(buffer_).substr(0, input_.eof() ? count : count - 1);
  // What editors and mail add.
  if (line_ == 1 && rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
  rest_ = rest_.substr(0, rest_.find_last_not_of(" \t\r") + 1);
}

void RecordReader::begin(std::string_view keyword) {
  read_line();
  if (word() != keyword) {
    throw Refusal(fmt::format("a line that starts with '{}' is needed", keyword));
  }
}

std::string_view RecordReader::word() { return take(rest_, ' '); }

std::string_view RecordReader::last_word() {
  const std::string_view last = word();
  if (!rest_.empty()) throw Refusal("the line has too many words");
  return last;
}

PointSet RecordReader::points(std::string_view keyword, const Board& board) {
  begin(keyword);
  PointSet result;
  while (!rest_.empty()) result.insert(point_from(word(), board));
  return result;
}

Setup RecordReader::game() {
  Setup game;
  begin("size");
  const int width = number_from(word(), min_board_size, max_board_size);
  game.board = Board(width, number_from(last_word(), min_board_size, max_board_size));
  for (const Point point : points("black", game.board)) game.board.set(point, Color::black);
  for (const Point point : points("white", game.board)) {
    if (game.board.at(point)) throw Refusal("a point holds two stones");
    game.board.set(point, Color::white);
  }
  game.region = points("region", game.board);
  game.safe = points("safe", game.board);
  game.fence = points("fence", game.board);
  game.targets = points("targets", game.board);
  begin("defender");
  game.defender = static_cast<Color>(choice_from(rest_, color_names));
  begin("to-play");
  game.to_play = static_cast<Color>(choice_from(rest_, color_names));
  begin("ko");
  game.ko = ko_from(rest_, game.board);
  begin("after-quiet-pass");
  game.after_quiet_pass = choice_from(rest_, no_and_yes) == 1;
  // Version 1 knew only life.
  if (version_ == 1) return game;
  begin("goal");
  game.stake = static_cast<Stake>(choice_from(word(), stake_names));
  if (game.is_tactical()) game.horizon = number_from(word(), least_horizon, most_horizon);
  if (!rest_.empty()) throw Refusal("the line has too many words");
  if (game.is_tactical()) game.span = points("span", game.board);
  return game;
}

Strategy RecordReader::strategy(std::string_view keyword, const Board& board) {
  Strategy strategy;
  begin(keyword);
  const int count = number_from(word(), 1, std::numeric_limits<int>::max());
  if (count > most_nodes) {
    throw Refusal(fmt::format("it is too large: a strategy has at most {} nodes", most_nodes));
  }
  strategy.start = answer_from(word(), board);
  if (!rest_.empty()) strategy.after_passes = answer_from(last_word(), board);
  for (int i = 0; i < count; ++i) strategy.nodes.push_back(node(board));
  return strategy;
}

Node RecordReader::node(const Board& board) {
  read_line();
  Node node;
  node.points = word();
  node.threats = number_from(word(), -most_threats, most_threats);
  node.ko = ko_from(word(), board);
  const std::string_view rule = word();
  node.rule = rule == "end" ? Rule::end : rule == "siege" ? Rule::siege : Rule::otherwise;
  if (node.rule == Rule::otherwise) node.otherwise = answer_from(rule, board);
  while (!rest_.empty()) {
    std::string_view branch = word();
    const Point move = point_from(take(branch, ':'), board);
    node.branches.push_back({move, answer_from(branch, board)});
  }
  return node;
}

}  // namespace tsumego::proof
