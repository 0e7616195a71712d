tsumego_library(board board.cpp point_set.cpp)
target_link_libraries(tsumego_board PUBLIC Boost::headers)
