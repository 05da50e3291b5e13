# libnimsum: the core, which needs only the C library and threads.
nimsum_sources(core_sources
  src/base src/rules src/values src/misere src/solve src/play src/strategies)
find_package(Threads REQUIRED)

add_library(nimsum STATIC ${core_sources})
add_library(nimsum::nimsum ALIAS nimsum)
set_target_properties(nimsum PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(nimsum PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                  PRIVATE src)
target_link_libraries(nimsum PRIVATE Threads::Threads m)
