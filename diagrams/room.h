#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <new>

namespace tsumego::diagrams {

/// GLib and Fontconfig end the process when memory is refused to them. So this comes before they
/// are called, and throws std::bad_alloc unless there is room for their fonts and threads.
inline void check_room() {
  constexpr std::size_t bytes = std::size_t{160} << 20U;
  void* room = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (room == MAP_FAILED) throw std::bad_alloc();
  munmap(room, bytes);
}

}  // namespace tsumego::diagrams
