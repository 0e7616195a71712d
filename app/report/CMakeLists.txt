find_package(nlohmann_json REQUIRED)

tsumego_library(report
  board_text.cpp
  compose_report.cpp
  json_report.cpp
  proof_report.cpp
  review_json.cpp
  review_problem.cpp
  review_report.cpp
  review_sgf.cpp
  score_sheet.cpp
  solved_sgf.cpp
  status_board.cpp
  status_json.cpp
  status_report.cpp
  status_survey.cpp
  status_wording.cpp
  text_report.cpp
  verify_json.cpp
  verify_report.cpp
  wording.cpp
)
target_compile_definitions(tsumego_report PRIVATE TSUMEGO_VERSION="${PROJECT_VERSION}")
target_link_libraries(tsumego_report
  PUBLIC tsumego::certificate tsumego::diagrams tsumego::review tsumego::compose tsumego::verify
  PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
tsumego_optimise_lightly(report)
add_subdirectory(figures)
