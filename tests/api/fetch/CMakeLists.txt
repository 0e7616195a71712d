# A user's project, for scripts/test-fetch. It gives REPOSITORY and COMMIT.
cmake_minimum_required(VERSION 3.22)
project(fetch LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(tsumego GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
FetchContent_MakeAvailable(tsumego)

add_executable(example ${tsumego_SOURCE_DIR}/app/example/solve.cpp)
target_link_libraries(example PRIVATE tsumego::api)
install(TARGETS example)
