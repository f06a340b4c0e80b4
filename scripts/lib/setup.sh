# shellcheck shell=bash
# What the project needs on a machine, with its pinned versions. Each need_* is quick once it is met.
: "${root:?source common.sh first}" "${cache:?}"

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

EMSCRIPTEN_VERSION=4.0.9
NODE_MINIMUM=20.19.0
SDL_SHA256=d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277
IMGUI_SHA256=ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c

need_native_toolchain() {
  need_program c++ g++
  need_program cmake cmake
  need_program ninja ninja-build
  if ! have ccache && can_use_apt; then apt_install ccache; fi
  if have ccache; then export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root; fi
  # Without these packages, CMake downloads the libraries from upstream.
  if have micromamba; then conda_install libraries nlohmann_json=3.12.0 cli11=2.6.2; fi
}

need_googletest() {
  if [[ ! -e /usr/include/gmock/gmock.h ]] && can_use_apt; then apt_install libgtest-dev libgmock-dev; fi
}

need_benchmark() {
  [[ -e /usr/include/benchmark/benchmark.h || -e /usr/local/include/benchmark/benchmark.h ]] && return
  can_use_apt || die "Google Benchmark is missing, and there is no apt to install it with; install it and run this again"
  apt_install libbenchmark-dev
}

need_node() {
  if ! have node || ! at_least "$(node -p process.versions.node)" "$NODE_MINIMUM"; then
    have micromamba || die "Node.js $NODE_MINIMUM or later is missing; install it and run this again"
    conda_install node-22 nodejs=22
    PATH=$cache/node-22/bin:$PATH
  fi
  cmp -s package-lock.json node_modules/.installed && return
  say "Installing the npm packages"
  quietly "install the npm packages" npm ci --ignore-scripts
  cp package-lock.json node_modules/.installed
}

emscripten_from_conda() {
  conda_install "emscripten-$EMSCRIPTEN_VERSION" "emscripten=$EMSCRIPTEN_VERSION"
  # The Binaryen that comes with this Emscripten is too old to finish an optimised link.
  conda_install binaryen-121 binaryen=121
  export EM_BINARYEN_ROOT=$cache/binaryen-121
  emscripten_bin=$cache/emscripten-$EMSCRIPTEN_VERSION/bin
}

emscripten_from_emsdk() {
  local emsdk=$cache/emsdk-$EMSCRIPTEN_VERSION
  if ! is_installed "$emsdk"; then
    need_program git git
    need_program python3 python3
    say "Installing Emscripten $EMSCRIPTEN_VERSION into $emsdk"
    rm -rf "$emsdk"
    quietly "download emsdk (with micromamba on PATH, conda-forge is used instead)" \
      git clone --depth 1 --branch "$EMSCRIPTEN_VERSION" https://github.com/emscripten-core/emsdk.git "$emsdk"
    quietly "install Emscripten" "$emsdk/emsdk" install "$EMSCRIPTEN_VERSION"
    quietly "activate Emscripten" "$emsdk/emsdk" activate "$EMSCRIPTEN_VERSION"
    mark_installed "$emsdk"
  fi
  emscripten_bin=$emsdk/upstream/emscripten
}

need_emscripten() {
  export emscripten_is_pinned=ON # another version's new warnings must not stop a build
  if have micromamba; then
    emscripten_from_conda
  elif have emcc && at_least "$(emcc -dumpversion)" "$EMSCRIPTEN_VERSION"; then
    emscripten_bin=$(dirname "$(command -v emcc)")
    emscripten_is_pinned=OFF
  else
    emscripten_from_emsdk
  fi
  # Without Debian's sources, CMake downloads SDL and Dear ImGui from upstream.
  if is_installed "$cache/imgui-1.90.1" || has_debian_sources; then
    debian_source sdl-2.32.4 libsdl2 "$SDL_SHA256"
    debian_source imgui-1.90.1 imgui "$IMGUI_SHA256"
  fi
}

# Emscripten brings its own clang, node and python, so it is on PATH for one command at a time.
with_emscripten() { PATH=$emscripten_bin:$PATH "$@"; }

need_linters() {
  if have micromamba; then
    conda_install linters-22 clang-tools=22.1.0 clang-format=22.1.0 clang-22=22.1.0 shellcheck=0.11.0
    conda_install actionlint-1.7 actionlint=1.7.12
    PATH=$cache/linters-22/bin:$cache/actionlint-1.7/bin:$PATH
  fi
  local tool
  for tool in clang-format clang-tidy; do
    have "$tool" && [[ $("$tool" --version) == *"version 22."* ]] ||
      die "$tool 22 is missing; install it or micromamba, and run this again"
  done
  need_program shellcheck shellcheck
  have actionlint || die "actionlint is missing; install it or micromamba, and run this again"
}

need_browser() {
  [[ -n ${SRPS_CHROMIUM:-} ]] && return
  SRPS_CHROMIUM=$(command -v chromium || command -v google-chrome || true)
  if [[ -z $SRPS_CHROMIUM ]] && has_debian_sources; then
    apt_install chromium
    SRPS_CHROMIUM=$(command -v chromium)
  elif [[ -z $SRPS_CHROMIUM ]]; then
    say "Installing Playwright's Chromium"
    quietly "install Chromium (or set SRPS_CHROMIUM to one)" npx playwright install chromium
  fi
  export SRPS_CHROMIUM
}

need_firefox() {
  have firefox || need_program firefox-esr firefox-esr
  SRPS_FIREFOX=${SRPS_FIREFOX:-$(command -v firefox-esr || command -v firefox)}
  export SRPS_FIREFOX
}

need_fuzzer() {
  have micromamba || die "the fuzzer's Clang comes from conda-forge; install micromamba and run this again"
  conda_install fuzzer-19 clangxx=19 compiler-rt=19 llvm-tools=19
  export fuzzing_compiler=$cache/fuzzer-19/bin/clang++
}
