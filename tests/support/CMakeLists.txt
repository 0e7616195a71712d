tsumego_library(test_support
  drawing.cpp
  fights.cpp
  game_graph.cpp
  oracle.cpp
  oracle_prover.cpp
  printers.cpp
  random_races.cpp
  random_tasks.cpp
  symmetry.cpp
)
target_link_libraries(tsumego_test_support PUBLIC tsumego::solver)

tsumego_test(support SOURCES oracle_test.cpp)
