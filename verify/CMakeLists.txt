tsumego_library(verify
  advice.cpp
  book.cpp
  book_player.cpp
  checking.cpp
  claims.cpp
  correction.cpp
  fitting.cpp
  hints.cpp
  line_checker.cpp
  sentences.cpp
  survivor_check.cpp
  verify.cpp
)
target_link_libraries(tsumego_verify PUBLIC tsumego::problems tsumego::solver PRIVATE fmt::fmt)
tsumego_optimise_lightly(verify)
