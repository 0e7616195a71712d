cmake_minimum_required(VERSION 3.22)
project(tsumego VERSION 0.1.0 LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/library.cmake)

find_package(Boost REQUIRED)
find_package(fmt REQUIRED)

# In dependency order: each folder uses only those before it.
add_subdirectory(board)
add_subdirectory(solver)
