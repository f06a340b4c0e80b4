# shellcheck shell=bash
# The package managers. All but apt_install write only to the cache folder.
: "${cache:?source common.sh first}"

as_root() {
  if [[ $EUID == 0 ]]; then "$@"; else sudo "$@"; fi
}

can_use_apt() { have apt-get && { [[ $EUID == 0 ]] || have sudo; }; }

apt_update() {
  [[ -n ${apt_updated:-} ]] || quietly "update the apt package lists" as_root apt-get update
  apt_updated=yes
}

apt_install() {
  say "Installing $* with apt"
  apt_update
  quietly "install $* with apt" \
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
}

# Makes sure that program $1 is there, installing Debian package $2 if it is not.
need_program() {
  have "$1" && return
  can_use_apt || die "$1 is missing, and there is no apt to install it with; install $2 and run this again"
  apt_install "$2"
}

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

debian_mirror() {
  # shellcheck disable=SC2016 # apt expands these fields itself
  apt-get indextargets --format '$(REPO_URI) $(ORIGIN) $(LABEL)' |
    awk '!found && $2 == "Debian" && $3 == "Debian" { print $1; found = 1 }'
}

has_debian_sources() {
  [[ -e /usr/share/keyrings/debian-archive-keyring.gpg ]] && can_use_apt || return 1
  [[ -n $(debian_mirror) ]] || apt_update
  [[ -n $(debian_mirror) ]]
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
