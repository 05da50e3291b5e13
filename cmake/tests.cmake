# Each tests/AREA/test_NAME.c is one program, and the CTest test AREA.NAME. Each examples/NAME.c and
# bench/bench_NAME.c is one program too.
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

nimsum_sources(support_sources tests/support)
add_library(test_support STATIC EXCLUDE_FROM_ALL ${support_sources})
target_include_directories(test_support PUBLIC tests)
target_compile_definitions(test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(test_support PUBLIC nimsum_front PkgConfig::cmocka)

add_custom_target(tests DEPENDS nimsum_program)

file(GLOB test_sources CONFIGURE_DEPENDS tests/*/test_*.c)
foreach(source ${test_sources})
  string(REGEX REPLACE ".*/([^/]+)/test_([^/]+)\\.c$" "\\1.\\2" name ${source})
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE test_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
  add_dependencies(tests ${name})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 300)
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
