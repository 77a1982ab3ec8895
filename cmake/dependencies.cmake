# The libraries that opscope uses. `dev` lists the Debian packages that hold them.

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets DBus Svg Test LinguistTools)
find_package(Protobuf REQUIRED)
find_package(ONNX REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(GRAPHVIZ REQUIRED IMPORTED_TARGET libgvc libcgraph)
pkg_check_modules(ICU REQUIRED IMPORTED_TARGET icu-uc)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(LIBISAL REQUIRED IMPORTED_TARGET libisal)
# LevelDB's own CMake package would also ask for the development files of Snappy.
find_library(LEVELDB_LIBRARY leveldb REQUIRED)
find_library(FARMHASH_LIBRARY farmhash REQUIRED)
find_library(HIGHWAYHASH_LIBRARY highwayhash REQUIRED)
