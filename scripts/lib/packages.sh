# shellcheck shell=bash
# The package managers. All but apt and Homebrew write only to the cache folder.
: "${cache:?source common.sh first}"

is_root() { [[ $(id -u) == 0 ]]; }

as_root() {
  if is_root; then "$@"; else sudo "$@"; fi
}

# Succeeds if apt can be used. It asks for sudo's leave once at most.
apt_is_ready() {
  if [[ -z ${apt_state:-} ]]; then
    apt_state=unusable
    have apt-get && { is_root || have sudo; } || return 1
    is_root || say "Using sudo to install packages with apt"
    if hushed as_root apt-get update; then apt_state=ready; fi
  fi
  [[ $apt_state == ready ]]
}

# Succeeds if apt has package $1, in version $2 or later.
apt_offers() {
  local version
  version=$(LC_ALL=C apt-cache policy "$1" | awk '$1 == "Candidate:" { print $2 }')
  [[ $version == [0-9]* ]] && at_least "${version#*:}" "$2"
}

# apt_install VERSION PACKAGE... fails unless apt has the first package in VERSION or later, and installs them all.
apt_install() {
  apt_is_ready && apt_offers "$2" "$1" || return 1
  say "Installing ${*:2} with apt"
  hushed as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${@:2}"
}

# For packages that the build can do without, which are not worth a sudo.
apt_install_if_root() {
  if is_root; then apt_install 0 "$@" || true; fi
}

brew_install() {
  have brew || return 1
  say "Installing $* with Homebrew"
  hushed brew install "$@"
}

# Makes sure that program $1 is there. $2 is its package in apt, and $3 in Homebrew.
need_program() { have "$1" || apt_install 0 "$2" || brew_install "$3" || lack "$1"; }

# A folder counts as installed once it has this mark, so an interrupted download starts again.
is_installed() { [[ -e $1/.installed ]]; }
mark_installed() { touch "$1/.installed"; }

# Installs conda-forge packages into folder $1 of the cache.
conda_install() {
  local prefix=$cache/$1
  shift
  is_installed "$prefix" && return
  say "Installing $* into $prefix"
  rm -rf "$prefix"
  quietly "install $* from conda-forge" \
    micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
  mark_installed "$prefix"
}

# As conda_install, and puts the programs on PATH. It fails if there is no micromamba.
conda_programs() {
  have micromamba || return 1
  conda_install "$@"
  PATH=$cache/$1/bin:$PATH
}

debian_mirror() {
  # shellcheck disable=SC2016 # apt expands these fields itself
  apt-get indextargets --format '$(REPO_URI) $(ORIGIN) $(LABEL)' |
    awk '!found && $2 == "Debian" && $3 == "Debian" { print $1; found = 1 }'
}

has_debian_sources() {
  [[ -e /usr/share/keyrings/debian-archive-keyring.gpg ]] && have apt-get || return 1
  [[ -n $(debian_mirror) ]] || { is_root && apt_is_ready && [[ -n $(debian_mirror) ]]; }
}

# Unpacks Debian trixie's source package $2, whose upstream archive has SHA-256 $3, into folder $1 of
# the cache. It uses a private apt set-up, and leaves the machine's own alone.
debian_source() {
  local target=$cache/$1 package=$2 checksum=$3 apt=$cache/apt archive
  is_installed "$target" && return
  say "Fetching the source of $package into $target"
  mkdir -p "$apt"/{lists/partial,cache,parts}
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_mirror) trixie main" \
    >"$apt/sources.list"
  local options=(-o Dir::Etc::sourcelist="$apt/sources.list" -o Dir::Etc::sourceparts="$apt/parts"
    -o Dir::State::lists="$apt/lists" -o Dir::Cache="$apt/cache")
  quietly "read Debian's list of sources" apt-get "${options[@]}" update
  quietly "download $package" env -C "$apt" apt-get "${options[@]}" source --download-only "$package"
  archive=$(find "$apt" -maxdepth 1 -name "${package}_*.orig.tar.*" ! -name '*.asc' -print -quit)
  sha256sum --check --status <<<"$checksum  $archive" ||
    die "$archive is not the pinned release of $package: its SHA-256 differs"
  rm -rf "$target"
  mkdir -p "$target"
  quietly "unpack $archive" tar --extract --file "$archive" --directory "$target" --strip-components=1
  mark_installed "$target"
}
