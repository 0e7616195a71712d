# `cpack` makes the Debian packages tsumego and libtsumego-dev.

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT
  "Tsumego maintainers <maintainers@users.noreply.tsumego.example>"
  CACHE STRING "The maintainer of the Debian packages")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "life-and-death solver for the game of Go")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian-layout.cmake)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME tsumego)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
  "Proves the result of Go problems, checks the answers of books, and draws\nfigures and booklets.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps doesn't see the fonts.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS fonts-dejavu-core)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS fonts-noto-cjk)

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libtsumego-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The headers, the static libraries and the CMake package.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
  "tsumego (= ${PROJECT_VERSION}), libarchive-dev, libboost-dev, libfmt-dev, libgettextpo-dev, libhwy-dev, libicu-dev, libtbb-dev, libuchardet-dev, nlohmann-json3-dev, zlib1g-dev")

include(CPack)
