set(CMAKE_AUTOMOC ON)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support_sources EXCLUDE REGEX "/(CoreMain|Faults)\\.cpp$")
add_library(brushback_test_support STATIC ${support_sources})
target_include_directories(brushback_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(brushback_test_support PUBLIC brushback::commands brushback::compile Qt6::Test PRIVATE PkgConfig::zip)

add_dependencies(brushback_test_support brushback-cli)
target_compile_definitions(brushback_test_support PUBLIC BRUSHBACK_CLI="$<TARGET_FILE:brushback-cli>"
                                                         BRUSHBACK_SOURCE="${PROJECT_SOURCE_DIR}")

# Many suites share one program, which keeps the build short. CTest runs each suite in a process of its own.
function(brushback_test_program label)
    set(name brushback-${label}-tests)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE brushback_test_support)
    foreach(source IN LISTS sources)
        if(source MATCHES "tst_([A-Za-z]+)\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${name} ${CMAKE_MATCH_1}Test)
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES LABELS ${label} SKIP_RETURN_CODE 77)
            if(label STREQUAL window) # they would take the focus and the clipboard from each other
                set_tests_properties(${CMAKE_MATCH_1} PROPERTIES RESOURCE_LOCK display)
            endif()
        endif()
    endforeach()
endfunction()

brushback_test_program(core history geometry scene formats editing cli)
target_sources(brushback-core-tests PRIVATE support/CoreMain.cpp support/Faults.cpp)
target_link_libraries(brushback-core-tests PRIVATE SQLite::SQLite3)

brushback_test_program(window ui)
target_link_libraries(brushback-window-tests PRIVATE brushback::ui)

if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    add_executable(brushback-fuzz fuzz/main.cpp)
    target_link_libraries(brushback-fuzz PRIVATE brushback_test_support)
    target_link_options(brushback-fuzz PRIVATE -fsanitize=fuzzer)
endif()

# The example in package/ is built as a user would: against the installed engine, and with the engine fetched.
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/installed)
add_test(NAME InstallEngine COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix} --component engine)
set_tests_properties(InstallEngine PROPERTIES FIXTURES_SETUP engine)
function(brushback_example_test name option)
    add_test(NAME ${name}
             COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/package ${name} --build-noclean
                     --build-generator ${CMAKE_GENERATOR}
                     --build-options ${option} -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
                                     -DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}
                     --test-command sheet)
    set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED engine PASS_REGULAR_EXPRESSION
                         "within the cap: 1\nafter undoing Clear: 998001\n990 steps earlier: 81, then ''")
endfunction()
brushback_example_test(InstalledEngine -DCMAKE_PREFIX_PATH=${prefix})
brushback_example_test(FetchedEngine -DBRUSHBACK_SOURCE=${PROJECT_SOURCE_DIR})
