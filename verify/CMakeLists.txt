tsumego_library(verify
  advice.cpp
  book.cpp
  correction.cpp
  examination.cpp
  fence_check.cpp
  fitting.cpp
  hearing.cpp
  judge.cpp
  line_examiner.cpp
  readings.cpp
  sentences.cpp
  survivor_check.cpp
  verify.cpp
)
target_link_libraries(tsumego_verify PUBLIC tsumego::problems tsumego::solver PRIVATE fmt::fmt)
tsumego_optimise_lightly(verify)
