# The solver as a static page; scripts/build-web configures this with Emscripten. Whatever differs
# from the native build is here or in platform/.
cmake_minimum_required(VERSION 3.22)
file(REAL_PATH ../.. top)
file(STRINGS ${top}/CMakeLists.txt version REGEX "^project")
string(REGEX MATCH "[0-9.]+" version ${version})
project(tsumego_web VERSION ${version} LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Only these headers of the machine may be seen: its C library is not Emscripten's.
set(libraries ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${libraries})
foreach(library boost concepts fmt hwy meta nlohmann range std unicode)
  file(CREATE_LINK /usr/include/${library} ${libraries}/${library} SYMBOLIC)
endforeach()
include_directories(${top} SYSTEM ${libraries})
# Browsers that have the first two have the rest.
set(features -msimd128 -fwasm-exceptions -mbulk-memory -mnontrapping-fptoint -msign-ext)
add_compile_options(${features} -Wall -Wextra)
# Boost 1.74 would use std::unary_function, which newer libraries have dropped.
add_compile_definitions(NDEBUG BOOST_NO_CXX98_FUNCTION_BASE TSUMEGO_VERSION="${PROJECT_VERSION}")

# The sources that match these patterns, without those that match the expression `except`.
function(find_sources result except)
  list(TRANSFORM ARGN PREPEND ${top}/)
  file(GLOB found RELATIVE ${top} CONFIGURE_DEPENDS ${ARGN})
  list(FILTER found EXCLUDE REGEX "(${except})\\.cpp$")
  list(TRANSFORM found PREPEND ${top}/)
  set(${result} ${found} PARENT_SCOPE)
endfunction()

find_sources(sources
  "archive|charsets|solver/parallel|game_record|search/(pages|dispatch)|/network|inference|reader/tree|search/table|press|booklet|deck|markdown|turning|duplicates|html|practice_page|terminal"
  board/*.cpp problems/*.cpp problems/foreign/*.cpp
  solver/*.cpp solver/analysis/*.cpp solver/explain/*.cpp solver/explore/*.cpp solver/reader/*.cpp
  solver/search/*.cpp solver/search/superko/*.cpp solver/status/anatomy.cpp diagrams/*.cpp solver/verify/*.cpp
  app/report/wording.cpp app/report/json_report.cpp app/report/solved_sgf.cpp app/report/figures/*.cpp)
# The linker takes only what is used from a library.
add_library(common STATIC ${sources} page_solver.cpp platform/fmt.cpp platform/host.cpp platform/parallel.cpp
  platform/system.cpp)
set_target_properties(common PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME folder)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
target_precompile_headers(common PRIVATE platform/cxx20.h <boost/container/small_vector.hpp>
  <boost/container/static_vector.hpp> <chrono> <deque> <filesystem> <fmt/format.h> <functional> <map>
  <set>)
# Emscripten takes -Os to mean no inlining at all.
target_compile_options(common PRIVATE -Os -finline-functions)

# The code in which the time is spent.
find_sources(hot "^$" solver/search/vector/*.cpp solver/search/table.cpp solver/reader/inference.cpp
  solver/reader/tree.cpp solver/search/eyes/big_eye.cpp)
add_executable(solver ${hot} platform/entry.cpp platform/kernels.cpp)
target_compile_options(solver PRIVATE -O3 -include ${PROJECT_SOURCE_DIR}/platform/cxx20.h)
# There is one thread, and storage for more would need shared memory.
target_compile_definitions(solver PRIVATE thread_local=static HWY_COMPILE_ONLY_STATIC
  TSUMEGO_TARGET=wasm_target TSUMEGO_TARGET_NAME="wasm" TSUMEGO_READER=wasm_reader)
set_source_files_properties(platform/kernels.cpp PROPERTIES
  COMPILE_DEFINITIONS TSUMEGO_TOP="${top}"
  OBJECT_DEPENDS "${top}/solver/search/network/weights.bin;${top}/solver/search/network/tactics.bin;${top}/solver/search/eyes/table.bin;${top}/solver/reader/weights.bin")
target_link_libraries(solver PRIVATE common)
target_link_options(solver PRIVATE -O1 ${features} --no-entry
  --js-library=${PROJECT_SOURCE_DIR}/platform/host.js -sWASM_BIGINT
  -sMODULARIZE -sEXPORT_NAME=loadSolver -sENVIRONMENT=worker -sFILESYSTEM=0
  -sEXPORTED_FUNCTIONS=_answer_request -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB)
set_target_properties(solver PROPERTIES OUTPUT_NAME tsumego LINK_DEPENDS ${PROJECT_SOURCE_DIR}/platform/host.js)
