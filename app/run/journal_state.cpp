#include "app/run/journal_state.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "app/report/json_report.h"
#include "app/report/verify_json.h"
#include "app/report/wording.h"
#include "problems/point_names.h"

namespace tsumego {
namespace {

using verify::Correction;
using verify::Finding;
using verify::Verification;

constexpr std::array<std::string_view, 5> action_names{"remark", "approve", "condemn", "cut",
                                                       "restate"};
/// Writing a tree recurses.
constexpr std::size_t deepest_tree = 1000;

void require(bool holds) {
  if (!holds) throw std::invalid_argument("a damaged line");
}

void add_points(Json& object, const char* name, const PointSet& points) {
  if (!points.empty()) object[name] = sgf_names(points);
}

/// As its differences from the problem's board, of which there are few.
Json situation_state(const Situation& situation, const Board& printed, const PointSet& targets) {
  Json object = Json::object();
  const Board& board = situation.board;
  add_points(object, "AB", board.stones(Color::black) - printed.stones(Color::black));
  add_points(object, "AW", board.stones(Color::white) - printed.stones(Color::white));
  add_points(object, "AE", board.empty_points() - printed.empty_points());
  add_points(object, "taken", targets - situation.targets);
  if (const std::optional<Point> ban = board.ko_point()) object["ban"] = sgf_name(*ban);
  if (situation.after_quiet_pass) object["quiet"] = true;
  return object;
}

/// Flat, in depth-first order.
void add_variations(Json& rows, const std::vector<Variation>& variations, int depth) {
  for (const Variation& variation : variations) {
    int rank = 0;
    for (Value value = Value::dead(); value != variation.value; value = value.above()) ++rank;
    rows.push_back(Json::array({depth, move_key(variation.move), rank, variation.right}));
    add_variations(rows, variation.children, depth + 1);
  }
}

Json solution_state(const Problem& problem, const Solution& solution) {
  Json state = Json::object();
  if (!solution.task) return state;
  const Task& task = *solution.task;
  if (solution.frame == FrameKind::closed || task.goal.is_tactical())
    add_points(state, "region", task.region);
  add_points(state, "safe", task.safe);
  add_points(state, "fence", solution.fence);
  state["first"] = color_letter(task.start.mover);
  for (const auto& [name, situation] :
       {std::pair{"start", &task.start}, std::pair{"solved", &solution.situation}}) {
    Json changes = situation_state(*situation, problem.board, task.start.targets);
    if (!changes.empty()) state[name] = std::move(changes);
  }
  if (!solution.explanation.tree.empty()) {
    add_variations(state["tree"], solution.explanation.tree, 0);
  }
  return state;
}

/// The one of the first `count` enumerators that has this name.
template <class Enum, class Name>
Enum named(const Json& word, std::size_t count, Name name) {
  for (std::size_t i = 0;; ++i) {
    require(i < count);
    if (name(static_cast<Enum>(i)) == word.get_ref<const std::string&>()) {
      return static_cast<Enum>(i);
    }
  }
}

template <class Enum, std::size_t count>
Enum named(const Json& word, const std::array<std::string_view, count>& names) {
  return named<Enum>(word, count, [&](Enum value) { return names[static_cast<int>(value)]; });
}

Color color_of(const Json& letter) { return named<Color>(letter, 2, color_letter); }

Value value_of(const Json& object) {
  const auto outcome = named<Outcome>(object.at("outcome"), 4, outcome_name);
  if (outcome == Outcome::dead) return Value::dead();
  if (outcome != Outcome::ko) return outcome == Outcome::seki ? Value::seki() : Value::alive();
  const Json& ko = object.at("ko");
  const int threats = ko.at("threats").get<int>();
  require(threats >= 1 && threats <= max_threats);
  return Value::ko(ko.at("needs") == "attacker" ? Side::attacker : Side::defender, threats);
}

Bounds bounds_of(const Json& object) {
  return {value_of(object.at("least")), value_of(object.at("most"))};
}

/// Reads one line. It throws at anything that the writer can't have written.
class Restorer {
 public:
  Restorer(std::string_view line, const Problem& problem)
      : problem_(problem), object_(parse_json(line)), state_(object_.at("state")) {}

