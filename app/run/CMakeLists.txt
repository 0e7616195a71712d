find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

tsumego_library(run
  batch.cpp
  console.cpp
  diagram_output.cpp
  input.cpp
  journal.cpp
  journal_file.cpp
  journal_key.cpp
  journal_line.cpp
  journal_review.cpp
  journal_state.cpp
  merge.cpp
  output_file.cpp
  progress.cpp
  proof_output.cpp
  watcher.cpp
)
target_link_libraries(tsumego_run
  PUBLIC tsumego::report
  PRIVATE fmt::fmt Threads::Threads $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
tsumego_optimise_lightly(run)
