# Builds for finding faults; see docs/robustness.md. Only our own code is instrumented, and only the kernels are optimised:
# that takes a quarter of the time to compile.

set(OPSCOPE_SANITIZE "" CACHE STRING "`address` for ASan, UBSan and the fuzzer, or `thread` for TSan; needs Clang")
if(NOT OPSCOPE_SANITIZE)
    return()
endif()

set(lists ${CMAKE_CURRENT_LIST_DIR})
add_compile_options(-gline-tables-only -fsanitize=${OPSCOPE_SANITIZE})
add_link_options(-fsanitize=${OPSCOPE_SANITIZE})
if(OPSCOPE_SANITIZE STREQUAL address)
    add_compile_definitions(_GLIBCXX_ASSERTIONS OPSCOPE_ADDRESS_SANITIZER)
    # ASan reports what the three checks on pointers would; vptr and function need type information that LevelDB lacks.
    add_compile_options(-fsanitize=undefined -fno-sanitize=null,pointer-overflow,object-size,vptr,function
        -fno-sanitize-recover=all -fsanitize-ignorelist=${lists}/uninstrumented.txt
        -fsanitize-coverage=inline-8bit-counters,pc-table -fsanitize-coverage-ignorelist=${lists}/uninstrumented.txt)
    add_link_options(-fsanitize=undefined)
endif()
cmake_language(DEFER CALL target_compile_options opscope_kernels PRIVATE -O1)
