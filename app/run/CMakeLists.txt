find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

tsumego_library(run
  batch.cpp
  catalogue.cpp
  console.cpp
  diagram_output.cpp
  drill.cpp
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
  PRIVATE fmt::fmt gettextpo Threads::Threads $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
tsumego_optimise_lightly(run)

# The catalogues lie beside the program in the build tree, and among its data when installed.
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/diagrams/languages/*.po)
foreach(catalogue IN LISTS catalogues)
  cmake_path(GET catalogue FILENAME name)
  configure_file(${catalogue} ${PROJECT_BINARY_DIR}/languages/${name} COPYONLY)
endforeach()
install(FILES ${catalogues} DESTINATION ${CMAKE_INSTALL_DATADIR}/tsumego/languages COMPONENT program)
file(RELATIVE_PATH languages ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/tsumego/languages)
set_source_files_properties(catalogue.cpp PROPERTIES
  COMPILE_DEFINITIONS TSUMEGO_LANGUAGES_FOLDER="${languages}")
