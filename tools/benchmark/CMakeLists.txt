file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(brushback-bench ${sources})
target_link_libraries(brushback-bench PRIVATE brushback::ui CLI11::CLI11)
