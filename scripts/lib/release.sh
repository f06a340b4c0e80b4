# shellcheck shell=bash
# The last release, which benchmarks and the upgrade test set beside this build.
: "${cache:?source common.sh first}"

RELEASE=${SRPS_RELEASE:-2ed2af6}

# Builds its site with its own scripts, once, and prints where it is.
site_of_release() {
  local commit tree
  commit=$(git rev-parse --verify --quiet "$RELEASE^{commit}") || die "git has no revision $RELEASE; fetch the whole history"
  tree=$cache/site-of-$commit
  if ! is_installed "$tree"; then
    say "Building the site of $RELEASE in $tree"
    mkdir -p "$tree"
    git archive "$commit" | tar -x -C "$tree"
    "$tree/scripts/build" --site-only >&2 || die "the site of $RELEASE did not build; the lines above give the cause"
    mark_installed "$tree"
  fi
  echo "$tree/build/site"
}
