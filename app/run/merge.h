#pragma once

#include <string>
#include <vector>

#include "app/run/console.h"
#include "app/run/exit_status.h"

namespace tsumego {

/// Joins journals into one, in input order, and says what is missing. The path "-" prints it.
ExitStatus merge_journals(const std::vector<std::string>& paths, const std::string& out_path,
                          Console& console);

}  // namespace tsumego
