include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(PkgConfig)
find_dependency(SQLite3)
find_dependency(Threads)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

include(${CMAKE_CURRENT_LIST_DIR}/BrushbackHistoryTargets.cmake)
