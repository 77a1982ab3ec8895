# The package is laid out in the build folder as it is in a wheel, so that PYTHONPATH=build/python finds it.
set(package ${CMAKE_CURRENT_BINARY_DIR}/opscope)
file(MAKE_DIRECTORY ${package})
file(GLOB package_files CONFIGURE_DEPENDS opscope/*.py opscope/py.typed)
foreach(path ${package_files} ${PROJECT_SOURCE_DIR}/tools/record_tensors.py ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
        ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
    cmake_path(GET path FILENAME name)
    file(CREATE_LINK ${path} ${package}/${name} SYMBOLIC)
endforeach()

pybind11_add_module(opscope_python NO_EXTRAS core.cpp)
target_link_libraries(opscope_python PRIVATE opscope_app)
# Modules of pybind11 share their state unless this differs, and a wheel has a C++ library of its own.
target_compile_definitions(opscope_python PRIVATE PYBIND11_COMPILER_TYPE="_opscope")
# Another package's copy of a library that is linked in here must not take its place, nor the other way round.
target_link_options(opscope_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
set_target_properties(opscope_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
    INSTALL_RPATH "$ORIGIN/lib")

# This has no code. It loads the libraries that must bind in the usual way; see _program.py.
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
add_library(opscope_neighbours SHARED ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
target_link_options(opscope_neighbours PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--no-as-needed>)
target_link_libraries(opscope_neighbours PRIVATE opscope_kernels Qt6::Widgets Qt6::DBus Qt6::Svg PkgConfig::GRAPHVIZ
    PkgConfig::ICU PkgConfig::LIBZIP PkgConfig::LIBARCHIVE PkgConfig::SOUND PkgConfig::PICTURES)
set_target_properties(opscope_neighbours PROPERTIES INSTALL_RPATH "$ORIGIN" EXPORT_COMPILE_COMMANDS OFF)
add_dependencies(opscope_python opscope_neighbours)

if(SKBUILD)
    install(TARGETS opscope_neighbours DESTINATION lib)
    install(TARGETS opscope_python DESTINATION .)
    install(FILES ${PROJECT_SOURCE_DIR}/tools/record_tensors.py DESTINATION .)
endif()