  Solution solution() const {
    Solution result;
    result.situation = {problem_.board, color_of(object_.at("to_play")), {}};
    if (object_.contains("defender")) read_frame(result);
    if (object_.at("outcome") == "unknown") {
      result.unknown = named<UnknownReason>(object_.at("reason"), reason_names);
      result.remark = object_.value("remark", "");
      result.bounds = bounds_of(object_.at("bounds"));
      if (object_.contains("unproved_move")) result.promising = move(object_["unproved_move"]);
      result.refuted = moves(object_.value("refuted", Json::array()), problem_.board);
      if (object_.contains("likely")) {
        const Json& guess = object_["likely"];
        result.likely = {named<Outcome>(guess.at("outcome"), 4, outcome_name),
                         guess.at("odds").get<double>(), moves(guess.at("line"), problem_.board)};
      }
    } else {
      require(result.task.has_value());
      result.bounds.least = result.bounds.most = value_of(object_);
      if (object_.contains("captures")) result.captures = object_["captures"].get<bool>();
      result.explanation = explanation();
    }
    if (object_.contains("also")) {
      const Json& also = object_["also"];
      result.also = {color_of(also.at("defender")), points(also, "target"), value_of(also),
                     move(also.at("best").at(0))};
      require(!result.also->targets.empty());
    }
    result.rival = points(object_, "rival");
    result.assess();
    if (object_.contains("certainty")) {
      result.certainty = named<Certainty>(object_["certainty"], certainty_names);
      result.odds = object_.at("odds").get<double>();
    }
    if (result.likely) result.odds = result.likely->odds = object_["likely"]["odds"].get<double>();
    result.nodes = object_.at("nodes").get<std::uint64_t>();
    result.seconds = object_.at("seconds").get<double>();
    return result;
  }

  Verification verification() const {
    Verification result;
    result.standing = named<verify::Standing>(object_.at("verdict"), 4, verify::standing_name);
    result.remark = object_.value("remark", "");
    result.solution.situation = {problem_.board, problem_.to_play, {}};
    if (object_.contains("outcome")) result.solution = solution();
    if (result.solution.unknown == UnknownReason::time) result.solution.remark.clear();
    for (const Json& stored : object_.at("findings")) {
      result.findings.push_back({named<verify::Kind>(stored.at("kind"), verify::kind_names),
                                 named<verify::Severity>(stored.at("severity"), severity_names),
                                 moves(stored.at("line"), any_board_),
                                 stored.at("message").get<std::string>(),
                                 moves(stored.at("refutation"), problem_.board),
                                 {},
                                 stored.value("remedy", ""),
                                 stored.value("correction", ""),
                                 moves(stored.value("instead", Json::array()), problem_.board)});
      const Finding& finding = result.findings.back();
      require(finding.kind != verify::Kind::illegal_move || !finding.line.empty());
    }
    for (const Json& stored : object_.value("proved", Json::array())) {
      result.proved.push_back({moves(stored.at("line"), problem_.board),
                               stored.at("claim") == "right",
                               stored.at("from").get<std::size_t>()});
    }
    for (const Json& stored : state_.value("corrections", Json::array())) {
      Correction correction{named<Correction::Action>(stored.at("action"), action_names),
                            moves(stored.at("line"), any_board_),
                            stored.at("pivot").get<std::size_t>(),
                            stored.at("comment").get<std::string>()};
      if (stored.contains("result"))
        correction.result = named<Outcome>(stored["result"], 4, outcome_name);
      require(correction.pivot <= correction.line.size());
      result.findings.at(stored.at("finding").get<std::size_t>())
          .corrections.push_back(std::move(correction));
    }
    return result;
  }

 private:
  Point point(std::string_view name, const Board& board) const {
    const std::optional<Point> parsed = parse_point(name, any_board_);
    require(parsed && board.contains(*parsed));
    return *parsed;
  }

  Move move(const Json& name, const Board& board) const {
    return name == "pass" ? Move::pass() : point(name.get_ref<const std::string&>(), board);
  }
  Move move(const Json& name) const { return move(name, problem_.board); }

  std::vector<Move> moves(const Json& names, const Board& board) const {
    std::vector<Move> result;
    for (const Json& name : names) result.push_back(move(name, board));
    return result;
  }

  /// From a list of names, from one string of them, or from nothing.
  PointSet points(const Json& object, const char* field) const {
    PointSet result;
    if (!object.contains(field)) return result;
    for (const Json& item : object[field]) {
      const std::string_view names = item.get_ref<const std::string&>();
      for (std::size_t i = 0; i < names.size(); i += 2) {
        result.insert(point(names.substr(i, 2), problem_.board));
      }
    }
    return result;
  }

  Situation situation(const char* field, Color mover) const {
    const Json changes = state_.value(field, Json::object());
    Situation result{problem_.board, mover, points(object_, "target") - points(changes, "taken"),
                     changes.value("quiet", false)};
    for (const Point at : points(changes, "AB")) result.board.set(at, Color::black);
    for (const Point at : points(changes, "AW")) result.board.set(at, Color::white);
    for (const Point at : points(changes, "AE")) result.board.set(at, std::nullopt);
    for (const Point at : points(changes, "ban")) result.board.ban(at);
    return result;
  }

