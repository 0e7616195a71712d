#include "app/report/verify_json.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "app/report/json_report.h"
#include "problems/text.h"

namespace tsumego {
namespace {

constexpr std::string_view key_version = "1:";

/// FNV-1a. Baselines store it, so another way to compute it needs another version.
std::string position_key(const Problem& problem) {
  std::uint64_t hash = 0xCBF29CE484222325;
  const auto add = [&](int byte) {
    hash = (hash ^ static_cast<std::uint64_t>(byte)) * 0x100000001B3;
  };
  const Board& board = problem.board;
  add(board.width());
  add(static_cast<int>(problem.to_play));
  for (const Point point : board.points()) {
    const std::optional<Color> stone = board.at(point);
    add(stone ? 1 + static_cast<int>(*stone) : 0);
  }
  return fmt::format("{}{:016x}", key_version, hash);
}

std::string finding_key(std::string_view position, std::string_view kind, const Json& line) {
  return fmt::format("{} {} {}", position, kind, line.dump());
}

}  // namespace

Baseline::Baseline(const std::string& path) {
  const auto unreadable = [&] {
    return std::runtime_error(
        fmt::format("--baseline {}: can't be read: {}", printable(path), std::strerror(errno)));
  };
  std::ifstream file(path);
  if (!file) throw unreadable();
  int number = 1;
  for (std::string line; std::getline(file, line); ++number) {
    if (trimmed(line).empty()) continue;
    const std::string place = fmt::format("--baseline {}:{}", printable(path), number);
    try {
      const Json object = Json::parse(line);
      if (object.contains("error")) continue;
      const auto position = object.at("position").get<std::string>();
      if (!position.starts_with(key_version))
        throw std::runtime_error(place + ": this is from a later version");
      if (object.at("verdict") == "unknown") entries_.insert(position);
      for (const Json& finding : object.at("findings")) {
        entries_.insert(finding_key(position, finding.at("kind").get<std::string>(),
                                    finding.at("line").get<std::vector<std::string>>()));
      }
    } catch (const Json::exception&) {
      throw std::runtime_error(place + ": this is not a line of 'tsumego verify --json'");
    }
  }
  if (file.bad()) throw unreadable();
}

bool Baseline::accepts(const Problem& problem, const verify::Finding& finding) const {
  return !entries_.empty() &&
         entries_.contains(
             finding_key(position_key(problem), kind_name(finding.kind), moves_json(finding.line)));
}

bool Baseline::accepts_unknown(const Problem& problem) const {
  return entries_.contains(position_key(problem));
}

std::string json_line(const Checked& checked) {
  const verify::Verification& verification = checked.verification;
  const Solution& solution = verification.solution;
  Json object = problem_json(checked.problem);
  object["position"] = position_key(checked.problem);
  if (solution.task || solution.unknown) {
    add_solution(object, solution, {});
  } else {
    object["seconds"] = 0;
  }
  object["labels"] = labels_name(checked.problem.answers.labels);
  object["verdict"] = standing_name(verification.standing);
  if (!verification.remark.empty()) object["remark"] = verification.remark;
  Json& findings = object["findings"] = Json::array();
  for (const verify::Finding& finding : verification.findings) {
    Json& added = findings.emplace_back();
    added["kind"] = kind_name(finding.kind);
    added["severity"] = severity_names[static_cast<int>(finding.severity)];
    added["line"] = moves_json(finding.line);
    added["message"] = finding.message;
    added["refutation"] = moves_json(finding.refutation);
    if (!finding.instead.empty()) added["instead"] = moves_json(finding.instead);
    if (finding.repeats > 0) added["repeats"] = finding.repeats;
    if (!finding.remedy.empty()) added["remedy"] = finding.remedy;
    if (!finding.offer.empty()) added["correction"] = finding.offer;
    if (checked.is_accepted(finding)) added["accepted"] = true;
  }
  for (const verify::CheckedLine& line : verification.proved) {
    Json& added = object["proved"].emplace_back();
    added["line"] = moves_json(line.moves);
    added["claim"] = line.is_right ? "right" : "wrong";
    added["from"] = line.from;
  }
  return json_line(object);
}

}  // namespace tsumego
