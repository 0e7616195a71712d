#include "solver/search/network/network.h"

TSUMEGO_INCLUDE_WEIGHTS(tsumego::Network, tsumego_weights);

namespace tsumego {

const Network& built_in_network() { return tsumego_weights; }

}  // namespace tsumego
