# shellcheck shell=bash
# The project's builds, each in its own folder of build/.
: "${root:?source common.sh first}" "${cache:?}"

# shellcheck source=scripts/lib/setup.sh
source "$root/scripts/lib/setup.sh"

# Most of a file's time goes on the headers that its neighbours include too, so each folder is compiled as one.
CONFIGURE=(cmake -S . -G Ninja -DCMAKE_UNITY_BUILD=ON)

# configure_native FOLDER [CMAKE OPTION...]
configure_native() { quietly "configure build/$1" "${CONFIGURE[@]}" -B "build/$1" "${@:2}"; }

# build_native FOLDER TARGET [CMAKE OPTION...]
build_native() {
  configure_native "$1" "${@:3}"
  cmake --build "build/$1" --target "$2" || die "build/$1 did not compile; the lines above give the cause"
}

# As build_native, with the tests switched on.
build_tests() {
  need_all native_toolchain googletest
  build_native "$1" "$2" -DSRPS_TESTS=ON -DSRPS_WERROR=ON "${@:3}"
}

build_wasm() {
  quietly "configure build/wasm" \
    with_emscripten emcmake "${CONFIGURE[@]}" -B build/wasm -DCMAKE_BUILD_TYPE=MinSizeRel \
    -DSRPS_WERROR="$emscripten_is_pinned"
  [[ -e build/wasm/game.wasm ]] || say "The first build also compiles SDL and the C++ library: a few minutes"
  with_emscripten cmake --build build/wasm --target "$@" ||
    die "build/wasm did not compile; the lines above give the cause"
}

build_site() {
  need_all node emscripten
  say "Compiling the game to WebAssembly"
  build_wasm game
  say "Baking the art and assembling build/site"
  node scripts/site/assemble.js || die "could not assemble the site; the lines above give the cause"
}
