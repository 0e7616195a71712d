#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "solver/compose/draft.h"

namespace tsumego::compose {

/// A new problem from a given one: a position before it or along its lines, with a stone or two
/// changed. It is proved, has one solution that is not the source's, has a tempting failure, and
/// has no stone that plays no part. Under `no_clock` it depends on the seed alone. Throws
/// RequestError.
std::optional<Solution> compose(Engine& engine, const Request& source, std::uint64_t seed,
                                const std::function<bool(const Solution&)>& is_wanted);

}  // namespace tsumego::compose
