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
#ifdef __x86_64__
  [[maybe_unused]] const bool sse4 =
      __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
  [[maybe_unused]] const bool avx2 =
      sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
#endif
#ifdef TSUMEGO_HAS_avx512
  if (avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw")) {
    targets.push_back(&avx512_target);
  }
#endif
#ifdef TSUMEGO_HAS_avx2
  if (avx2) targets.push_back(&avx2_target);
#endif
#ifdef TSUMEGO_HAS_sse4
  if (sse4) targets.push_back(&sse4_target);
#endif
#ifdef TSUMEGO_HAS_neon
  targets.push_back(&neon_target);
#endif
#ifdef TSUMEGO_HAS_scalar
  targets.push_back(&scalar_target);
#endif
  return targets;
}

}  // namespace tsumego
