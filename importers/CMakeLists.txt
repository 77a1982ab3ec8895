opscope_sources(importer_sources .)
protobuf_generate_cpp(graph_def_source graph_def_header tensorflow/graph_def.proto)

add_library(opscope_importers STATIC ${importer_sources} ${graph_def_source} ${graph_def_header})
target_include_directories(opscope_importers SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(opscope_importers
    PUBLIC opscope_core
    PRIVATE onnx onnx_proto protobuf::libprotobuf PkgConfig::LIBZIP nlohmann_json::nlohmann_json)
