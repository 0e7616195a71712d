#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tsumego::web {

/// Calls a function of `host` in worker.js. Nothing if that returns null.
std::optional<std::string> call_host(const char* function, std::string_view bytes = {},
                                     const char* word = "");

}  // namespace tsumego::web
