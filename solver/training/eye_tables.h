#pragma once

#include <memory>

#include "solver/search/eyes/eye_table.h"

namespace tsumego {

/// Solves every eye space that the table holds. It takes about a second.
std::unique_ptr<EyeTable> make_eye_table();

}  // namespace tsumego
