# The programs that check and time the product. None is built by default or installed.
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# Makes a program of each file that matches, in the build's `folder`. The target `group` builds
# them, and the variable `programs` lists them, but for those in `left_out`. AREA/test_NAME.c gives
# AREA.NAME, and any other NAME.c gives NAME.
function(nimsum_programs pattern folder group libraries)
  file(GLOB sources CONFIGURE_DEPENDS ${pattern})
  set(names "")
  foreach(source ${sources})
    string(REGEX REPLACE "/test_([^/]+)$" ".\\1" name ${source})
    get_filename_component(name ${name} NAME_WLE)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE ${libraries})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${folder})
    if(NOT name IN_LIST left_out)
      add_dependencies(${group} ${name})
      list(APPEND names ${name})
    endif()
  endforeach()
  set(programs ${names} PARENT_SCOPE)
endfunction()

# Makes a library of `folder`/support, which the programs in `folder` share.
function(nimsum_support name folder)
  nimsum_sources(sources ${folder}/support)
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${name} PUBLIC ${folder})
  target_compile_definitions(${name} PUBLIC
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
  target_link_libraries(${name} PUBLIC nimsum_front ${ARGN})
endfunction()

# Tests run the command by name, so under an emulator that name is a script.
set(program_dir ${PROJECT_BINARY_DIR})
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
if(emulator)
  set(program_dir ${PROJECT_BINARY_DIR}/emulated)
  file(WRITE ${program_dir}/nimsum "#!/bin/sh\nexec ${emulator} ${PROJECT_BINARY_DIR}/nimsum \"$@\"\n")
  file(CHMOD ${program_dir}/nimsum PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  list(APPEND left_out docs.examples) # they use this machine's compiler with the library
endif()
if(APPLE)
  list(APPEND left_out robust.allocation) # its linker cannot stand in for malloc
endif()

set(NIMSUM_TEST_PATTERN "" CACHE STRING "Run only the tests whose names match this, as in *threads*")
nimsum_support(test_support tests PkgConfig::cmocka)
target_compile_definitions(test_support PUBLIC PROGRAM_DIR="${program_dir}" EMULATOR="${emulator}")
add_custom_target(tests DEPENDS nimsum_program)
nimsum_programs(tests/*/test_*.c tests tests test_support)
foreach(name ${programs})
  add_test(NAME ${name} COMMAND ${name} ${NIMSUM_TEST_PATTERN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()
target_link_options(robust.allocation PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc,--wrap=free)
nimsum_programs(examples/*.c examples tests nimsum)

nimsum_support(bench_support bench)
add_custom_target(benchmarks DEPENDS nimsum_program)
nimsum_programs(bench/bench_*.c bench benchmarks bench_support)

# These link only under the `fuzz` preset.
add_custom_target(fuzzers)
nimsum_programs(tests/fuzz/fuzz_*.c fuzzers fuzzers "nimsum_front;-fsanitize=fuzzer")
target_link_libraries(fuzz_link PRIVATE web_engine)
