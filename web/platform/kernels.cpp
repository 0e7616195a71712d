// Stands in for solver/search/dispatch.cpp and both network.cpp: there is one instruction set, and
// its assembler has other directives.

#include "solver/engine.h"
#include "solver/reader/network.h"
#include "solver/search/searcher.h"

#define TSUMEGO_WASM_WEIGHTS(Type, name, folder)                                            \
  asm(".section .rodata." #name ",\"\",@\n.globl " #name "\n.p2align 6\n" #name ":\n.incbin \"" TSUMEGO_TOP \
      "/solver/" folder "/weights.bin\"\n.size " #name ", .-" #name "\n");                   \
  extern "C" const tsumego::Type name

TSUMEGO_WASM_WEIGHTS(Network, tsumego_weights, "search/network");
TSUMEGO_WASM_WEIGHTS(ReaderNetwork, tsumego_reader_weights, "reader");

namespace tsumego {

extern const VectorTarget wasm_target;
extern const ReaderInference wasm_reader;

int core_count() { return 1; }
std::vector<const VectorTarget*> vector_targets() { return {&wasm_target}; }
ReaderInference reader_inference(const VectorTarget& /*target*/) { return wasm_reader; }
const Network& built_in_network() { return tsumego_weights; }
const ReaderNetwork& built_in_reader() { return tsumego_reader_weights; }

}  // namespace tsumego
