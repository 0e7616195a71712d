# Precompiled system headers, for the checks. The ordinary build of the libraries does without: it
# must notice a missing #include, and suit ccache and editors.

set(common_headers
  <algorithm> <array> <atomic> <chrono> <cmath> <deque> <filesystem> <fstream> <functional> <map>
  <memory> <mutex> <optional> <random> <set> <span> <sstream> <stdexcept> <string> <string_view>
  <thread> <unordered_map> <variant> <vector>
  <boost/container/small_vector.hpp> <boost/container/static_vector.hpp> <fmt/format.h>)
set(test_headers <gmock/gmock.h> <gtest/gtest.h>)

add_custom_target(precompiled_headers)

# Clang refuses a header that was compiled with other options, so each set of options gets its own.
function(tsumego_precompile target)
  get_target_property(options ${target} COMPILE_OPTIONS)
  get_target_property(libraries ${target} LINK_LIBRARIES)
  set(headers ${common_headers})
  set(header_libraries Boost::headers fmt::fmt)
  if(libraries MATCHES "GTest::")
    find_package(GTest REQUIRED)
    list(APPEND headers ${test_headers})
    list(APPEND header_libraries GTest::gmock)
    # GCC passes the header over unless the same macros are defined.
    target_link_libraries(${target} PRIVATE fmt::fmt)
  endif()

  string(MD5 key "${options};${headers}")
  set(owner precompiled_${key})
  if(NOT TARGET ${owner})
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(${owner} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    set_target_properties(${owner} PROPERTIES COMPILE_OPTIONS "${options}")
    target_link_libraries(${owner} PRIVATE ${header_libraries})
    target_precompile_headers(${owner} PRIVATE ${headers})
    add_dependencies(precompiled_headers ${owner})
  endif()
  target_precompile_headers(${target} REUSE_FROM ${owner})

  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder} NORMALIZE)
    get_source_file_property(own_options ${source} TARGET_DIRECTORY ${target} COMPILE_OPTIONS)
    if(own_options)
      set_source_files_properties(${source} TARGET_DIRECTORY ${target}
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
endfunction()

set(libraries)
if(NOT TSUMEGO_PRECOMPILE STREQUAL "tests")
  get_property(libraries GLOBAL PROPERTY TSUMEGO_LIBRARIES)
endif()
get_property(tests GLOBAL PROPERTY TSUMEGO_TEST_PROGRAMS)
foreach(target IN LISTS libraries tests)
  tsumego_precompile(${target})
endforeach()
