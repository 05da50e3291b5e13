# Debian keeps a package's zsh completions in a folder of its own, and compresses man pages.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
execute_process(COMMAND gzip -9n ${share}/man/man1/nimsum.1 COMMAND_ERROR_IS_FATAL ANY)
