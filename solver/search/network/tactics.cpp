#include "solver/search/network/network.h"

TSUMEGO_INCLUDE_WEIGHTS(tsumego::Network, tsumego_tactics_weights);

namespace tsumego {

const Network& built_in_tactics() { return tsumego_tactics_weights; }

}  // namespace tsumego
