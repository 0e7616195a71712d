target_sources(tsumego_solver PRIVATE explorer.cpp scene.cpp solved_frame.cpp)
