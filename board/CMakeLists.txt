tsumego_library(board board.cpp eyes.cpp life.cpp point_set.cpp)
target_link_libraries(tsumego_board PUBLIC Boost::headers)
