# Each tests/AREA/test_NAME.c is one program, and the CTest test AREA.NAME. Each examples/NAME.c and
# bench/bench_NAME.c is one program too.
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

nimsum_sources(support_sources tests/support)
add_library(test_support STATIC EXCLUDE_FROM_ALL ${support_sources})
target_include_directories(test_support PUBLIC tests)
target_compile_definitions(test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(test_support PUBLIC nimsum_front PkgConfig::cmocka)

# Tests run the command by name, so under an emulator that name is a script.
set(program_dir ${PROJECT_BINARY_DIR})
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
if(emulator)
  set(program_dir ${PROJECT_BINARY_DIR}/emulated)
  file(WRITE ${program_dir}/nimsum "#!/bin/sh\nexec ${emulator} ${PROJECT_BINARY_DIR}/nimsum \"$@\"\n")
  file(CHMOD ${program_dir}/nimsum PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endif()
target_compile_definitions(test_support PUBLIC PROGRAM_DIR="${program_dir}" EMULATOR="${emulator}")

set(NIMSUM_TEST_PATTERN "" CACHE STRING "Run only the tests whose names match this, as in *threads*")
add_custom_target(tests DEPENDS nimsum_program)

file(GLOB test_sources CONFIGURE_DEPENDS tests/*/test_*.c)
if(APPLE) # its linker cannot stand in for malloc
  list(FILTER test_sources EXCLUDE REGEX test_allocation)
endif()
if(emulator) # the docs' examples use this machine's compiler with the library
  list(FILTER test_sources EXCLUDE REGEX tests/docs/)
endif()
foreach(source ${test_sources})
  string(REGEX REPLACE ".*/([^/]+)/test_([^/]+)\\.c$" "\\1.\\2" name ${source})
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE test_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
  add_dependencies(tests ${name})
  add_test(NAME ${name} COMMAND ${name} ${NIMSUM_TEST_PATTERN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()

if(TARGET robust.allocation)
  target_link_options(robust.allocation PRIVATE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc,--wrap=free)
endif()

# Each tests/fuzz/fuzz_NAME.c is one fuzzer. They link only under the `fuzz` preset.
file(GLOB fuzz_sources CONFIGURE_DEPENDS tests/fuzz/fuzz_*.c)
add_custom_target(fuzzers)
foreach(source ${fuzz_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE nimsum_front)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY fuzzers)
  add_dependencies(fuzzers ${name})
endforeach()

file(GLOB example_sources CONFIGURE_DEPENDS examples/*.c)
foreach(source ${example_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE nimsum)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY examples)
  add_dependencies(tests ${name})
endforeach()

nimsum_sources(bench_support_sources bench/support)
add_library(bench_support STATIC EXCLUDE_FROM_ALL ${bench_support_sources})
target_include_directories(bench_support PUBLIC bench)
target_compile_definitions(bench_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(bench_support PUBLIC nimsum_front)

add_custom_target(benchmarks DEPENDS nimsum_program)
file(GLOB bench_sources CONFIGURE_DEPENDS bench/bench_*.c)
foreach(source ${bench_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE bench_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY bench)
  add_dependencies(benchmarks ${name})
endforeach()

# The browser page's engine, built natively: to be fuzzed, and to be compared with its WebAssembly.
nimsum_sources(web_sources web/engine)
add_library(web_engine STATIC EXCLUDE_FROM_ALL ${web_sources})
target_include_directories(web_engine PUBLIC web src)
target_link_libraries(web_engine PUBLIC nimsum)
target_link_libraries(fuzz_link PRIVATE web_engine)
add_executable(web_native EXCLUDE_FROM_ALL web/native/main.c)
target_link_libraries(web_native PRIVATE web_engine)

# The same, optimised as a whole as the command is, for a fair race.
add_executable(web_native_whole EXCLUDE_FROM_ALL web/native/main.c ${web_sources} ${core_sources})
target_include_directories(web_native_whole PRIVATE include src web)
target_link_libraries(web_native_whole PRIVATE Threads::Threads m)
set_target_properties(web_native_whole PROPERTIES
  INTERPROCEDURAL_OPTIMIZATION "${can_optimise_whole}" EXPORT_COMPILE_COMMANDS OFF)
