cmake_minimum_required(VERSION 3.22)
project(example LANGUAGES CXX)

find_package(tsumego 0.1 REQUIRED)

add_executable(example solve.cpp)
target_link_libraries(example PRIVATE tsumego::api)
