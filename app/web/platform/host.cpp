#include "app/web/platform/host.h"

// These are in host.js.
extern "C" {
/// The size of the result, or -1.
int host_call(const char* function, const char* bytes, std::size_t size, const char* word);
void host_copy_result(char* into);
}

namespace tsumego::web {

std::optional<std::string> call_host(const char* function, std::string_view bytes,
                                     const char* word) {
  const int size = host_call(function, bytes.data(), bytes.size(), word);
  if (size < 0) return std::nullopt;
  std::string result(size, '\0');
  host_copy_result(result.data());
  return result;
}

}  // namespace tsumego::web
