#include <hwy/targets.h>

#include <stdexcept>

#include "solver/search/searcher.h"

namespace tsumego {

// Each is defined by one compilation of vector/target.cpp.
extern const VectorTarget avx512_target;
extern const VectorTarget avx2_target;
extern const VectorTarget sse4_target;
extern const VectorTarget neon_target;
extern const VectorTarget scalar_target;

std::vector<const VectorTarget*> vector_targets() {
  std::vector<const VectorTarget*> targets;
  [[maybe_unused]] static const std::int64_t supported = hwy::SupportedTargets();
#ifdef TSUMEGO_HAS_avx512
  if ((supported & HWY_AVX3) != 0) targets.push_back(&avx512_target);
#endif
#ifdef TSUMEGO_HAS_avx2
  if ((supported & HWY_AVX2) != 0) targets.push_back(&avx2_target);
#endif
#ifdef TSUMEGO_HAS_sse4
  if ((supported & HWY_SSE4) != 0) targets.push_back(&sse4_target);
#endif
#ifdef TSUMEGO_HAS_neon
  targets.push_back(&neon_target);
#endif
#ifdef TSUMEGO_HAS_scalar
  targets.push_back(&scalar_target);
#endif
  if (targets.empty()) throw std::runtime_error("this build is for another processor");
  return targets;
}

}  // namespace tsumego
