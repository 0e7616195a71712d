tsumego_test(api SOURCES api_test.cpp LIBRARIES tsumego::api)

# Known to clang-tidy here. scripts/test-install builds it against the installed package.
add_library(tsumego_example OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/app/example/solve.cpp)
target_compile_options(tsumego_example PRIVATE -Wall -Wextra)
target_link_libraries(tsumego_example PRIVATE tsumego::api)
