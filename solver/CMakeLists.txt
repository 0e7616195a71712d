tsumego_library(solver
  evaluate.cpp
  task.cpp
)
target_link_libraries(tsumego_solver PUBLIC tsumego::board)
