# find_package(tsumego). The libraries are static, so their users link what they need.
include(CMakeFindDependencyMacro)
find_dependency(Boost CONFIG)
find_dependency(fmt)
find_dependency(hwy)
find_dependency(Iconv)
find_dependency(ICU COMPONENTS uc)
find_dependency(LibArchive)
find_dependency(TBB)
find_dependency(Threads)
find_dependency(ZLIB)

include(${CMAKE_CURRENT_LIST_DIR}/tsumego-targets.cmake)
