target_sources(tsumego_solver PRIVATE
  best_moves.cpp
  chase.cpp
  difficulty.cpp
  grader.cpp
  intuition.cpp
  ko.cpp
  line_player.cpp
  main_line.cpp
  real_board.cpp
  resistance.cpp
  superko.cpp
  technique.cpp
  tree.cpp
  tries.cpp
)
