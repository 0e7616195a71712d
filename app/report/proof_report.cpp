#include "app/report/proof_report.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <vector>

#include "app/report/board_text.h"
#include "app/report/json_report.h"
#include "app/report/wording.h"
#include "problems/point_names.h"
#include "problems/text.h"
#include "solver/certificate/certify.h"

namespace tsumego {
namespace {

std::vector<Move> as_moves(const PointSet& points) { return {points.begin(), PointSet::end()}; }

char symbol(const proof::Setup& game, Point point) {
  const std::optional<Color> stone = game.board.at(point);
  if (!stone) return game.region.contains(point) ? '.' : ',';
  if (game.fence.contains(point)) return *stone == game.defender ? '+' : '*';
  const char* const kind = game.targets.contains(point)  ? "#@"
                           : game.region.contains(point) ? "xo"
                                                         : "XO";
  return kind[static_cast<int>(*stone)];
}

std::string premises_text(const proof::Setup& game) {
  std::string text =
      "X is Black and O is White. Capitals are taken to be safe, and small letters can be captured."
      "\n";
  const auto list = [&](std::string_view what, const PointSet& points) {
    if (points.empty()) return;
    text += fmt::format("{}: {}\n", what, moves_text(as_moves(points), game.board));
  };
  list("Black's targets (#)", game.targets & game.board.stones(Color::black));
  list("White's targets (@)", game.targets & game.board.stones(Color::white));
  text += fmt::format("Region: {} points. Play is on the dots; commas are outside.\n",
                      game.region.size());
  for (const Color color : {opponent(game.defender), game.defender}) {
    list(fmt::format("Fence, taken to be {}'s ({})", color_name(color),
                     color == game.defender ? '+' : '*'),
         game.fence & game.board.stones(color));
  }
  list("Links may pass through", game.span);
  if (game.stake == proof::Stake::any_capture) text += "To capture one target is enough.\n";
  if (game.ko) list("Ko ban", {*game.ko});
  if (game.after_quiet_pass) text += "The defender has just passed.\n";
  return text;
}

/// The colours that may do better than the claim, as the other one is given points of the fence.
std::vector<Color> fenced_in(const proof::Certificate& certificate) {
  const proof::Setup& game = certificate.game;
  std::vector<Color> colors;
  for (const Color color : {game.defender, opponent(game.defender)}) {
    const int best = color == game.defender ? proof::alive : proof::dead;
    if (certificate.value != best && game.fence.intersects(game.board.stones(opponent(color)))) {
      colors.push_back(color);
    }
  }
  return colors;
}

bool rests_on_horizon(const proof::Certificate& certificate) {
  const Goal goal = claimed_goal(certificate.game);
  return goal.is_tactical() &&
         !loses_outright(opponent(goal.pursuer()), claimed_value(certificate));
}

std::string fence_text(const proof::Certificate& certificate) {
  if (rests_on_horizon(certificate)) return horizon_text(claimed_goal(certificate.game)) + '\n';
  if (certificate.game.fence.empty()) return {};
  const std::vector<Color> colors = fenced_in(certificate);
  if (colors.empty()) return "The loser holds the fence, so this doesn't rest on it.\n";
  return fmt::format("This rests on the fence: without it, {} might do better.\n",
                     colors.size() == 1 ? color_name(colors.front()) : "either side");
}

/// The mover's first move, if the proof shows one that gets the value.
std::optional<Move> first_move(const proof::Certificate& certificate) {
  const bool defends = certificate.game.to_play == certificate.game.defender;
  if (certificate.value == (defends ? proof::dead : proof::alive)) return std::nullopt;
  const Move move = (defends ? certificate.defence : certificate.attack).start.reply;
  return move.is_pass() ? std::nullopt : std::optional(move);
}

std::size_t node_count(const proof::Certificate& certificate) {
  return certificate.defence.nodes.size() + certificate.attack.nodes.size();
}

const std::string& name_of(const proof::Record& record) {
  return std::visit([](const auto& held) -> const std::string& { return held.name; }, record);
}

void add_claim(Json& object, const proof::Certificate& certificate) {
  const proof::Setup& game = certificate.game;
  const Value value = claimed_value(certificate);
  const auto points = [](const PointSet& set) { return moves_json(as_moves(set)); };
  object["to_play"] = color_letter(game.to_play);
  const Goal goal = claimed_goal(game);
  object["goal"] = goal_names[static_cast<int>(goal.kind)];
  if (goal.any_target) object["any_target"] = true;
  if (goal.is_tactical()) object["horizon"] = goal.horizon;
  if (!goal.span.empty()) object["span"] = points(goal.span);
  object["defender"] = color_letter(game.defender);
  object["target"] = points(game.targets);
  object["outcome"] = outcome_name(value.outcome());
  if (value.outcome() == Outcome::ko) {
    object["ko"] = {{"needs", value.needs() == Side::attacker ? "attacker" : "defender"},
                    {"threats", value.threats()}};
  }
  const std::optional<Move> first = first_move(certificate);
  object["best"] = points(first ? PointSet{first->point()} : PointSet{});
  object["size"] = {game.board.width(), game.board.height()};
  object["black"] = points(game.board.stones(Color::black));
  object["white"] = points(game.board.stones(Color::white));
  object["region"] = points(game.region);
  object["safe"] = points(game.safe);
  object["fence"] = points(game.fence);
  object["rests_on_fence"] = !fenced_in(certificate).empty();
  if (game.ko) object["ban"] = sgf_name(*game.ko);
  if (game.after_quiet_pass) object["after_quiet_pass"] = true;
  object["nodes"] = node_count(certificate);
}

}  // namespace

std::string check_report(const CheckedRecord& checked) {
  if (checked.record == nullptr) return {};
  // The name is the file's own text, so it never starts a line, where it could pass for a verdict.
  const std::string title =
      fmt::format("Problem {}: {}\n", checked.index, printable(name_of(*checked.record)));
  if (!checked.refusal.empty()) return title + "Refused.\n";
  if (const auto* gap = std::get_if<proof::Gap>(checked.record)) {
    return fmt::format("{}No proof: {}.\n", title, printable(gap->reason));
  }
  const auto& certificate = std::get<proof::Certificate>(*checked.record);
  const proof::Setup& game = certificate.game;
  const std::optional<Move> first = first_move(certificate);
  return fmt::format(
      "{}\n{}\n{}\nConfirmed, in {} node{}. {} to play: {}.{}\n{}", title,
      board_text(game.board, game.region.grown(), [&](Point point) { return symbol(game, point); }),
      premises_text(game), node_count(certificate), node_count(certificate) == 1 ? "" : "s",
      color_name(game.to_play),
      value_text(claimed_value(certificate), game.defender, claimed_goal(game)),
      first ? fmt::format(" {} gets that.", move_name(*first, game.board)) : "",
      fence_text(certificate));
}

std::string check_json_line(const CheckedRecord& checked) {
  Json object{{"file", checked.file}, {"index", checked.index}};
  if (checked.record != nullptr) object["name"] = name_of(*checked.record);
  if (!checked.refusal.empty()) {
    object["verdict"] = "refused";
    object["reason"] = checked.refusal;
  } else if (const auto* gap = std::get_if<proof::Gap>(checked.record)) {
    object["verdict"] = "unproved";
    object["reason"] = gap->reason;
  } else {
    object["verdict"] = "confirmed";
    add_claim(object, std::get<proof::Certificate>(*checked.record));
  }
  return json_line(object);
}

}  // namespace tsumego
