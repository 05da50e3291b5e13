# The browser page's engine, built natively: to be fuzzed, and to be compared with its WebAssembly.
nimsum_sources(web_sources web/engine)
add_library(web_engine STATIC EXCLUDE_FROM_ALL ${web_sources})
target_include_directories(web_engine PUBLIC web src)
target_link_libraries(web_engine PUBLIC nimsum)
add_executable(web_native EXCLUDE_FROM_ALL web/native/main.c)
target_link_libraries(web_native PRIVATE web_engine)

# The same, optimised as a whole as the command is, for a fair race.
add_executable(web_native_whole EXCLUDE_FROM_ALL web/native/main.c ${web_sources} ${core_sources})
target_include_directories(web_native_whole PRIVATE include src web)
target_link_libraries(web_native_whole PRIVATE Threads::Threads m)
set_target_properties(web_native_whole PROPERTIES
  INTERPROCEDURAL_OPTIMIZATION "${can_optimise_whole}" EXPORT_COMPILE_COMMANDS OFF)