  void read_frame(Solution& result) const {
    result.frame = named<FrameKind>(object_.at("frame"), frame_names);
    Goal goal{GoalKind::life, object_.value("horizon", 0), object_.value("any_target", false),
              points(object_, "span")};
    require(goal.horizon >= 0 && goal.horizon <= most_horizon);
    const Color defender = color_of(object_.at("defender"));
    if (object_.contains("goal")) {
      goal.kind = named<GoalKind>(object_["goal"], goal_names);
    } else if (points(object_, "target").intersects(problem_.board.stones(opponent(defender)))) {
      // Before version 3 the colours told it.
      goal.kind = GoalKind::race;
    }
    const bool hides_region = result.frame == FrameKind::closed || goal.is_tactical();
    result.task = Task{situation("start", color_of(state_.at("first"))),
                       defender,
                       points(hides_region ? state_ : object_, "region"),
                       points(state_, "safe"),
                       {},
                       goal};
    result.situation = situation("solved", result.situation.mover);
    result.safe = points(object_, "safe");
    result.fence = points(state_, "fence");
    result.gaps = points(object_, "gaps");
    if (object_.value("outside", "") == "defender") result.fence_holder = Fence::defender;
    for (const Json& doubt : object_.value("doubts", Json::array())) {
      result.doubts.push_back(
          {named<Doubt::Subject>(doubt.at("about"), doubt_names), points(doubt, "points")});
    }
    if (object_.contains("other_bounds")) result.other_bounds = bounds_of(object_["other_bounds"]);
  }

  Explanation explanation() const {
    Explanation result;
    result.best = moves(object_.at("best"), problem_.board);
    result.line = moves(object_.at("line"), problem_.board);
    result.settled = object_.at("settled").get<bool>();
    if (object_.contains("ko") && object_["ko"].contains("kind")) {
      const Json& ko = object_["ko"];
      result.ko = {named<KoKind>(ko["kind"], 5, ko_kind_name), color_of(ko.at("takes_first"))};
    }
    if (object_.contains("by")) result.by = named<Survival>(object_["by"], survival_names);
    if (object_.contains("moves")) {
      result.delays = moves(object_.at("delays"), problem_.board);
      for (const auto& graded : object_["moves"].items()) {
        result.moves.push_back({move(graded.key()), value_of(graded.value())});
      }
    }
    if (state_.contains("tree")) result.tree = tree(state_["tree"]);
    return result;
  }

  std::vector<Variation> tree(const Json& rows) const {
    std::vector<Variation> result;
    std::vector<std::vector<Variation>*> levels{&result};
    for (const Json& row : rows) {
      const auto depth = row.at(0).get<std::size_t>();
      require(depth < std::min(levels.size(), deepest_tree));
      Value value = Value::dead();
      for (int rank = row.at(2).get<int>(); rank > 0; --rank, value = value.above()) {
        require(value != Value::alive());
      }
      levels.resize(depth + 1);
      levels.back()->push_back({move(row.at(1)), value, row.at(3).get<bool>(), {}});
      levels.push_back(&levels.back()->back().children);
    }
    return result;
  }

  const Problem& problem_;
  /// A book's illegal move may lie off its board.
  const Board any_board_{max_board_size};
  const Json object_;
  const Json& state_;
};

template <class Result>
std::optional<Result> restore(std::string_view line, const Problem& problem,
                              Result (Restorer::*read)() const) {
  try {
    return (Restorer(line, problem).*read)();
  } catch (const Json::exception&) {
    return std::nullopt;
  } catch (const std::logic_error&) {
    return std::nullopt;
  }
}

}  // namespace

std::string state_of(const Problem& problem, const Solution& solution) {
  return solution_state(problem, solution).dump();
}

std::string state_of(const Problem& problem, const Verification& verification) {
  Json state = solution_state(problem, verification.solution);
  for (std::size_t i = 0; i < verification.findings.size(); ++i) {
    for (const Correction& correction : verification.findings[i].corrections) {
      Json& added = state["corrections"].emplace_back();
      added["finding"] = i;
      added["action"] = action_names[static_cast<int>(correction.action)];
      added["line"] = moves_json(correction.line);
      added["pivot"] = correction.pivot;
      added["comment"] = correction.comment;
      if (correction.result) added["result"] = outcome_name(*correction.result);
    }
  }
  return state.dump(-1, ' ', true, Json::error_handler_t::replace);
}

std::optional<Solution> restore_solution(std::string_view line, const Problem& problem) {
  return restore(line, problem, &Restorer::solution);
}

std::optional<Verification> restore_verification(std::string_view line, const Problem& problem) {
  return restore(line, problem, &Restorer::verification);
}

}  // namespace tsumego
