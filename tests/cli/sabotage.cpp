// Preloaded into the command, this refuses the FAIL_THREAD-th thread, or the FAIL_MAP-th mapping.

#include <dlfcn.h>
#include <sys/types.h>

#include <atomic>
#include <cerrno>
#include <cstdlib>

namespace {

bool is_due(const char* variable, std::atomic<int>& calls) {
  const char* const number = std::getenv(variable);
  return number != nullptr && ++calls == std::atoi(number);
}

template <class Function>
Function* original(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

int start_thread(void* thread, const void* attributes, void* work,
                 void* argument) asm("pthread_create");
int start_thread(void* thread, const void* attributes, void* work, void* argument) {
  static std::atomic<int> calls;
  if (is_due("FAIL_THREAD", calls)) return EAGAIN;
  return original<decltype(start_thread)>("pthread_create")(thread, attributes, work, argument);
}

ssize_t map_pages(void* place, size_t size, int access, int flags, int file,
                  off_t offset) asm("mmap");
ssize_t map_pages(void* place, size_t size, int access, int flags, int file, off_t offset) {
  static std::atomic<int> calls;
  if (is_due("FAIL_MAP", calls)) return -1;
  return original<decltype(map_pages)>("mmap")(place, size, access, flags, file, offset);
}
