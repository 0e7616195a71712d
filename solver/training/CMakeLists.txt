# The learner's files become string literals.
set(learner "")
foreach(file graph.py learn.py lessons.py order.py reader.py)
  file(READ learner/${file} content)
  string(APPEND learner "{\"${file}\", R\"embedded(${content})embedded\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS learner/${file})
endforeach()
file(CONFIGURE OUTPUT learner.inc CONTENT "@learner@" @ONLY)

tsumego_library(training
  book_moves.cpp
  eye_game.cpp
  eye_tables.cpp
  learner.cpp
  lesson_file.cpp
  lessons.cpp
  sampling.cpp
  self_play.cpp
  shapes.cpp
  taught_problem.cpp
  train.cpp
  workload.cpp
)
target_include_directories(tsumego_training PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(tsumego_training PUBLIC tsumego::verify PRIVATE fmt::fmt)
