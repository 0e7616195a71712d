target_sources(tsumego_solver PRIVATE
  best_moves.cpp
  difficulty.cpp
  grader.cpp
  intuition.cpp
  ko.cpp
  main_line.cpp
  real_board.cpp
  resistance.cpp
  superko.cpp
  tree.cpp
  tries.cpp
)
