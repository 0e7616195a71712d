find_package(nlohmann_json REQUIRED)

tsumego_test(cli
  SOURCES shell.cpp authoring_test.cpp diagram_test.cpp ../diagrams/samples.cpp failure_test.cpp files_test.cpp solve_test.cpp
    goals_test.cpp gtp_test.cpp journal_test.cpp open_test.cpp proof_test.cpp publishing_test.cpp review_test.cpp
    sites_test.cpp superko_test.cpp status_test.cpp usage_test.cpp verdict_test.cpp verify_test.cpp
  LIBRARIES tsumego::problems nlohmann_json::nlohmann_json)
target_compile_definitions(cli_test PRIVATE TSUMEGO_BINARY_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(cli_test tsumego)

# The sanitizers allow neither a preloaded library nor a limit on addresses.
if(NOT TSUMEGO_SANITIZE)
  add_library(sabotage MODULE sabotage.cpp)
  target_link_libraries(sabotage PRIVATE ${CMAKE_DL_LIBS})
  add_dependencies(cli_test sabotage)
  target_compile_definitions(cli_test PRIVATE TSUMEGO_SABOTAGE="$<TARGET_FILE:sabotage>")
endif()
