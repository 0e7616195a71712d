#include "diagrams/press.h"

#include <dlfcn.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <stdexcept>
#include "diagrams/room.h"

namespace tsumego::diagrams {
namespace {

std::string program_folder() {
  std::array<char, PATH_MAX> path{};
  const ssize_t length = readlink("/proc/self/exe", path.data(), path.size());
  const std::string program(path.data(), length > 0 ? length : 0);
  return program.substr(0, program.rfind('/') + 1);
}

}  // namespace

std::unique_ptr<Press> load_press() {
  const std::string folder = program_folder();
  const std::string built = folder + TSUMEGO_PRESS_FILE;
  const std::string installed = folder + TSUMEGO_PRESS_FOLDER "/" TSUMEGO_PRESS_FILE;
  return load_press(access(built.c_str(), F_OK) == 0 ? built : installed);
}

std::unique_ptr<Press> load_press(const std::string& module_path) {
  check_room();
  // It is never closed: GLib can't be unloaded.
  void* module = dlopen(module_path.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* entry = module != nullptr ? dlsym(module, "tsumego_new_press") : nullptr;
  if (entry == nullptr) {
    throw std::runtime_error(
        std::string("PNG and PDF need " TSUMEGO_PRESS_FILE ", with Cairo and Pango installed: ") +
        dlerror());
  }
  return std::unique_ptr<Press>(reinterpret_cast<decltype(&tsumego_new_press)>(entry)());
}

}  // namespace tsumego::diagrams

#ifdef TSUMEGO_SANITIZE
// Fontconfig links its caches by offsets, which the leak sanitizer can't follow, and Cairo 1.16
// loses a buffer for each Asian font that it embeds.
extern "C" const char* __lsan_default_suppressions() {
  return "leak:libfontconfig.so\nleak:libcairo.so\n";
}
extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }
#endif
