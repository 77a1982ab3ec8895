# The kernels are built once for any processor and, on x86-64, again for AVX2. The dynamic loader takes the library
# in glibc-hwcaps/<level>/ when the processor reaches that level.

opscope_sources(kernel_sources .)

function(opscope_add_kernels target)
    add_library(${target} SHARED ${kernel_sources})
    target_link_libraries(${target} PUBLIC opscope_base PRIVATE Eigen3::Eigen)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O2> -ftree-vectorize -fno-math-errno -fno-trapping-math)
    target_link_options(${target} PRIVATE LINKER:-Bsymbolic-functions)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME opscope_kernels)
endfunction()

opscope_add_kernels(opscope_kernels)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    opscope_add_kernels(opscope_kernels_v3)
    target_compile_options(opscope_kernels_v3 PRIVATE -march=x86-64-v3)
    set_target_properties(opscope_kernels_v3 PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/glibc-hwcaps/x86-64-v3
        EXPORT_COMPILE_COMMANDS OFF)
    add_dependencies(opscope_kernels opscope_kernels_v3)
endif()

# These sum products, at half the speed if they may not fuse them.
set_source_files_properties(linear/block_product.cpp conv/depthwise.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=fast)
