find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)

tsumego_library(cli
  answer.cpp
  batch.cpp
  bench.cpp
  board_text.cpp
  check.cpp
  completions.cpp
  console.cpp
  convert.cpp
  diagram.cpp
  diagram_attempts.cpp
  diagram_captions.cpp
  diagram_fence.cpp
  diagram_output.cpp
  diagram_study.cpp
  gtp.cpp
  gtp_adviser.cpp
  gtp_finding.cpp
  gtp_move.cpp
  gtp_owl.cpp
  gtp_reading.cpp
  journal.cpp
  journal_file.cpp
  journal_key.cpp
  journal_line.cpp
  journal_state.cpp
  json_report.cpp
  man_page.cpp
  merge.cpp
  output_file.cpp
  progress.cpp
  proof_output.cpp
  proof_report.cpp
  reporting_verb.cpp
  score.cpp
  score_sheet.cpp
  shared_flags.cpp
  solve.cpp
  solved_sgf.cpp
  status.cpp
  status_board.cpp
  status_json.cpp
  status_report.cpp
  status_survey.cpp
  status_wording.cpp
  text_report.cpp
  train.cpp
  verb.cpp
  verify.cpp
  verify_json.cpp
  verify_report.cpp
  watcher.cpp
  wording.cpp
)
target_compile_definitions(tsumego_cli PRIVATE TSUMEGO_VERSION="${PROJECT_VERSION}")
target_link_libraries(tsumego_cli
  PUBLIC tsumego::certificate tsumego::diagrams tsumego::problems tsumego::solver tsumego::verify
  PRIVATE tsumego::gtp fmt::fmt TBB::tbb Threads::Threads
    $<BUILD_INTERFACE:CLI11::CLI11> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
tsumego_optimise_lightly(cli)

add_executable(tsumego main.cpp)
target_link_libraries(tsumego PRIVATE tsumego::cli)
set_target_properties(tsumego PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} EXPORT_NAME program)
add_executable(tsumego::program ALIAS tsumego)
install(TARGETS tsumego EXPORT tsumego COMPONENT program)

# The program writes its own man page and completions.
if(TSUMEGO_INSTALL AND tsumego_runs_here)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/usage)
  foreach(kind man bash zsh fish)
    add_custom_command(TARGET tsumego POST_BUILD VERBATIM
      COMMAND tsumego --generate ${kind} > ${PROJECT_BINARY_DIR}/usage/${kind})
  endforeach()
endif()
