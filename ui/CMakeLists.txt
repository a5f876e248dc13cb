set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOUIC ON)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h *.ui)
list(FILTER sources EXCLUDE REGEX "/ui/main\\.cpp$")
add_library(brushback_ui STATIC ${sources})
add_library(brushback::ui ALIAS brushback_ui)
target_include_directories(brushback_ui PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(brushback_ui PUBLIC brushback::commands brushback::compile Qt6::Widgets Qt6::OpenGL Qt6::OpenGLWidgets)
target_compile_definitions(brushback_ui PRIVATE BRUSHBACK_VERSION="${PROJECT_VERSION}")

set(resource_folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${resource_folder}/*)
list(FILTER resources EXCLUDE REGEX "/resources/(definitions/|textures/|desktop/|CMakeLists)")
qt_add_resources(brushback_ui resources PREFIX / BASE ${resource_folder} FILES ${resources})

add_executable(brushback WIN32 main.cpp)
target_link_libraries(brushback PRIVATE brushback::ui)
install(TARGETS brushback COMPONENT editor)
