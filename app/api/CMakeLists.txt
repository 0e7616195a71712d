tsumego_library(api tsumego.cpp)
# Its users see include/ alone, so that names such as board/ can't clash with theirs.
target_include_directories(tsumego_api PRIVATE ${PROJECT_SOURCE_DIR}/app/include)
set_target_properties(tsumego_api PROPERTIES INTERFACE_INCLUDE_DIRECTORIES
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/app/include>;$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(tsumego_api PRIVATE tsumego::report)
tsumego_optimise_lightly(api)
