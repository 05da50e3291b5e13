# What `make install` and `make package` deliver. Nothing installed names its own prefix, so the
# prefix can be chosen at install time.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

nimsum_sources(manual_sources src/manual)
add_executable(nimsum_manual EXCLUDE_FROM_ALL ${manual_sources})
target_link_libraries(nimsum_manual PRIVATE nimsum_front_objects nimsum nimsum_inside)
set(manual_files manual/nimsum.1 manual/nimsum manual/_nimsum manual/nimsum.fish)
list(TRANSFORM manual_files PREPEND ${PROJECT_BINARY_DIR}/)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/manual)
add_custom_command(OUTPUT ${manual_files} DEPENDS nimsum_manual
  COMMAND nimsum_manual ${manual_files})
add_custom_target(manual ALL DEPENDS ${manual_files})

set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS nimsum_program)
install(TARGETS nimsum nimsum_shared EXPORT nimsum)
install(DIRECTORY include/nimsum TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/manual/nimsum.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/manual/nimsum DESTINATION ${data}/bash-completion/completions)
install(FILES ${PROJECT_BINARY_DIR}/manual/nimsum.fish DESTINATION ${data}/fish/vendor_completions.d)
install(FILES ${PROJECT_BINARY_DIR}/manual/_nimsum DESTINATION ${data}/zsh/site-functions)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs examples TYPE DOC USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)
# The docs link to ../include/nimsum, as in the source tree.
file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_DOCDIR}/include ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(CREATE_LINK ${to_headers}/nimsum ${PROJECT_BINARY_DIR}/headers-link SYMBOLIC)
install(FILES ${PROJECT_BINARY_DIR}/headers-link DESTINATION ${CMAKE_INSTALL_DOCDIR}/include
        RENAME nimsum)

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/nimsum)
write_basic_package_version_file(nimsum-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT nimsum NAMESPACE nimsum:: FILE nimsum-targets.cmake DESTINATION ${config_dir})
install(FILES cmake/nimsum-config.cmake ${PROJECT_BINARY_DIR}/nimsum-config-version.cmake
        DESTINATION ${config_dir})

file(RELATIVE_PATH up_to_prefix /prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig /prefix)
configure_file(cmake/nimsum.pc.in nimsum.pc @ONLY)
configure_file(cmake/nimsum-uninstalled.pc.in nimsum-uninstalled.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/nimsum.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The nimsum maintainers")
set(CPACK_PACKAGE_DESCRIPTION "A command and a C library that play and solve Nim and octal games,
grade strategies against an exact solver, run tournaments, and compute
nim values, periods and misere quotients.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS bubblewrap)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc | c-compiler, libc6-dev, python3") # for the starters
include(CPack)
