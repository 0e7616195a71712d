tsumego_library(solver
  evaluate.cpp
  explain/best_moves.cpp
  explain/ko.cpp
  explain/main_line.cpp
  explain/reader.cpp
  explain/resistance.cpp
  explain/tree.cpp
  explanation.cpp
  task.cpp
)
target_link_libraries(tsumego_solver PUBLIC tsumego::board)
