# Compiles the search once for each instruction set. search/dispatch.cpp picks one at run time.

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(all_targets avx512 avx2 sse4 scalar)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  set(all_targets neon scalar)
else()
  set(all_targets scalar)
endif()
set(TSUMEGO_VECTOR_TARGETS all CACHE STRING
  "Instruction sets to compile the search for: all, native, or a list with the widest first")

set(targets ${TSUMEGO_VECTOR_TARGETS})
if(targets STREQUAL "all")
  set(targets ${all_targets})
elseif(targets STREQUAL "native")
  include(CheckCXXSymbolExists)
  set(macro_avx512 __AVX512VL__)
  set(macro_avx2 __AVX2__)
  set(macro_sse4 __SSE4_2__)
  set(macro_neon __ARM_NEON)
  set(CMAKE_REQUIRED_FLAGS -march=native)
  set(targets scalar)
  list(REMOVE_ITEM all_targets scalar)
  foreach(target IN LISTS all_targets)
    check_cxx_symbol_exists(${macro_${target}} "" TSUMEGO_RUNS_${target})
    if(TSUMEGO_RUNS_${target})
      set(targets ${target})
      break()
    endif()
  endforeach()
  unset(CMAKE_REQUIRED_FLAGS)
endif()

set(highway_avx512 HWY_AVX3)
set(highway_avx2 HWY_AVX2)
set(highway_sse4 HWY_SSE4)
set(highway_neon HWY_NEON)
set(highway_scalar HWY_SCALAR)

list(GET targets -1 plainest)
foreach(target IN LISTS targets)
  add_library(tsumego_${target} OBJECT search/vector/target.cpp reader/inference.cpp)
  if(target STREQUAL plainest)
    target_sources(tsumego_${target} PRIVATE search/vector/wide_windows.cpp)
  endif()
  set_target_properties(tsumego_${target} PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(tsumego_${target} PRIVATE tsumego::board hwy::hwy)
  target_compile_definitions(tsumego_${target} PRIVATE
    HWY_COMPILE_ONLY_STATIC HWY_BASELINE_TARGETS=${highway_${target}}
    HWY_DISABLE_PCLMUL_AES HWY_DISABLE_F16C
    TSUMEGO_TARGET=${target}_target TSUMEGO_TARGET_NAME="${target}"
    TSUMEGO_READER=${target}_reader)
  if(TSUMEGO_SANITIZE)
    target_compile_definitions(tsumego_${target} PRIVATE TSUMEGO_SANITIZED)
    target_compile_options(tsumego_${target} PRIVATE $<$<CONFIG:Sanitize>:-O1>)
  endif()
  # Without fused multiply-adds, all targets search the same nodes.
  target_compile_options(tsumego_${target} PRIVATE -Wall -Wextra -Wno-psabi -ffp-contract=off)
  if(target STREQUAL "scalar" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # It is only a fallback there, and this halves its time to compile.
    target_compile_options(tsumego_scalar PRIVATE $<$<CONFIG:Release>:-O2>)
  endif()
  if(target STREQUAL "neon")
    # Highway 1.0 marks its NEON functions as needing this. No such instruction is emitted.
    target_compile_options(tsumego_${target} PRIVATE -march=armv8-a+crypto)
  endif()
  # Editors and clang-tidy need to see the file only once.
  if(NOT targets MATCHES "^${target}")
    set_target_properties(tsumego_${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endif()
  target_sources(tsumego_solver PRIVATE $<TARGET_OBJECTS:tsumego_${target}>)
  set_property(SOURCE search/dispatch.cpp reader/network.cpp
    APPEND PROPERTY COMPILE_DEFINITIONS TSUMEGO_HAS_${target})
endforeach()
