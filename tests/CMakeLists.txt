set(CMAKE_AUTOMOC ON)

add_library(brushback_test_support STATIC support/GameData.cpp support/Levels.cpp support/RandomCommands.cpp support/Suites.cpp)
target_include_directories(brushback_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(brushback_test_support PUBLIC brushback::editing Qt6::Test PRIVATE PkgConfig::zip)

add_dependencies(brushback_test_support brushback-cli)
target_compile_definitions(brushback_test_support PUBLIC BRUSHBACK_CLI="$<TARGET_FILE:brushback-cli>"
                                                         BRUSHBACK_SOURCE="${PROJECT_SOURCE_DIR}")

# Many suites share one program, which keeps the build short. CTest runs each suite in a process of its own.
function(brushback_test_program name)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE brushback_test_support)
    foreach(source IN LISTS sources)
        if(source MATCHES "tst_([A-Za-z]+)\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${name} ${CMAKE_MATCH_1}Test)
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
        endif()
    endforeach()
endfunction()

brushback_test_program(brushback-core-tests history geometry scene formats editing cli)
target_sources(brushback-core-tests PRIVATE support/CoreMain.cpp)


brushback_test_program(brushback-window-tests ui)
target_link_libraries(brushback-window-tests PRIVATE brushback::ui)
