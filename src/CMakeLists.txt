# A layer is a folder, and links only layers that stand above it here.
function(brushback_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_library(brushback_${name} STATIC ${sources})
    add_library(brushback::${name} ALIAS brushback_${name})
    target_include_directories(brushback_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(brushback_${name} ${ARGN})
endfunction()

brushback_layer(support PUBLIC fmt::fmt PRIVATE thread_pool::thread_pool Threads::Threads)
brushback_layer(history PUBLIC brushback::support PRIVATE PkgConfig::xxhash PkgConfig::zstd SQLite::SQLite3 tsl::robin_map)
brushback_layer(geometry PUBLIC brushback::support glm::glm PRIVATE tsl::robin_map)
brushback_layer(scene PUBLIC brushback::history brushback::geometry)
brushback_layer(formats PUBLIC brushback::scene PRIVATE PkgConfig::stb tsl::robin_map)
brushback_layer(editing PUBLIC brushback::formats PRIVATE Qt6::Core PkgConfig::zip tsl::robin_map)

file(GLOB game_data CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/definitions/* ${PROJECT_SOURCE_DIR}/resources/textures/*)
qt_add_resources(brushback_editing game_data PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${game_data})

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(brushback-cli ${cli_sources})
target_link_libraries(brushback-cli PRIVATE brushback::editing CLI11::CLI11 Qt6::Core)
target_compile_definitions(brushback-cli PRIVATE BRUSHBACK_VERSION="${PROJECT_VERSION}")
