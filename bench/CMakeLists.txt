find_package(benchmark REQUIRED)

# tsumego_benchmark(NAME LIBRARY...) builds NAME_bench from NAME_bench.cpp.
function(tsumego_benchmark name)
  add_executable(${name}_bench ${name}_bench.cpp)
  target_compile_definitions(${name}_bench PRIVATE
    TSUMEGO_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TSUMEGO_PROGRAM="$<TARGET_FILE:tsumego>")
  target_compile_options(${name}_bench PRIVATE -Wall -Wextra)
  target_link_libraries(${name}_bench PRIVATE ${ARGN} benchmark::benchmark_main)
endfunction()

tsumego_benchmark(reader tsumego::problems)
tsumego_benchmark(diagrams tsumego::report)
target_compile_definitions(diagrams_bench PRIVATE TSUMEGO_PRESS="$<TARGET_FILE:tsumego_press>")
tsumego_benchmark(scale tsumego::solver)
tsumego_benchmark(search tsumego::training)
tsumego_benchmark(score tsumego::solver tsumego::problems)
tsumego_benchmark(interfaces tsumego::api tsumego::problems)
