# A project of its own, as a user of the undo engine would write it.
cmake_minimum_required(VERSION 3.25)
project(Sheet LANGUAGES CXX)

if(BRUSHBACK_SOURCE)
    include(FetchContent)
    FetchContent_Declare(Brushback SOURCE_DIR ${BRUSHBACK_SOURCE})
    FetchContent_MakeAvailable(Brushback)
else()
    find_package(BrushbackHistory 0.1 REQUIRED)
endif()

add_executable(sheet Sheet.cpp)
target_link_libraries(sheet PRIVATE brushback::history)
