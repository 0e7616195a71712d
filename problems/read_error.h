#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace tsumego {

/// Input that can't be used. The message gives the cause, and the way out where there is one.
class ReadError : public std::runtime_error {
 public:
  explicit ReadError(const std::string& message, std::size_t offset = 0)
      : std::runtime_error(message), offset_(offset) {}

  /// Where the fault is, in bytes of the decoded text.
  std::size_t offset() const { return offset_; }

 private:
  std::size_t offset_;
};

}  // namespace tsumego
