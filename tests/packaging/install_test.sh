#!/usr/bin/env bash
# Checks what a user gets from an install. usage: install_test.sh CASE BUILD_FOLDER
set -euo pipefail
build=$2
scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
cd "$scratch"
prefix="$scratch/a moved prefix"

fail() {
  echo "FAILED: $*"
  exit 1
}

install_and_move() {
  cmake --install "$build" --prefix "$scratch/first" >/dev/null
  mv first "$prefix"
  chmod -R a-w "$prefix"
  PATH="$prefix/bin:$PATH"
}

PlaysEveryGameFromAMovedReadOnlyPrefix() {
  install_and_move
  [[ -z $(find "$prefix" -type l) ]] || fail "the install links to files outside it"
  quarters check
  for game in top pong pour sweeper mines; do
    quarters run "$game" --seed 1 --bot random --record "$game.replay" >/dev/null
  done
  quarters replay verify ./*.replay
}

PaintsInChineseWithItsOwnFiles() {
  install_and_move
  quarters shot launcher --lang zh_TW --size 640x400 --out installed.png
  "$build/quarters" shot launcher --lang zh_TW --size 640x400 --out built.png
  cmp installed.png built.png
}

TheDesktopAcceptsItsFiles() {
  install_and_move
  desktop-file-validate "$prefix/share/applications/quarters.desktop"
  # The project has no home page to name.
  local findings
  findings=$(appstreamcli validate --no-net "$prefix"/share/metainfo/*.xml || true)
  ! grep -E '^[EW]: ' <<<"$findings" | grep -v url-homepage-missing || fail "AppStream: $findings"
  grep -q Validation <<<"$findings" || fail "appstreamcli did not run"
  cp -r --no-preserve=mode "$prefix/share/mime" mime
  XDG_DATA_HOME=$scratch update-mime-database mime
  grep -qF 'application/x-quarters-replay:*.replay' mime/globs2 || fail "replays are not known by name"
  quarters run pong --seed 1 --record game.replay >/dev/null
  grep -qaF "$(head -c 9 game.replay)" mime/magic || fail "replays are not known by their first bytes"
}

BashCompletesCommandsGamesAndFlags() {
  install_and_move
  source "$prefix/share/bash-completion/completions/quarters"
  expect() {
    COMP_LINE=$1 COMP_POINT=${#1} _quarters
    [[ ${COMPREPLY[*]} == "$2" ]] || fail "'$1' gave '${COMPREPLY[*]}', not '$2'"
  }
  expect "quarters re" "replay"
  expect "quarters --json lab s" "sim"
  expect "quarters play po" "pong pour"
  expect "quarters lab sim --runs 5 sw" "sweeper"
  expect "quarters run top --bot " "greedy lookahead random"
  expect "quarters run top --re" "--record"
  expect "quarters replay watch " ""
}

TheManualPageHasEveryCommandAndFlag() {
  install_and_move
  local page word
  page=$(gzip -dc "$prefix/share/man/man6/quarters.6.gz" | sed 's/\\-/-/g')
  for word in "quarters play" "quarters replay verify" "quarters lab sim" "quarters mines generate" --data-dir --shard; do
    grep -qF -- "$word" <<<"$page" || fail "the page lacks $word"
  done
}

ThePackageNamesItsLibrariesAndFonts() {
  cpack --config "$build/CPackConfig.cmake" -B . >/dev/null
  local needs package
  needs=$(dpkg-deb --field quarters_*.deb Depends)
  for package in libsdl2-2.0-0 libsqlite3-0 libpangocairo-1.0-0 libtbb12 fonts-inter fonts-noto-cjk; do
    grep -qF "$package" <<<"$needs" || fail "$package is not among: $needs"
  done
  dpkg-deb --extract quarters_*.deb root
  root/usr/bin/quarters check
}

"$1"
