file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(brushback-bench ${sources})
target_link_libraries(brushback-bench PRIVATE brushback::ui CLI11::CLI11 Qt6::Test)
target_compile_definitions(brushback-bench PRIVATE BRUSHBACK_CLI="$<TARGET_FILE:brushback-cli>"
                                                   BRUSHBACK_BENCH_SOURCE="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(brushback-bench brushback-cli)
