opscope_sources(importer_sources .)
list(FILTER importer_sources EXCLUDE REGEX "/frameworks\\.cpp$")
protobuf_generate_cpp(proto_sources proto_headers tensorflow/graph_def.proto tensorflow/saved_model.proto caffe/net.proto)
add_custom_command(OUTPUT model_generated.h DEPENDS tflite/model.fbs
    COMMAND ${FLATC} --cpp ${CMAKE_CURRENT_SOURCE_DIR}/tflite/model.fbs)

file(GLOB runtime_scripts CONFIGURE_DEPENDS runtimes/*.py)
opscope_embed_files(runtime_scripts.inc ${runtime_scripts} ${PROJECT_SOURCE_DIR}/tools/record_tensors.py)

add_library(opscope_importers STATIC ${importer_sources} ${proto_sources} ${proto_headers} model_generated.h)
opscope_compile_by_folder(opscope_importers)
target_include_directories(opscope_importers SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(opscope_importers
    PUBLIC opscope_dialects
    PRIVATE ${onnx_libraries} PkgConfig::LIBZIP PkgConfig::LIBARCHIVE PkgConfig::LIBISAL
        PkgConfig::SOUND ${LEVELDB_LIBRARY} ${FLATBUFFERS_LIBRARY} nlohmann_json::nlohmann_json)

# Nothing calls the list of frameworks, so it is linked as an object.
add_library(opscope_frameworks OBJECT frameworks.cpp)
target_link_libraries(opscope_frameworks PRIVATE opscope_core)
add_dependencies(opscope_importers opscope_frameworks)
target_link_libraries(opscope_importers INTERFACE $<TARGET_OBJECTS:opscope_frameworks>)
