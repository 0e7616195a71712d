#include "solver/search/network/network.h"

// The assembler includes the file, and the operating system reads only the pages that are used.
asm(".pushsection .rodata\n"
    ".balign 64\n"
    "tsumego_weights:\n"
    ".incbin \"" TSUMEGO_WEIGHTS_FILE
    "\"\n"
    ".popsection");
extern "C" __attribute__((visibility("hidden"))) const tsumego::Network tsumego_weights;

namespace tsumego {

static_assert(sizeof(Network) == TSUMEGO_WEIGHTS_BYTES, "the network changed: train new weights");

const Network& built_in_network() { return tsumego_weights; }

}  // namespace tsumego
