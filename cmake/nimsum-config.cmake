# find_package(nimsum) gives nimsum::nimsum, the static library, and nimsum::shared.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/nimsum-targets.cmake)
