tsumego_library(board
  board.cpp
  eye_spaces.cpp
  eyes.cpp
  game.cpp
  handicap.cpp
  life.cpp
  links.cpp
  point_set.cpp
  rules.cpp
  scoring.cpp
  seki.cpp
  shapes.cpp
  symmetry.cpp territory.cpp
)
target_link_libraries(tsumego_board PUBLIC Boost::headers)
