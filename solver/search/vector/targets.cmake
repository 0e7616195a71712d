# Compiles the search once for each instruction set. search/dispatch.cpp picks one at run time.

find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(all_targets avx512 avx2 sse4 scalar)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  set(all_targets neon scalar)
else()
  set(all_targets scalar)
endif()
set(TSUMEGO_VECTOR_TARGETS "${all_targets}" CACHE STRING
  "Instruction sets to compile the search for, widest first. Fewer build faster.")

set(highway_avx512 HWY_AVX3)
set(highway_avx2 HWY_AVX2)
set(highway_sse4 HWY_SSE4)
set(highway_neon HWY_NEON)
set(highway_scalar HWY_SCALAR)

list(GET TSUMEGO_VECTOR_TARGETS -1 plainest)
foreach(target IN LISTS TSUMEGO_VECTOR_TARGETS)
  add_library(tsumego_${target} OBJECT search/vector/target.cpp reader/inference.cpp)
  target_include_directories(tsumego_${target} SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
  target_link_libraries(tsumego_${target} PRIVATE tsumego::board)
  target_compile_definitions(tsumego_${target} PRIVATE
    HWY_COMPILE_ONLY_STATIC HWY_BASELINE_TARGETS=${highway_${target}}
    HWY_DISABLE_PCLMUL_AES HWY_DISABLE_F16C
    TSUMEGO_TARGET=${target}_target TSUMEGO_TARGET_NAME="${target}"
    TSUMEGO_READER=${target}_reader
    $<$<STREQUAL:${target},${plainest}>:TSUMEGO_WIDE_WINDOWS>)
  if(TSUMEGO_SANITIZE)
    target_compile_definitions(tsumego_${target} PRIVATE TSUMEGO_SANITIZED)
    target_compile_options(tsumego_${target} PRIVATE $<$<CONFIG:Sanitize>:-O1>)
  endif()
  # Without fused multiply-adds, all targets search the same nodes.
  target_compile_options(tsumego_${target} PRIVATE -Wall -Wextra -Wno-psabi -ffp-contract=off)
  if(target STREQUAL "neon")
    # Highway 1.0 marks its NEON functions as needing this. No such instruction is emitted.
    target_compile_options(tsumego_${target} PRIVATE -march=armv8-a+crypto)
  endif()
  # Editors and clang-tidy need to see the file only once.
  if(NOT target MATCHES "avx2|neon")
    set_target_properties(tsumego_${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endif()
  target_sources(tsumego_solver PRIVATE $<TARGET_OBJECTS:tsumego_${target}>)
  set_property(SOURCE search/dispatch.cpp reader/network.cpp
    APPEND PROPERTY COMPILE_DEFINITIONS TSUMEGO_HAS_${target})
endforeach()
