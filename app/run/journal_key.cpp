#include "app/run/journal_key.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/uuid/name_generator_sha1.hpp>
#include <charconv>

#include "problems/point_names.h"

namespace tsumego {

/// Its operator is never defined, which Clang allows only outside an unnamed namespace.
struct AnyField {
  template <class T>
  operator T() const;  // NOLINT(google-explicit-constructor)
};

namespace {

/// A base class counts as one.
template <class Aggregate, class... Fields>
constexpr int field_count() {
  if constexpr (requires { Aggregate{Fields{}..., AnyField{}}; }) {
    return field_count<Aggregate, Fields..., AnyField>();
  } else {
    return sizeof...(Fields);
  }
}

/// Named values. One that is empty or at its default adds nothing, so old keys outlast a new field.
class Description {
 public:
  void add(std::string_view name, std::string_view value) {
    if (!value.empty()) text_ += fmt::format("{}:{}:{}", name, value.size(), value);
  }
  void add(std::string_view name, int value) { add(name, value == 0 ? "" : std::to_string(value)); }
  void add(std::string_view name, const PointSet& points) { add(name, sgf_names(points)); }
  void add(std::string_view name, Move move) { add(name, move_name(move, Board())); }
  template <class Enum>
  void add(std::string_view name, std::optional<Enum> value) {
    add(name, value ? static_cast<int>(*value) + 1 : 0);
  }

  JournalKey key() const { return key_of(text_); }

 private:
  std::string text_;
};

Description describe(std::string_view verb, const Request& request) {
  static_assert(
      field_count<Setting>() == 14 && field_count<Request>() == 8 && field_count<Detail>() == 3,
      "add the new field below, or journals will give results that ignore it");
  Description all;
  all.add("verb", verb);
  all.add("width", request.board.width());
  all.add("height", request.board.height());
  all.add("black", request.board.stones(Color::black));
  all.add("white", request.board.stones(Color::white));
  if (const std::optional<Point> ban = request.board.ko_point()) all.add("ban", Move(*ban));
  all.add("to_play", color_letter(request.to_play));
  all.add("marked", request.marked);
  all.add("named", request.named);
  all.add("defender", request.defender);
  all.add("region", request.region);
  all.add("likely_defender", request.likely_defender);
  all.add("hinted", request.hinted);
  all.add("also_playable", request.also_playable);
  all.add("capturable", request.capturable);
  all.add("pressed", request.pressed);
  all.add("prey", request.prey);
  all.add("goal", request.goal);
  // A text that says "to live" or "to kill" is told apart by the likely defender.
  if (request.aim >= Aim::win_race) all.add("asked", request.aim);
  for (const Move move : request.play) all.add("play", move);
  all.add("ko", static_cast<int>(request.ko));
  for (const Board& board : request.earlier) {
    all.add("earlier",
            sgf_names(board.stones(Color::black)) + '/' + sgf_names(board.stones(Color::white)));
  }
  all.add("thorough", request.thorough ? 1 : 0);
  // Whether a problem is expected only decides if a proved value is declined, and it stays true.
  all.add("all_moves", request.detail.all_moves ? 1 : 0);
  return all;
}

}  // namespace

JournalKey key_of(std::string_view text) {
  const boost::uuids::name_generator_sha1 hash(boost::uuids::uuid{});
  JournalKey key;
  std::ranges::copy(hash(text.data(), text.size()), key.begin());
  return key;
}

JournalKey solve_key(const Request& request) { return describe("solve", request).key(); }

JournalKey verify_key(const Request& request, const Problem& problem) {
  static_assert(field_count<StatedGoal>() == 4, "add the new field below");
  Description all = describe("verify", request);
  all.add("player", problem.goal.player);
  all.add("aim", problem.goal.aim);
  all.add("at_stake", problem.goal.defender);
  all.add("status", problem.goal.status);
  all.add("comment", problem.comment);
  all.add("labels", labels_name(problem.answers.labels));
  for (const BookMove& move : problem.answers.moves) {
    all.add(color_letter(move.color), move.move);
    all.add("parent", move.parent + 1);
    all.add("claim", static_cast<int>(move.claim));
    for (const std::string_view id : {"C", "N"}) all.add(id, (*problem.tree)[move.node].text(id));
    if (const SgfProperty* result = (*problem.tree)[move.node].find("S"))
      all.add("S", result->text());
  }
  return all.key();
}

std::string key_text(const JournalKey& key) { return fmt::format("{:02x}", fmt::join(key, "")); }

std::optional<JournalKey> parse_key(std::string_view text) {
  JournalKey key{};
  if (text.size() != 2 * key.size()) return std::nullopt;
  for (std::size_t i = 0; i < key.size(); ++i) {
    const char* digits = text.data() + 2 * i;
    if (std::from_chars(digits, digits + 2, key[i], 16).ptr != digits + 2) return std::nullopt;
  }
  return key;
}

}  // namespace tsumego
