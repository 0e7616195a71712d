#pragma once

#include <string>

#include "app/gtp/state.h"

namespace tsumego::gtp {

/// The bytes of a plain file. Anything else might block, or be the commands themselves. Throws
/// ReadError.
std::string read_plain_file(const std::string& path);

/// `loadsgf FILE [MOVE]`: the file's first game, up to just before the move of this number.
std::string load_sgf(SessionState& state, Arguments arguments);

}  // namespace tsumego::gtp
