#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include <algorithm>
#include "diagrams/drawing.h"

namespace tsumego::diagrams {

inline constexpr double png_pixels_per_point = 2.5;

/// How much of its size a drawing keeps as PNG: Cairo's pictures have at most 32,767 lines.
inline double png_share(const Drawing& drawing) {
  return std::min(1.0, 32000 / png_pixels_per_point / drawing.size.y);
}

/// Makes PNG and PDF with the machine's fonts. It lives in a module that is loaded on demand,
/// because Cairo and Pango bring dozens of libraries that would slow every start of the program.
/// Use it on one thread at a time. Its methods throw std::runtime_error.
class Press {
 public:
  Press() = default;
  Press(const Press&) = delete;
  Press& operator=(const Press&) = delete;
  virtual ~Press() = default;

  /// Chinese and Japanese give some characters other shapes. Call it before any text is set.
  virtual void use_language(const std::string& tag) = 0;
  /// The width of plain text.
  virtual double ems(std::string_view text, bool bold) = 0;
  virtual std::string png(const Drawing& drawing) = 0;
  /// Asks for one page at a time, counted from 0. `title` is plain text.
  virtual std::string pdf(const std::string& title, int page_count,
                          const std::function<Drawing(int)>& page) = 0;
  /// A text that has been set with a character that no font has. Empty if there was none.
  virtual std::string text_without_font() const = 0;
};

/// Loads the module from the folder of the running program, or from where it is installed beside
/// that folder. Throws std::runtime_error.
std::unique_ptr<Press> load_press();
std::unique_ptr<Press> load_press(const std::string& module_path);

}  // namespace tsumego::diagrams

/// The module's entry point. The caller owns the result.
extern "C" [[gnu::visibility("default")]] tsumego::diagrams::Press* tsumego_new_press();
