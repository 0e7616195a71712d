// Stands in for solver/search/dispatch.cpp and the files that include the weights: there is one
// instruction set, and its assembler has other directives.

#include "solver/reader/network.h"
#include "solver/search/eyes/eye_table.h"
#include "solver/search/searcher.h"

#define TSUMEGO_WASM_WEIGHTS(Type, name, file)                                           \
  asm(".section .rodata." #name ",\"\",@\n.globl " #name "\n.p2align 6\n" #name          \
      ":\n.incbin \"" TSUMEGO_TOP "/solver/" file "\"\n.size " #name ", .-" #name "\n"); \
  extern "C" const tsumego::Type name

TSUMEGO_WASM_WEIGHTS(Network, tsumego_weights, "search/network/weights.bin");
TSUMEGO_WASM_WEIGHTS(Network, tsumego_tactics_weights, "search/network/tactics.bin");
TSUMEGO_WASM_WEIGHTS(EyeTable, tsumego_eye_table, "search/eyes/table.bin");
TSUMEGO_WASM_WEIGHTS(WeightsHeader, tsumego_reader_weights, "reader/weights.bin");

namespace tsumego {

extern const VectorTarget wasm_target;
extern const ReaderInference wasm_reader;

std::vector<const VectorTarget*> vector_targets() { return {&wasm_target}; }
ReaderInference reader_inference(const VectorTarget& /*target*/) { return wasm_reader; }
const Network& built_in_network() { return tsumego_weights; }
const Network& built_in_tactics() { return tsumego_tactics_weights; }
const EyeTable& built_in_eye_table() { return tsumego_eye_table; }
const ReaderNetwork& built_in_reader() {
  static const ReaderNetwork network(&tsumego_reader_weights);
  return network;
}

}  // namespace tsumego
