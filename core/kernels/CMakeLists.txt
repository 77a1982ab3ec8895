# The kernels are built once for any processor and, on x86-64, again for AVX2 and AVX-512. The dynamic loader takes the
# library in glibc-hwcaps/<level>/ when the processor reaches that level.

# Only these are bound by arithmetic and not by memory, so only these are compiled a third time, for AVX-512. They sum
# products, at half the speed if they may not fuse them.
set(arithmetic_sources build_level.cpp conv/channels_last.cpp conv/depthwise.cpp elementwise/transcendental.cpp
    linear/block_product.cpp quantized/packed_product.cpp)
list(TRANSFORM arithmetic_sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
set_source_files_properties(${arithmetic_sources} PROPERTIES COMPILE_OPTIONS -ffp-contract=fast)
# Their sums are integers, and what they make of them must not depend on the processor.
foreach(source quantized/byte_images.cpp quantized/byte_product.cpp)
    list(APPEND arithmetic_sources ${CMAKE_CURRENT_SOURCE_DIR}/${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endforeach()

# This interleaves independent steps, which the processor cannot look far enough ahead for.
set_source_files_properties(quantized/byte_images.cpp PROPERTIES COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-fschedule-insns;-fsched-pressure>")

opscope_sources(other_sources .)
list(REMOVE_ITEM other_sources ${arithmetic_sources})

function(opscope_add_kernels target type)
    add_library(${target} ${type} ${ARGN})
    target_link_libraries(${target} PUBLIC opscope_base PRIVATE Eigen3::Eigen)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O2> -ftree-vectorize -fno-math-errno -fno-trapping-math)
    target_link_options(${target} PRIVATE LINKER:-Bsymbolic-functions)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME opscope_kernels)
    opscope_compile_by_folder(${target})
endfunction()

opscope_add_kernels(opscope_kernels SHARED ${arithmetic_sources} ${other_sources})

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT OPSCOPE_SANITIZE)
    opscope_add_kernels(opscope_vector_kernels OBJECT ${other_sources})
    target_compile_options(opscope_vector_kernels PRIVATE -march=x86-64-v3)
    set_target_properties(opscope_vector_kernels PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

    foreach(level v3 v4)
        opscope_add_kernels(opscope_kernels_${level} SHARED ${arithmetic_sources} $<TARGET_OBJECTS:opscope_vector_kernels>)
        target_compile_options(opscope_kernels_${level} PRIVATE -march=x86-64-${level})
        set_target_properties(opscope_kernels_${level} PROPERTIES
            LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/glibc-hwcaps/x86-64-${level}
            EXPORT_COMPILE_COMMANDS OFF)
        add_dependencies(opscope_kernels opscope_kernels_${level})
    endforeach()
    # GCC 12 warns of its own AVX-512 intrinsics.
    target_compile_options(opscope_kernels_v4 PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized -Wno-uninitialized>)
endif()
