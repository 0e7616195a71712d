#pragma once

#include <vector>

#include "solver/framing/setting.h"

namespace tsumego {

/// The readings that the setting allows, the likeliest first. Throws RequestError.
std::vector<Reading> readings_of(const Setting& setting);

Frame frame_for(const Setting& setting, const Reading& reading, Doubt doubt);

}  // namespace tsumego
