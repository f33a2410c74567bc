#!/usr/bin/env bash
# The scripts go to apt, and so to sudo, only for a package that is missing. Apt here is a stand-in that keeps a log.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/setup.sh"
root=$(mktemp -d)
trap 'rm -r "$root"' EXIT

printf '%s\n' 'play  present  a package' 'test  absent  another' >"$root/packages.txt"
printf '%s\n' '#!/bin/sh' 'echo installed present' >"$root/dpkg-query"
printf '%s\n' '#!/bin/sh' 'echo "$@" >>"$(dirname "$0")/log"' >"$root/apt-get"
printf '%s\n' '#!/bin/sh' 'exec "$@"' >"$root/sudo"
chmod +x "$root/dpkg-query" "$root/apt-get" "$root/sudo"
PATH=$root:$PATH

set -x
install_packages
install_packages play
[[ ! -e $root/log ]]

install_packages play test
grep -q '^install .* absent$' "$root/log"
[[ $(<"$root/log") != *present* ]]
