find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json REQUIRED)

tsumego_library(cli
  bench.cpp
  check.cpp
  completions.cpp
  compose.cpp
  convert.cpp
  diagram.cpp
  gtp.cpp
  man_page.cpp
  merge.cpp
  reporting_verb.cpp
  review.cpp
  score.cpp
  shared_flags.cpp
  solve.cpp
  status.cpp
  teaching_flags.cpp
  train.cpp
  verb.cpp
  verify.cpp
)
target_compile_definitions(tsumego_cli PRIVATE TSUMEGO_VERSION="${PROJECT_VERSION}")
target_link_libraries(tsumego_cli
  PUBLIC tsumego::run
  PRIVATE tsumego::gtp tsumego::training fmt::fmt $<BUILD_INTERFACE:CLI11::CLI11>
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
tsumego_optimise_lightly(cli)

add_executable(tsumego main.cpp)
target_link_libraries(tsumego PRIVATE tsumego::cli)
set_target_properties(tsumego PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} EXPORT_NAME program)
add_executable(tsumego::program ALIAS tsumego)
# Whoever builds the program alone can still install.
add_dependencies(tsumego tsumego_api)
install(TARGETS tsumego EXPORT tsumego COMPONENT program)

# The program writes its own man page and completions.
if(TSUMEGO_INSTALL AND tsumego_runs_here)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/usage)
  foreach(kind man bash zsh fish)
    add_custom_command(TARGET tsumego POST_BUILD VERBATIM
      COMMAND tsumego --generate ${kind} > ${PROJECT_BINARY_DIR}/usage/${kind})
  endforeach()
endif()
