#include "problems/problem.h"

#include <fmt/format.h>

#include "problems/text.h"

namespace tsumego {

std::string Place::describe(std::string_view message) const {
  if (line == 0) return printable(fmt::format("{}: {}", file, message));
  return printable(fmt::format("{}:{}:{}: problem {}: {}", file, line, column, index, message));
}

std::string Problem::title() const {
  if (!name.empty()) return name;
  const std::string file = place.file.substr(place.file.rfind('/') + 1);
  return place.index == 1 ? file : fmt::format("{} #{}", file, place.index);
}

}  // namespace tsumego
