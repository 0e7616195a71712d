#pragma once

#include "app/gtp/adviser.h"
#include "solver/solve.h"

namespace tsumego::gtp {

/// The verdict of `solve` on the request's own stones, in GNU Go's terms. Nothing if there is not
/// even a guess.
std::optional<OwlResult> read_owl(Engine& engine, const Request& request, const Deadline& deadline);

}  // namespace tsumego::gtp
