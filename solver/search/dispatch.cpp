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
  // Highway could tell, but its library takes a quarter of a short run to start.
#ifdef __x86_64__
  __builtin_cpu_init();
  [[maybe_unused]] const bool has_sse4 = __builtin_cpu_supports("sse4.2");
  [[maybe_unused]] const bool has_avx2 = __builtin_cpu_supports("avx2") &&
                                         __builtin_cpu_supports("bmi2") &&
                                         __builtin_cpu_supports("fma");
  [[maybe_unused]] const bool has_avx512 = has_avx2 && __builtin_cpu_supports("avx512vl") &&
                                           __builtin_cpu_supports("avx512bw") &&
                                           __builtin_cpu_supports("avx512dq");
#endif
#ifdef TSUMEGO_HAS_avx512
  if (has_avx512) targets.push_back(&avx512_target);
#endif
#ifdef TSUMEGO_HAS_avx2
  if (has_avx2) targets.push_back(&avx2_target);
#endif
#ifdef TSUMEGO_HAS_sse4
  if (has_sse4) targets.push_back(&sse4_target);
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
