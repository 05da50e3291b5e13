# libnimsum: the core, which needs only the C library, libm and threads.
nimsum_sources(core_sources
  src/base src/rules src/values src/misere src/solve src/play src/strategies)
find_package(Threads REQUIRED)

add_library(nimsum_objects OBJECT ${core_sources})
set_target_properties(nimsum_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(nimsum_objects PRIVATE include src)
target_compile_options(nimsum_objects PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)

add_library(nimsum STATIC $<TARGET_OBJECTS:nimsum_objects>)
add_library(nimsum_shared SHARED $<TARGET_OBJECTS:nimsum_objects>)
add_library(nimsum::nimsum ALIAS nimsum)
add_library(nimsum::shared ALIAS nimsum_shared)
# Before 1.0, a minor version may change the binary interface.
set_target_properties(nimsum_shared PROPERTIES OUTPUT_NAME nimsum EXPORT_NAME shared
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

foreach(library nimsum nimsum_shared)
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
  target_link_libraries(${library} PRIVATE Threads::Threads m)
endforeach()
