opscope_sources(importer_sources .)
protobuf_generate_cpp(proto_sources proto_headers tensorflow/graph_def.proto tensorflow/saved_model.proto)

add_library(opscope_importers STATIC ${importer_sources} ${proto_sources} ${proto_headers})
opscope_compile_by_folder(opscope_importers)
target_include_directories(opscope_importers SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
# The list of frameworks is here, and the session opens and writes files.
target_link_libraries(opscope_core INTERFACE opscope_importers)
target_link_libraries(opscope_importers
    PUBLIC opscope_core
    PRIVATE onnx onnx_proto protobuf::libprotobuf PkgConfig::LIBZIP PkgConfig::LIBARCHIVE PkgConfig::LIBISAL
        ${LEVELDB_LIBRARY} nlohmann_json::nlohmann_json)
