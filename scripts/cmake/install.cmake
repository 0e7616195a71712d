# What `cmake --install` gives: the component `program` for users, and `library` for programmers.

include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(data ${CMAKE_INSTALL_DATADIR})
install(DIRECTORY problems/examples DESTINATION ${data}/tsumego)
install(DIRECTORY recipes DESTINATION ${data}/tsumego USE_SOURCE_PERMISSIONS)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
if(tsumego_runs_here)
  set(usage ${PROJECT_BINARY_DIR}/usage)
  install(FILES ${usage}/man DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME tsumego.1)
  install(FILES ${usage}/bash DESTINATION ${data}/bash-completion/completions RENAME tsumego)
  install(FILES ${usage}/zsh DESTINATION ${data}/zsh/site-functions RENAME _tsumego)
  install(FILES ${usage}/fish DESTINATION ${data}/fish/vendor_completions.d RENAME tsumego.fish)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
install(DIRECTORY app/include/ TYPE INCLUDE)
get_property(libraries GLOBAL PROPERTY TSUMEGO_LIBRARIES)
install(TARGETS ${libraries} EXPORT tsumego)

# The headers that docs/library.md names, with those that they include.
set(headers
  problems/problem.h problems/reader.h
  solver/engine.h solver/instructions.h solver/prover.h solver/solve.h solver/task.h
  diagrams/drawing.h diagrams/figure.h diagrams/html.h diagrams/layout.h diagrams/lesson.h
  diagrams/press.h diagrams/study.h diagrams/svg.h)
set(installed)
while(headers)
  list(POP_FRONT headers header)
  if(header IN_LIST installed)
    continue()
  endif()
  list(APPEND installed ${header})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  cmake_path(GET header PARENT_PATH place)
  install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tsumego/${place})
  file(STRINGS ${header} includes REGEX "^#include \"")
  list(TRANSFORM includes REPLACE "^#include \"(.*)\"" "\\1")
  list(APPEND headers ${includes})
endwhile()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tsumego)
install(EXPORT tsumego NAMESPACE tsumego:: FILE tsumego-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(tsumego-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES scripts/cmake/tsumego-config.cmake ${PROJECT_BINARY_DIR}/tsumego-config-version.cmake
  DESTINATION ${package_folder})
