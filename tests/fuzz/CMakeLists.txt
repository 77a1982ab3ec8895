# `./dev fuzz` builds and runs these. Every build compiles the sources; only a sanitized one can link the fuzzer.

add_library(opscope_fuzz_bundle OBJECT bundle.cpp)
target_link_libraries(opscope_fuzz_bundle PUBLIC opscope_test_support protobuf::libprotobuf ${LEVELDB_LIBRARY})

add_executable(opscope_fuzz_seeds seeds.cpp)
target_link_libraries(opscope_fuzz_seeds PRIVATE opscope_fuzz_bundle)

add_library(opscope_fuzz_target OBJECT fuzzer.cpp mutator.cpp)
target_link_libraries(opscope_fuzz_target PUBLIC opscope_fuzz_bundle opscope_app)

if(OPSCOPE_SANITIZE STREQUAL address)
    add_executable(opscope_fuzzer)
    target_link_libraries(opscope_fuzzer PRIVATE opscope_fuzz_bundle opscope_fuzz_target)
    target_link_options(opscope_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
