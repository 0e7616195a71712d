tsumego_library(review
  chances.cpp
  judge.cpp
  played_moves.cpp
  review.cpp
  screening.cpp
  trails.cpp
)
target_link_libraries(tsumego_review PUBLIC tsumego::solver)
