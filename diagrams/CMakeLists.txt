find_package(PkgConfig REQUIRED)
pkg_check_modules(PangoCairo REQUIRED IMPORTED_TARGET pangocairo)

# The module lies beside the program in the build tree, and in a folder of its own when installed.
add_library(tsumego_press MODULE cairo_press.cpp)
target_include_directories(tsumego_press PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(tsumego_press PRIVATE -Wall -Wextra)
target_link_libraries(tsumego_press PRIVATE PkgConfig::PangoCairo)
set_target_properties(tsumego_press PROPERTIES
  PREFIX "" OUTPUT_NAME tsumego-press LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  CXX_VISIBILITY_PRESET hidden EXPORT_NAME press)
add_library(tsumego::press ALIAS tsumego_press)
install(TARGETS tsumego_press EXPORT tsumego
  LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/tsumego COMPONENT program)
file(RELATIVE_PATH press_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/tsumego)

# The page's style and script become string literals. The scripts are joined, and so import nothing.
foreach(file board.css board.js page.css phrases.js player.js practice.js results.js turning.js)
  file(READ page/${file} content)
  string(REGEX REPLACE "\nimport [^\n]*" "" content "${content}")
  file(CONFIGURE OUTPUT ${file}.inc CONTENT "R\"embedded(\n@content@)embedded\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/${file})
endforeach()

tsumego_library(diagrams
  board_drawing.cpp booklet.cpp deck.cpp figure.cpp html.cpp layout.cpp lesson.cpp markdown.cpp
  phrasebook.cpp practice_page.cpp press.cpp sensei.cpp svg.cpp terminal.cpp text.cpp)
target_include_directories(tsumego_diagrams PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(tsumego_diagrams PUBLIC tsumego::board PRIVATE tsumego::solver fmt::fmt ${CMAKE_DL_LIBS})
set_source_files_properties(press.cpp PROPERTIES COMPILE_DEFINITIONS
  "TSUMEGO_PRESS_FILE=\"tsumego-press${CMAKE_SHARED_MODULE_SUFFIX}\";TSUMEGO_PRESS_FOLDER=\"${press_folder}\"")
add_dependencies(tsumego_diagrams tsumego_press)
if(TSUMEGO_SANITIZE)
  target_compile_definitions(tsumego_diagrams PRIVATE TSUMEGO_SANITIZE)
endif()
