# shellcheck shell=bash
# The project's builds, each in its own folder of build/.
: "${root:?source common.sh first}" "${cache:?}"

# shellcheck source=scripts/lib/setup.sh
source "$root/scripts/lib/setup.sh"

# build_native FOLDER TARGET [CMAKE OPTION...]
build_native() {
  local folder=build/$1 target=$2
  shift 2
  quietly "configure $folder" cmake -S . -B "$folder" -G Ninja "$@"
  cmake --build "$folder" --target "$target" || die "$folder did not compile; the lines above give the cause"
}

build_wasm() {
  quietly "configure build/wasm" \
    with_emscripten emcmake cmake -S . -B build/wasm -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel -DSRPS_WERROR=ON
  [[ -e build/wasm/game.wasm ]] || say "The first build also compiles SDL and the C++ library: a few minutes"
  with_emscripten cmake --build build/wasm --target "$@" ||
    die "build/wasm did not compile; the lines above give the cause"
}

build_site() {
  need_native_toolchain
  need_node
  need_emscripten
  say "Compiling the game to WebAssembly"
  build_wasm game
  say "Baking the art and assembling build/site"
  node scripts/site/assemble.js || die "could not assemble the site; the lines above give the cause"
}
