cmake_minimum_required(VERSION 3.22)
project(tsumego VERSION 0.1.0 LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(TSUMEGO_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TSUMEGO_BENCHMARKS "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(TSUMEGO_FUZZERS "Link the fuzz targets with libFuzzer, which needs Clang" OFF)
set(TSUMEGO_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")
if(TSUMEGO_SANITIZE)
  add_compile_options(-fsanitize=${TSUMEGO_SANITIZE} -fno-sanitize-recover=all -g1)
  add_link_options(-fsanitize=${TSUMEGO_SANITIZE})
endif()

include(cmake/library.cmake)

find_package(Boost REQUIRED)
find_package(fmt REQUIRED)

# In dependency order: each folder uses only those before it.
add_subdirectory(board)
add_subdirectory(solver)
add_subdirectory(problems)
add_subdirectory(diagrams)
add_subdirectory(cli)

if(TSUMEGO_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(TSUMEGO_BENCHMARKS)
  add_subdirectory(bench)
endif()
