#pragma once

#include <span>
#include <string_view>

namespace tsumego {

/// Small drawings, for task_from, of what a search most easily gets wrong.
std::span<const std::string_view> tricky_fights();

}  // namespace tsumego
