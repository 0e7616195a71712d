#pragma once

// The parts of C++20 that the library of Debian's Emscripten, libc++ 13, lacks.

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdio>

#if !defined(__cpp_lib_ranges)
#include <range/v3/algorithm.hpp>

namespace std {

template <class To, class From>
constexpr To bit_cast(const From& from) noexcept {
  return __builtin_bit_cast(To, from);
}

/// Only for numbers of ordinary size, such as komi.
inline to_chars_result to_chars(char* first, char* last, double value, chars_format /*fixed*/) {
  return {first + snprintf(first, last - first, "%.15g", value), errc()};
}

namespace ranges {
using ::ranges::adjacent_find, ::ranges::all_of, ::ranges::any_of, ::ranges::binary_search,
    ::ranges::copy, ::ranges::copy_if, ::ranges::count, ::ranges::count_if, ::ranges::equal,
    ::ranges::fill, ::ranges::find, ::ranges::find_first_of, ::ranges::find_if,
    ::ranges::find_if_not, ::ranges::for_each, ::ranges::lexicographical_compare,
    ::ranges::lower_bound, ::ranges::max, ::ranges::max_element, ::ranges::min,
    ::ranges::min_element, ::ranges::minmax, ::ranges::mismatch, ::ranges::move, ::ranges::none_of,
    ::ranges::partition, ::ranges::replace, ::ranges::replace_if, ::ranges::reverse,
    ::ranges::rotate, ::ranges::shuffle, ::ranges::sort, ::ranges::stable_partition,
    ::ranges::stable_sort, ::ranges::transform, ::ranges::upper_bound;
}  // namespace ranges

}  // namespace std
#endif
