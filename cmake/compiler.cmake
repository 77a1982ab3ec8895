# Language level, warnings, and where the build puts things.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# The kernels and the core gain from more, and ask for it themselves.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")

# Without contraction, a result does not depend on whether the processor fuses multiplication and addition.
add_compile_options(-Wall -Wextra -ffp-contract=off -fno-semantic-interposition)
if(OPSCOPE_WERROR)
    add_compile_options(-Werror)
endif()

# The moc of Qt 6.4 cannot parse libstdc++'s <concepts>, and skips it once its guard is defined.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let several checkouts share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold OPSCOPE_HAVE_MOLD)
if(OPSCOPE_HAVE_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)

# Sets `variable` to the C++ files below the given folders; the build notices new ones.
function(opscope_sources variable)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${sources} ${headers})
    list(TRANSFORM found REPLACE "/\\./" "/")
    set(${variable} ${found} PARENT_SCOPE)
    foreach(source ${found})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} unit)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
endfunction()

# Compiles each folder of the targets as one unit, which reads the headers and instantiates their templates once, in a
# quarter of the time. So the files of a folder share their anonymous namespaces, and must not define one name twice.
function(opscope_compile_by_folder)
    set_target_properties(${ARGN} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# Writes the initialisers of an array that has each file's name and text.
function(opscope_embed_files include_name)
    foreach(path ${ARGN})
        file(READ ${path} text)
        get_filename_component(name ${path} NAME)
        string(APPEND pairs "{\"${name}\", R\"file(${text})file\"},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${include_name} CONTENT "@pairs@" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
endfunction()
