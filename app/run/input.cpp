#include "app/run/input.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <limits>

#include "app/run/exit_status.h"
#include "problems/sources.h"
#include "problems/text.h"

namespace tsumego {

bool Input::has_many_files() const {
  std::error_code ignored;
  return paths.size() != 1 || std::filesystem::is_directory(paths.front(), ignored) ||
         is_archive_name(paths.front());
}

bool Input::can_be_read_twice() const {
  return std::ranges::all_of(paths, [](const std::string& path) {
    struct stat status {};
    if (path == "-" || path == "/dev/stdin" || path.starts_with("/dev/fd/")) return false;
    return stat(path.c_str(), &status) != 0 || S_ISREG(status.st_mode) || S_ISDIR(status.st_mode);
  });
}

void parse_ranges(std::string_view list, std::vector<std::pair<int, int>>& into) {
  do {
    const std::string_view item = trimmed(take_until(list, ","));
    std::string_view rest = item;
    const std::optional<int> first = parse_number(take_until(rest, "-"));
    const std::optional<int> last = item.ends_with('-') ? std::numeric_limits<int>::max()
                                    : rest.empty()      ? first
                                                        : parse_number(rest);
    if (!first || !last || *first < 1 || *last < *first) {
      throw CommandError(
          fmt::format("'{}' is not a problem's number or a range, as in 3,10-20", item));
    }
    into.emplace_back(*first, *last);
  } while (!list.empty());
}

}  // namespace tsumego
