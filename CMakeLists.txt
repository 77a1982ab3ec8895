cmake_minimum_required(VERSION 3.25)
project(opscope VERSION 0.1.0 DESCRIPTION "A debugger for neural-network graphs" LANGUAGES CXX)

option(OPSCOPE_WERROR "Treat compiler warnings as errors" OFF)
include(CTest)
include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(core)
add_subdirectory(importers)
add_subdirectory(app)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
