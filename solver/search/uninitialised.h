#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

namespace tsumego {

/// An array that costs nothing to create. Each element must be assigned before it is read.
template <class T, int Size>
class Uninitialised {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  T& operator[](int index) { return reinterpret_cast<T*>(bytes_.data())[index]; }
  const T& operator[](int index) const { return reinterpret_cast<const T*>(bytes_.data())[index]; }

 private:
  alignas(32) std::array<std::byte, sizeof(T) * Size> bytes_;
};

}  // namespace tsumego
