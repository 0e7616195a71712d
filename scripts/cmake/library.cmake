# Declares the library of one folder, as tsumego::NAME.
function(tsumego_library name)
  add_library(tsumego_${name} STATIC ${ARGN})
  add_library(tsumego::${name} ALIAS tsumego_${name})
  target_include_directories(tsumego_${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/tsumego>)
  target_compile_features(tsumego_${name} PUBLIC cxx_std_20)
  target_compile_options(tsumego_${name} PRIVATE -Wall -Wextra
    # In a unity build, GCC takes each source for a header.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage -Wunused-const-variable=2>)
  set_target_properties(tsumego_${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY TSUMEGO_LIBRARIES tsumego_${name})
endfunction()

# For a library that spends its time waiting for the search: -O1 compiles in two thirds of the time.
function(tsumego_optimise_lightly name)
  target_compile_options(tsumego_${name} PRIVATE
    $<$<OR:$<CONFIG:Release,RelWithDebInfo>,$<CONFIG:>>:-O1> $<$<CONFIG:Sanitize>:-O0>)
endfunction()
