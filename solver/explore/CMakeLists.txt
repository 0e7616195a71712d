target_sources(tsumego_solver PRIVATE explorer.cpp open_board.cpp scene.cpp solved_frame.cpp)
