find_package(TBB REQUIRED)

tsumego_library(training
  model.cpp
  sampling.cpp
  shapes.cpp
  train.cpp
  workload.cpp
)
target_link_libraries(tsumego_training PUBLIC tsumego::solver PRIVATE fmt::fmt TBB::tbb)
set_source_files_properties(model.cpp PROPERTIES COMPILE_OPTIONS
  "-fno-math-errno;-fno-trapping-math")
