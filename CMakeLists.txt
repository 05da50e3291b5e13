cmake_minimum_required(VERSION 3.21)

file(STRINGS include/nimsum/base.h version_line REGEX "define NIM_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(nimsum VERSION ${version} LANGUAGES C
        DESCRIPTION "Play, solve, explain and grade Nim and the games like it")

# A project that only wants the library needs nothing but a C compiler.
option(NIMSUM_PROGRAM "Build the nimsum command" ${PROJECT_IS_TOP_LEVEL})
option(NIMSUM_TESTS "Build the tests, examples and benchmarks" OFF)
option(NIMSUM_LTO "Optimise the command as a whole" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Inside a project that names no build type, our own targets are optimised all the same.
add_compile_options("$<$<CONFIG:>:-O3;-DNDEBUG>")

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wno-missing-field-initializers -fno-math-errno)
add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)

# Every C file in these folders of the source tree.
function(nimsum_sources variable)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/\\1/*.c")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

include(cmake/library.cmake)
if(NIMSUM_PROGRAM)
  include(cmake/program.cmake)
  include(cmake/install.cmake)
endif()
if(NIMSUM_TESTS)
  enable_testing()
  include(cmake/web.cmake)
  include(cmake/tests.cmake)
endif()
