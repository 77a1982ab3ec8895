# Every *_test.cpp is a Qt Test program of its own. The files in support/ are shared between them.

opscope_sources(test_sources app core importers support views)
set(support_sources ${test_sources})
set(window_sources ${test_sources})
list(FILTER test_sources INCLUDE REGEX "_test\\.cpp$")
list(FILTER support_sources INCLUDE REGEX "/support/")
list(FILTER window_sources INCLUDE REGEX "/window_fixture\\.")

add_library(opscope_test_support STATIC ${support_sources})
opscope_compile_by_folder(opscope_test_support)
target_link_libraries(opscope_test_support PUBLIC opscope_session opscope_hashes Qt6::Test)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS OPSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Tests spend their time in the product, and compile twice as fast unoptimised.
target_compile_options(opscope_test_support PUBLIC -O0)

add_library(opscope_window_fixture STATIC ${window_sources})
set_target_properties(opscope_window_fixture PROPERTIES AUTOMOC ON)
target_link_libraries(opscope_window_fixture PUBLIC opscope_test_support opscope_app)
target_precompile_headers(opscope_window_fixture PRIVATE <QTest> <QtWidgets>)
target_precompile_headers(opscope_test_support PRIVATE <QTest> <QJsonArray> <QJsonObject> <complex> <filesystem> <random> <set>)

foreach(source ${test_sources})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE opscope_test_support)
    if(source MATCHES "/tests/(views|app/window)/")
        target_link_libraries(${name} PRIVATE opscope_window_fixture)
        target_precompile_headers(${name} REUSE_FROM opscope_window_fixture)
    else()
        target_precompile_headers(${name} REUSE_FROM opscope_test_support)
    endif()
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
endforeach()

add_subdirectory(fuzz)

# Built only on request; see docs/benchmarks.md.
add_executable(opscope_benchmark EXCLUDE_FROM_ALL benchmarks/driver.cpp)
target_link_libraries(opscope_benchmark PRIVATE opscope_heap opscope_importers)
add_executable(opscope_view_benchmark EXCLUDE_FROM_ALL benchmarks/view_driver.cpp)
target_link_libraries(opscope_view_benchmark PRIVATE opscope_heap opscope_app)
add_executable(opscope_step_benchmark EXCLUDE_FROM_ALL benchmarks/step_driver.cpp)
target_link_libraries(opscope_step_benchmark PRIVATE opscope_heap opscope_app)

set(OPSCOPE_ONNX_TEST_DATA /usr/share/libonnx-testdata/data CACHE PATH "The backend tests of ONNX 1.12")
target_compile_definitions(conformance_test PRIVATE OPSCOPE_ONNX_TEST_DATA="${OPSCOPE_ONNX_TEST_DATA}")
target_compile_definitions(command_line_test PRIVATE OPSCOPE_PROGRAM="$<TARGET_FILE:opscope>")
target_compile_definitions(saved_model_test PRIVATE OPSCOPE_CMAKE="${CMAKE_COMMAND}")
add_dependencies(command_line_test opscope)
target_link_libraries(onnx_files_test PRIVATE ${onnx_libraries})
target_link_libraries(browsing_test PRIVATE Qt6::DBus)
