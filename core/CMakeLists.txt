# base/ is a shared library, so that the kernels and the program have one thread pool and one notion of a job.
opscope_sources(base_sources base)
add_library(opscope_base SHARED ${base_sources})
target_include_directories(opscope_base PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_options(opscope_base PRIVATE $<$<CONFIG:Release>:-O2>)
target_link_libraries(opscope_base PRIVATE TBB::tbb ${CMAKE_DL_LIBS})

add_subdirectory(kernels)

# These tables are compiled in as string literals.
function(opscope_embed_table table_file include_name)
    file(READ ${table_file} table_text)
    file(CONFIGURE OUTPUT ${include_name} CONTENT "R\"table(@table_text@)table\"\n" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table_file})
endfunction()
opscope_embed_table(dialects/onnx/ops/signatures.txt onnx_signatures.inc)
opscope_embed_table(dialects/tensorflow/ops/signatures.txt tf_signatures.inc)
opscope_embed_table(dialects/tflite/builtins.txt tflite_builtins.inc)
file(GLOB kernel_tables CONFIGURE_DEPENDS analysis/targets/*.txt)
opscope_embed_files(kernel_tables.inc ${kernel_tables})

opscope_sources(core_sources ir ops infer run rewrite passes analysis layout compare extract precision)
add_library(opscope_core STATIC ${core_sources})
target_link_libraries(opscope_core
    PUBLIC opscope_base opscope_kernels
    PRIVATE PkgConfig::GRAPHVIZ PkgConfig::RE2 PkgConfig::ICU absl::strings opscope_hashes)
target_include_directories(opscope_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(opscope_core PRIVATE $<$<CONFIG:Release>:-O2>)

opscope_sources(dialect_sources dialects)
add_library(opscope_dialects STATIC ${dialect_sources})
target_include_directories(opscope_dialects PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(opscope_dialects
    PUBLIC opscope_core
    PRIVATE ${onnx_libraries} PkgConfig::RE2 PkgConfig::ICU PkgConfig::PICTURES absl::strings)

# The session reads files, and so lies above the importers.
opscope_sources(session_sources session)
add_library(opscope_session STATIC ${session_sources})
opscope_compile_by_folder(opscope_base opscope_core opscope_dialects opscope_session)
target_compile_definitions(opscope_session PRIVATE OPSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(opscope_session PUBLIC opscope_importers PRIVATE nlohmann_json::nlohmann_json)
