# Everything but main() is a library, so that tests can link it.
opscope_sources(app_sources .)
list(FILTER app_sources EXCLUDE REGEX "/(main|heap)\\.cpp$")

add_library(opscope_app STATIC ${app_sources})
opscope_compile_by_folder(opscope_app)
set_target_properties(opscope_app PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${app_sources}")
target_link_libraries(opscope_app
    PUBLIC opscope_views
    PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(cli/command_line.cpp cli/man_page.cpp window/run_window.cpp PROPERTIES
    COMPILE_DEFINITIONS OPSCOPE_VERSION="${PROJECT_VERSION}"
    COMPILE_OPTIONS -O0)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent -nounfinished)
qt_add_resources(opscope_app translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${compiled_catalogues})

# The sanitizers have a heap of their own.
add_library(opscope_heap INTERFACE)
if(NOT OPSCOPE_SANITIZE)
    target_sources(opscope_heap INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/heap.cpp)
    target_link_libraries(opscope_heap INTERFACE ${MIMALLOC_LIBRARY})
endif()

add_executable(opscope main.cpp)
target_link_libraries(opscope PRIVATE opscope_heap opscope_app)
