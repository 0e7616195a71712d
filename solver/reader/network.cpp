#include "solver/reader/network.h"

#include "solver/search/searcher.h"

using ReaderFile =
    std::array<tsumego::WeightsHeader, TSUMEGO_WEIGHTS_BYTES / sizeof(tsumego::WeightsHeader)>;
TSUMEGO_INCLUDE_FILE(ReaderFile, tsumego_reader_weights);
static_assert(tsumego::ReaderNetwork::fits(TSUMEGO_WEIGHTS_BYTES), "these are no reader's weights");

namespace tsumego {

// Each is defined by one compilation of inference.cpp.
extern const ReaderInference avx512_reader;
extern const ReaderInference avx2_reader;
extern const ReaderInference sse4_reader;
extern const ReaderInference neon_reader;
extern const ReaderInference scalar_reader;

ReaderInference reader_inference([[maybe_unused]] const VectorTarget& target) {
#ifdef TSUMEGO_HAS_avx512
  if (target.name == "avx512") return avx512_reader;
#endif
#ifdef TSUMEGO_HAS_avx2
  if (target.name == "avx2") return avx2_reader;
#endif
#ifdef TSUMEGO_HAS_sse4
  if (target.name == "sse4") return sse4_reader;
#endif
#ifdef TSUMEGO_HAS_neon
  if (target.name == "neon") return neon_reader;
#endif
#ifdef TSUMEGO_HAS_scalar
  if (target.name == "scalar") return scalar_reader;
#endif
  return nullptr;
}

const ReaderNetwork& built_in_reader() {
  static const ReaderNetwork network(tsumego_reader_weights.data());
  return network;
}

}  // namespace tsumego
