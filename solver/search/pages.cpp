#include "solver/search/pages.h"

#include <sys/mman.h>

#include <new>

namespace tsumego {

Pages::Pages(std::size_t bytes) : size_(bytes) {
  void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start == MAP_FAILED) throw std::bad_alloc();
  data_ = static_cast<std::byte*>(start);
#ifdef MADV_HUGEPAGE
  // Huge pages pay for long searches, but clearing one would slow an easy problem down.
  constexpr std::size_t small_part = std::size_t{1} << 20U;
  if (bytes > small_part) madvise(data_ + small_part, bytes - small_part, MADV_HUGEPAGE);
#endif
}

Pages::~Pages() { munmap(data_, size_); }

}  // namespace tsumego
