if(TSUMEGO_FUZZERS)
  target_compile_options(tsumego_problems PRIVATE -fsanitize=fuzzer-no-link)
  target_compile_options(tsumego_gtp PRIVATE -fsanitize=fuzzer-no-link)
  target_link_options(tsumego_problems INTERFACE -fsanitize=fuzzer-no-link)
endif()

# NAME_fuzz.cpp becomes a fuzzer, and a test that replays corpus/NAME.
function(tsumego_fuzzer name)
  if(NOT TSUMEGO_FUZZERS)
    # Not built, but known to clang-tidy.
    add_library(${name}_fuzz OBJECT EXCLUDE_FROM_ALL ${name}_fuzz.cpp)
    target_link_libraries(${name}_fuzz PRIVATE ${ARGN})
    return()
  endif()
  add_executable(${name}_fuzz ${name}_fuzz.cpp)
  target_link_libraries(${name}_fuzz PRIVATE ${ARGN})
  target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
  add_test(NAME Corpus.${name}
    COMMAND ${name}_fuzz -runs=0 ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name})
endfunction()

tsumego_fuzzer(diagram tsumego::problems)
tsumego_fuzzer(foreign tsumego::problems)
tsumego_fuzzer(gtp tsumego::gtp)
tsumego_fuzzer(sgf tsumego::problems)
