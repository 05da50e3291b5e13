# The nimsum command.
find_package(PkgConfig REQUIRED)
pkg_check_modules(program_needs REQUIRED IMPORTED_TARGET jansson sqlite3 libedit)
nimsum_sources(front_sources src/system src/arena src/cli)
list(FILTER front_sources EXCLUDE REGEX "/main\\.c$")

# Each file in an `embed` folder is built in: src/X/embed/starter.py becomes the string
# `extern const char embedded_starter_py[]`.
file(GLOB embedded_files CONFIGURE_DEPENDS src/*/embed/*)
foreach(file ${embedded_files})
  get_filename_component(name ${file} NAME)
  string(MAKE_C_IDENTIFIER embedded_${name} name)
  add_custom_command(OUTPUT embed/${name}.c DEPENDS ${file} cmake/embed.cmake
    COMMAND ${CMAKE_COMMAND} -DFILE=${file} -DNAME=${name} -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  list(APPEND embedded_sources ${PROJECT_BINARY_DIR}/embed/${name}.c)
endforeach()
list(FILTER front_sources EXCLUDE REGEX "/src/[a-z]+/embed/")

# What the command and its tests are compiled with.
add_library(nimsum_inside INTERFACE)
target_include_directories(nimsum_inside INTERFACE include src)
target_link_libraries(nimsum_inside INTERFACE PkgConfig::program_needs Threads::Threads m)

# All of the command but main, so that tests can call its parts.
add_library(nimsum_front_objects OBJECT EXCLUDE_FROM_ALL ${front_sources} ${embedded_sources})
target_link_libraries(nimsum_front_objects PRIVATE nimsum_inside)
add_library(nimsum_front STATIC EXCLUDE_FROM_ALL $<TARGET_OBJECTS:nimsum_front_objects>)
target_link_libraries(nimsum_front PUBLIC nimsum nimsum_inside)

add_executable(nimsum_program src/cli/main.c)
set_target_properties(nimsum_program PROPERTIES OUTPUT_NAME nimsum)

# Link-time optimisation needs its own compilation: such objects do not belong in a library that
# other compilers will read.
if(NIMSUM_LTO)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT can_optimise_whole)
endif()
if(can_optimise_whole)
  target_sources(nimsum_program PRIVATE ${front_sources} ${embedded_sources} ${core_sources})
  target_link_libraries(nimsum_program PRIVATE nimsum_inside)
  set_target_properties(nimsum_program PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
else()
  target_link_libraries(nimsum_program PRIVATE nimsum_front_objects nimsum nimsum_inside)
endif()
