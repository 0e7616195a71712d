tsumego_test(diagrams
  SOURCES figure_test.cpp formats_test.cpp samples.cpp
  LIBRARIES tsumego::diagrams)
target_compile_definitions(diagrams_test PRIVATE TSUMEGO_PRESS="$<TARGET_FILE:tsumego_press>")
