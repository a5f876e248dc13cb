cmake_minimum_required(VERSION 3.25)
project(Brushback VERSION 0.1.0 DESCRIPTION "A level editor with whole-scene undo" LANGUAGES CXX)

option(BRUSHBACK_EDITOR "Build the editor, and not only its undo engine" ${PROJECT_IS_TOP_LEVEL})
option(BRUSHBACK_DEVELOPER "Build the tests and the benchmark, with warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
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

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(thread_pool REQUIRED)
find_package(tsl-robin-map REQUIRED)
if(NOT BRUSHBACK_EDITOR)
    add_subdirectory(src)
    return()
endif()

pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
find_package(CLI11 REQUIRED)
find_package(glm REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets OpenGL OpenGLWidgets)

add_subdirectory(src)
add_subdirectory(ui)
add_subdirectory(resources)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/brushback COMPONENT editor)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/brushback COMPONENT editor)

if(BRUSHBACK_DEVELOPER)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tools/benchmark)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME brushback)
set(CPACK_PACKAGE_CONTACT "The Brushback project")
set(CPACK_PACKAGE_DESCRIPTION "An editor for Quake .map files, in which every undo step is a snapshot of the whole level.")
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} editor /)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so escapes dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6svg6, qt6-qpa-plugins, libgl1, libgl1-mesa-dri")
include(CPack)
