# shellcheck shell=bash
# What every script starts with: strict mode, the project's folders, and how to speak and to fail.

set -Eeuo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${SRPS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/srps}
export SRPS_CACHE=$cache
cd "$root"

say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

usage_error() {
  printf 'error: %s (see --help)\n' "$*" >&2
  exit 2
}

have() { command -v "$1" >/dev/null 2>&1; }

# Succeeds if version $1 is at least version $2.
at_least() { [[ $(printf '%s\n' "$1" "$2" | sort -V | head -n 1) == "$2" ]]; }

# Runs a command and shows its output only if it fails.
hushed() {
  local output
  output=$("$@" 2>&1) && return
  tail -n 40 <<<"$output" >&2
  return 1
}

# As hushed, but a failure ends the script. $1 says what was being done.
quietly() { hushed "${@:2}" || die "could not $1; the lines above give the cause"; }
