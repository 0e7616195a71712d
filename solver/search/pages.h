#pragma once

#include <cstddef>

namespace tsumego {

/// Address space that costs no memory until it is touched.
class Pages {
 public:
  /// Throws std::bad_alloc.
  explicit Pages(std::size_t bytes);
  Pages(const Pages&) = delete;
  Pages& operator=(const Pages&) = delete;
  ~Pages();

  std::size_t size() const { return size_; }
  std::byte* data() const { return data_; }

 private:
  std::byte* data_;
  std::size_t size_;
};

}  // namespace tsumego
