# shellcheck shell=bash
# What the scripts could not install, collected so that one message names it all.

missing=''

# Ends the script, naming all that is missing. $1, unless it is empty, is a last line for the message.
die_of_missing() {
  die "install these, which this script could not, and run it again:
$(awk 'NF && !seen[$0]++ { print "  - " $0 }' <<<"$missing")${1:+
$1}"
}

# Notes that $1 is missing. Outside `gather`, that ends the script.
lack() {
  missing+=$1$'\n'
  [[ -n ${is_gathering:-} ]] || die_of_missing ''
}

# gather NAME... runs each need_NAME, and adds what it could not install to $missing.
gather() {
  local is_gathering=yes name
  for name in "$@"; do "need_$name"; done
}

# As gather, but ends the script if anything is missing.
need_all() {
  gather "$@"
  [[ -z $missing ]] || die_of_missing ''
}
