# A layer is a folder, and links only layers that stand above it here.
function(brushback_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_library(brushback_${name} STATIC ${sources})
    add_library(brushback::${name} ALIAS brushback_${name})
    set_target_properties(brushback_${name} PROPERTIES EXPORT_NAME ${name})
    target_compile_features(brushback_${name} PUBLIC cxx_std_20)
    target_include_directories(brushback_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
    target_link_libraries(brushback_${name} ${ARGN})
endfunction()

# Users of the installed engine need none of the libraries that are only headers.
brushback_layer(support PUBLIC fmt::fmt PRIVATE Threads::Threads $<BUILD_INTERFACE:thread_pool::thread_pool>)
brushback_layer(history PUBLIC brushback::support PRIVATE PkgConfig::zstd SQLite::SQLite3
                $<BUILD_INTERFACE:PkgConfig::xxhash> $<BUILD_INTERFACE:tsl::robin_map>)

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/brushback)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/BrushbackHistory)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(BrushbackHistoryConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS brushback_support brushback_history EXPORT BrushbackHistoryTargets COMPONENT engine
        INCLUDES DESTINATION ${headers})
install(DIRECTORY history support DESTINATION ${headers} COMPONENT engine FILES_MATCHING PATTERN *.h)
install(EXPORT BrushbackHistoryTargets NAMESPACE brushback:: DESTINATION ${package} COMPONENT engine)
install(FILES BrushbackHistoryConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/BrushbackHistoryConfigVersion.cmake
        DESTINATION ${package} COMPONENT engine)

if(NOT BRUSHBACK_EDITOR)
    return()
endif()

brushback_layer(geometry PUBLIC brushback::support glm::glm PRIVATE tsl::robin_map)
brushback_layer(scene PUBLIC brushback::history brushback::geometry)
brushback_layer(formats PUBLIC brushback::scene PRIVATE PkgConfig::stb tsl::robin_map)
brushback_layer(game PUBLIC brushback::formats PRIVATE Qt6::Core PkgConfig::zip tsl::robin_map)
brushback_layer(merge PUBLIC brushback::game PRIVATE tsl::robin_map)
brushback_layer(edit PUBLIC brushback::game PRIVATE Qt6::Core tsl::robin_map)
brushback_layer(copies PUBLIC brushback::edit brushback::merge PRIVATE Qt6::Core tsl::robin_map)
brushback_layer(compile PUBLIC brushback::edit PRIVATE Qt6::Core)
brushback_layer(document PUBLIC brushback::copies)
brushback_layer(storage PUBLIC brushback::document PRIVATE Qt6::Core tsl::robin_map)
brushback_layer(commands PUBLIC brushback::storage PRIVATE Qt6::Core)

set(resource_folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB game_data CONFIGURE_DEPENDS ${resource_folder}/definitions/* ${resource_folder}/textures/*)
qt_add_resources(brushback_game game_data PREFIX / BASE ${resource_folder} FILES ${game_data})

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(brushback-cli ${cli_sources})
target_link_libraries(brushback-cli PRIVATE brushback::commands brushback::compile CLI11::CLI11 Qt6::Core)
target_compile_definitions(brushback-cli PRIVATE BRUSHBACK_VERSION="${PROJECT_VERSION}")
install(TARGETS brushback-cli COMPONENT editor)
