# CPack runs this on the staged files. Debian wants man pages compressed, and its zsh looks in
# another folder under /usr than under /usr/local.

set(share ${CPACK_TEMPORARY_INSTALL_DIRECTORY}/program${CPACK_PACKAGING_INSTALL_PREFIX}/share)
if(CPACK_GENERATOR STREQUAL "DEB" AND EXISTS ${share}/man)
  execute_process(COMMAND gzip -9n ${share}/man/man1/tsumego.1 COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()
