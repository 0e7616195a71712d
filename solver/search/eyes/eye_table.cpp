#include "solver/search/eyes/eye_table.h"

TSUMEGO_INCLUDE_WEIGHTS(tsumego::EyeTable, tsumego_eye_table);

namespace tsumego {

const EyeTable& built_in_eye_table() { return tsumego_eye_table; }

}  // namespace tsumego
