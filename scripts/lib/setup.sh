# shellcheck shell=bash
# What the project needs on a machine, with its pinned versions. Each need_* installs what it can, passes the
# rest to `lack`, and is quick once it is met.
: "${root:?source common.sh first}" "${cache:?}"

# shellcheck source=scripts/lib/missing.sh
source "$root/scripts/lib/missing.sh"
# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

EMSCRIPTEN_VERSION=4.0.9
CMAKE_MINIMUM=3.25
NODE_MINIMUM=20.19.0
SDL_SHA256=d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277
IMGUI_SHA256=ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c

has_cmake() { have cmake && at_least "$(cmake --version | awk 'NR == 1 { print $3 }')" "$CMAKE_MINIMUM"; }

# What both the native and the WebAssembly builds use.
need_build_tools() {
  has_cmake || conda_programs cmake-3 cmake=3.31 || apt_install "$CMAKE_MINIMUM" cmake || brew_install cmake || true
  hash -r
  has_cmake || lack "CMake $CMAKE_MINIMUM or later"
  have ninja || conda_programs ninja-1 ninja=1 || need_program ninja ninja-build ninja
  have ccache || apt_install_if_root ccache
  if have ccache; then export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root; fi
  # Without these packages, CMake downloads the libraries from upstream.
  if have micromamba; then
    conda_install libraries nlohmann_json=3.12.0 cli11=2.6.2
    conda_install utfcpp-4.0.8 utfcpp=4.0.8
  fi
}

need_native_toolchain() {
  # A Mac has a c++ even without its developer tools, but that one fails.
  c++ --version >/dev/null 2>&1 || apt_install 0 g++ || lack "a C++20 compiler (on a Mac: xcode-select --install)"
  need_build_tools
  need_icu
}

# srps decodes files and formats messages with it. Homebrew keeps its own off the usual paths.
need_icu() {
  if [[ -e /usr/include/unicode/ucnv.h ]]; then return; fi
  if have micromamba; then
    conda_install icu-75 icu=75.1
  elif have brew && brew_install icu4c; then
    ICU_ROOT=$(brew --prefix icu4c)
    export ICU_ROOT
  else
    apt_install 0 libicu-dev || lack "ICU with its headers (micromamba would bring it)"
  fi
}

# Without these packages, CMake downloads GoogleTest from upstream.
need_googletest() { [[ -e /usr/include/gmock/gmock.h ]] || apt_install_if_root libgtest-dev libgmock-dev; }

need_benchmark() {
  local prefix
  for prefix in /usr /usr/local /opt/homebrew; do
    if [[ -e $prefix/include/benchmark/benchmark.h ]]; then return; fi
  done
  apt_install 0 libbenchmark-dev || brew_install google-benchmark || lack "Google Benchmark"
}

# It gathers the messages for translators.
need_gettext() { have xgettext || conda_programs gettext-0 gettext-tools=0 || need_program xgettext gettext gettext; }

has_node() { have node && have npm && at_least "$(node -p process.versions.node)" "$NODE_MINIMUM"; }

need_node() {
  has_node || conda_programs node-22 nodejs=22 || apt_install "$NODE_MINIMUM" nodejs npm || brew_install node || true
  hash -r
  if ! has_node; then
    lack "Node.js $NODE_MINIMUM or later, with npm (micromamba would bring it)"
    return
  fi
  cmp -s package-lock.json node_modules/.installed && return
  say "Installing the npm packages"
  quietly "install the npm packages" npm ci --ignore-scripts
  cp package-lock.json node_modules/.installed
}

# The Nostr relay that the browser tests start. Its SQLite binding is compiled here, so no prebuilt one is fetched.
need_relay() {
  has_node || return 0 # need_node has named it
  cmp -s tests/relay/package-lock.json tests/relay/node_modules/.installed && return
  need_program make make make
  need_program python3 python3 python
  have make && have python3 || return 0
  say "Installing the test relay"
  quietly "install the test relay" npm ci --ignore-scripts --prefix tests/relay
  quietly "compile the test relay's SQLite" env CFLAGS=-O0 CXXFLAGS=-O0 \
    npm_config_nodedir="$(node -p 'path.resolve(fs.realpathSync(process.execPath), "../..")')" \
    npm run build-release --prefix tests/relay/node_modules/better-sqlite3
  cp tests/relay/package-lock.json tests/relay/node_modules/.installed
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
    need_program python3 python3 python
    if have apt-get; then need_program xz xz-utils xz; fi
    # What is lacking here has been named already.
    has_cmake && have python3 && { have xz || ! have apt-get; } || return 0
    say "Installing Emscripten $EMSCRIPTEN_VERSION into $emsdk"
    rm -rf "$emsdk"
    quietly "download emsdk (with micromamba on PATH, conda-forge is used instead)" \
      cmake -DINTO="$emsdk" -P cmake/fetch_emsdk.cmake
    quietly "install Emscripten" "$emsdk/emsdk" install "$EMSCRIPTEN_VERSION"
    quietly "activate Emscripten" "$emsdk/emsdk" activate "$EMSCRIPTEN_VERSION"
    mark_installed "$emsdk"
  fi
  emscripten_bin=$emsdk/upstream/emscripten
}

