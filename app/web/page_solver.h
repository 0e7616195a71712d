#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "app/report/json_report.h"
#include "solver/explore/explorer.h"

namespace tsumego::web {

/// Answers the page's requests, and keeps the analysis of its problem. page/messages.d.ts has the
/// fields of both sides.
class PageSolver {
 public:
  /// `tell` gets each part of an answer as JSON, as soon as it is known.
  PageSolver(std::function<void(const std::string&)> tell, std::function<bool()> is_wanted);

  /// `bytes` are those of a file. What goes wrong is told as a part.
  void answer(std::string_view request, std::string bytes);

 private:
  void tell(const char* kind, const Json& content) const;
  void open(const Json& request, std::string bytes) const;
  void set_problem(const Json& request);
  void explore(const Json& request);
  void save(const Json& request);

  std::function<void(const std::string&)> tell_;
  std::function<bool()> is_wanted_;
  Engine engine_;
  /// What the page said of the problem.
  std::string key_;
  Problem problem_;
  std::optional<Explorer> explorer_;
};

}  // namespace tsumego::web
