cmake_minimum_required(VERSION 3.25)
project(Brushback VERSION 0.1.0 DESCRIPTION "A level editor with whole-scene undo" LANGUAGES CXX)

option(BRUSHBACK_DEVELOPER "Build the tests and the benchmark, with warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT MSVC)
    # Without fused multiply-add, an edit gives the same numbers on every processor.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off
                        -fno-math-errno -fno-semantic-interposition)
    # GCC 12 warns falsely inside std::string at -O3 (its bug 105329).
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${BRUSHBACK_DEVELOPER})

# Qt 6.4's moc cannot parse GCC 12's <concepts>, and skips it once its include guard is defined.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(thread_pool REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets OpenGL OpenGLWidgets)

add_subdirectory(src)
add_subdirectory(ui)

if(BRUSHBACK_DEVELOPER)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tools/benchmark)
endif()
