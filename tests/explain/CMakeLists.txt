tsumego_test(explain
  SOURCES examples_test.cpp explanation_test.cpp technique_test.cpp
  LIBRARIES tsumego::problems tsumego::solver)
