# Unpacks emsdk, Emscripten's installer, as the folder INTO. Usage: cmake -DINTO=FOLDER -P fetch_emsdk.cmake
# It can install any Emscripten up to its own version.
set(version 4.0.13)
set(scratch ${INTO}.partial)

file(DOWNLOAD https://github.com/emscripten-core/emsdk/archive/refs/tags/${version}.tar.gz ${scratch}/emsdk.tar.gz
  EXPECTED_HASH SHA256=83b6443aa3c1af248a960e2ab29cf90954a84400a93a5ce595a6c3c602e865bf)
file(ARCHIVE_EXTRACT INPUT ${scratch}/emsdk.tar.gz DESTINATION ${scratch})
file(RENAME ${scratch}/emsdk-${version} ${INTO})
file(REMOVE_RECURSE ${scratch})
