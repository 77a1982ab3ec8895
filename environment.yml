# What opscope builds with where Debian 12's packages are not to be had. `./dev` creates it in build-conda/env.
name: opscope
channels: [conda-forge]
dependencies:
  # With this C library, what is built runs wherever glibc is 2.28 or newer.
  - sysroot_linux-64=2.28
  - gxx=14
  - cmake>=3.25
  - ninja
  - ccache
  - mold
  - pkg-config
  - qt6-main>=6.4
  - libgl-devel
  - libprotobuf
  - libonnx
  - eigen
  - graphviz
  - tbb-devel
  - cli11
  - nlohmann_json
  - icu
  - libzip
  # The other build links LZO, which is under the GPL.
  - libarchive=*=lgpl*
  - re2
  - libabseil
  - isa-l
  - libsndfile
  - soxr
  - libpng
  - zlib
  - libjpeg-turbo
  - leveldb
  - flatbuffers
  - mimalloc
  - python=3.11
  - pybind11
  - numpy
  - pip
  # For the wheel.
  - scikit-build-core
  - patchelf>=0.18
  - wheel
  - pyelftools
