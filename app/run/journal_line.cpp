#include "app/run/journal_line.h"

#include <fmt/format.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "app/report/json_report.h"

namespace tsumego {
namespace {

constexpr int format_version = 3;

/// Version 1 called a result independent though the defender held a part of the attacker's fence.
bool had_friendly_posts(const Json& object) {
  if (object.value("outside", "") != "attacker") return false;
  return object.contains(Json::json_pointer("/state/start/A" + object.value("defender", "B")));
}

JournalEntry::Finish finish_of(const Json& object) {
  using Finish = JournalEntry::Finish;
  if (object.contains("error")) return Finish::error;
  if (object.contains("mistakes"))
    return object.at("whole") == true ? Finish::provisional : Finish::unknown;
  const Json& word = object.at(object.contains("verdict") ? "verdict" : "outcome");
  if (word == "unknown") return Finish::unknown;
  const bool is_provisional = object.value("frame", "") == "assumed" || object.contains("doubts") ||
                              object.value("certainty", "") == "probable" ||
                              had_friendly_posts(object);
  return is_provisional ? Finish::provisional : Finish::answered;
}

}  // namespace

Worth JournalEntry::worth() const {
  if (finish == Finish::answered) return {true, 0, 0, 0, stamp.for_out};
  // A longer search may have shown that a provisional answer can't stand.
  const double time = stamp.time == 0 ? std::numeric_limits<double>::infinity() : stamp.time;
  return {false, stamp.solver, time, static_cast<int>(finish), stamp.for_out};
}

std::string journal_line(std::string_view json_line, const Stamp& stamp, std::string_view state) {
  std::string line(json_line.substr(0, json_line.rfind('}')));
  // None of these texts needs escaping.
  line += fmt::format(R"(,"journal":{},"key":"{}","run":{{"id":"{}","solver":{},"time":{})",
                      format_version, key_text(stamp.key), stamp.run, stamp.solver, stamp.time);
  if (!stamp.numbers.empty()) line += fmt::format(R"(,"numbers":"{}")", stamp.numbers);
  if (!stamp.shard.empty()) line += fmt::format(R"(,"shard":"{}")", stamp.shard);
  if (stamp.for_out) line += R"(,"out":true)";
  if (stamp.turn != 0) line += fmt::format(R"(,"turn":{})", stamp.turn);
  line += '}';
  if (!state.empty()) line.append(R"(,"state":)").append(state);
  return line += "}\n";
}

std::optional<JournalEntry> read_entry(std::string_view line) {
  try {
    const Json object = parse_json(line);
    const int version = object.at("journal").get<int>();
    if (version > format_version) throw LaterJournalVersion();
    const std::optional<JournalKey> key = parse_key(object.at("key").get<std::string>());
    const int number = object.at("number").get<int>();
    if (!key || version < 1 || number < 1) return std::nullopt;
    const Json& run = object.at("run");
    return JournalEntry{{*key, run.at("id").get<std::string>(), run.value("numbers", ""),
                         run.value("shard", ""), run.at("time").get<double>(),
                         run.value("out", false), run.value("turn", 0), run.value("solver", 0)},
                        number,
                        finish_of(object)};
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

bool is_whole_line(std::string_view text) { return !parse_json(text).is_discarded(); }

bool is_torn_line(std::string_view text) {
  constexpr std::string_view start = R"({"file":)";
  // After a power cut, a file may end in zeros where its last lines were.
  text = text.substr(0, text.find_last_not_of('\0') + 1);
  if (text.find('\r') != std::string_view::npos) return false;
  return (text.starts_with(start) || start.starts_with(text)) && !is_whole_line(text);
}

}  // namespace tsumego
