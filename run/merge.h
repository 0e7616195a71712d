#pragma once

#include <string>
#include <vector>

#include "run/console.h"
#include "run/exit_status.h"

namespace tsumego {

/// Joins journals into one, in input order, and says what is missing. The path "-" prints it.
ExitStatus merge_journals(const std::vector<std::string>& paths, const std::string& out_path,
                          Console& console);

}  // namespace tsumego