need_emscripten() {
  need_build_tools
  export emscripten_is_pinned=ON # another version's new warnings must not stop a build
  if have micromamba; then
    emscripten_from_conda
  elif have emcc && at_least "$(emcc -dumpversion)" "$EMSCRIPTEN_VERSION"; then
    emscripten_bin=$(dirname "$(command -v emcc)")
    emscripten_is_pinned=OFF
  else
    emscripten_from_emsdk
  fi
  # Without Debian's sources, Emscripten downloads its SDL port and CMake downloads Dear ImGui from upstream.
  if is_installed "$cache/imgui-1.90.1" || has_debian_sources; then
    debian_source sdl-2.32.4 libsdl2 "$SDL_SHA256"
    debian_source imgui-1.90.1 imgui "$IMGUI_SHA256"
    find "$cache/sdl-2.32.4" -xtype l -delete # Emscripten copies the folder, and stops at a link to nothing
    export EMCC_LOCAL_PORTS=sdl2=$cache/sdl-2.32.4
  fi
}

# Emscripten brings its own clang, node and python, so it is on PATH for one command at a time.
with_emscripten() { PATH=$emscripten_bin:$PATH "$@"; }

has_clang_tools() { [[ $(clang-format --version 2>&1) == *"version 22."* && $(clang-tidy --version 2>&1) == *"version 22."* ]]; }

# apt and Homebrew both keep a numbered LLVM off PATH.
find_clang_tools() {
  local folder=/usr/lib/llvm-22/bin
  if have brew; then folder=$(brew --prefix)/opt/llvm@22/bin; fi
  if [[ -x $folder/clang-tidy ]]; then PATH=$folder:$PATH; fi
  has_clang_tools
}

need_linters() {
  if conda_programs linters-22 clang-tools=22.1.0 clang-format=22.1.0 clang-22=22.1.0 shellcheck=0.11.0; then
    conda_programs actionlint-1.7 actionlint=1.7.12
  fi
  has_clang_tools || find_clang_tools ||
    { { apt_install 0 clang-format-22 clang-tidy-22 || brew_install llvm@22; } && find_clang_tools; } ||
    lack "clang-format 22 and clang-tidy 22 (micromamba would bring them)"
  need_program shellcheck shellcheck shellcheck
  have actionlint || brew_install actionlint || lack "actionlint (micromamba would bring it)"
}

# Prints the path of the first of these programs that is there, if any is.
first_of() {
  local program
  for program in "$@"; do
    if command -v "$program"; then return; fi
  done
}

need_browser() {
  SRPS_CHROMIUM=${SRPS_CHROMIUM:-$(first_of chromium google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")}
  export SRPS_CHROMIUM
  if [[ -n $SRPS_CHROMIUM ]]; then
    have "$SRPS_CHROMIUM" || lack "Chromium at $SRPS_CHROMIUM, which \$SRPS_CHROMIUM names"
  elif has_debian_sources && apt_install 0 chromium; then # Ubuntu's is a snap
    SRPS_CHROMIUM=$(first_of chromium)
  elif has_node; then
    say "Installing Playwright's Chromium"
    hushed npx playwright install chromium || lack "Chromium or Chrome, on PATH or named by \$SRPS_CHROMIUM"
  fi
}

need_firefox() {
  SRPS_FIREFOX=${SRPS_FIREFOX:-$(first_of firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox)}
  export SRPS_FIREFOX
  if [[ -n $SRPS_FIREFOX ]]; then
    have "$SRPS_FIREFOX" || lack "Firefox at $SRPS_FIREFOX, which \$SRPS_FIREFOX names"
  elif apt_install 0 firefox-esr; then
    SRPS_FIREFOX=$(first_of firefox-esr)
  else
    lack "Firefox, on PATH or named by \$SRPS_FIREFOX"
  fi
}

need_fuzzer() {
  have micromamba || die "the fuzzer's Clang comes from conda-forge; install micromamba and run this again"
  conda_install fuzzer-19 clangxx=19 compiler-rt=19 llvm-tools=19
  conda_install fuzzer-icu-75 icu=75.1 # that Clang does not see the system's libraries
  export fuzzing_icu=$cache/fuzzer-icu-75 fuzzing_compiler=$cache/fuzzer-19/bin/clang++
}
