# What ./play, ./test and .ci/run share. They set `root` to the checkout. Everything here prints to standard error.

# listed GROUP...: the lines of packages.txt in those groups, without the group.
listed() {
  local group
  for group in "$@"; do
    sed -n "s/^$group  *//p" "$root/packages.txt"
  done
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

# install_packages GROUP...: installs those that are missing. Without apt, a failed configure names them instead.
install_packages() {
  has_apt || return 0
  local wanted installed missing as_root=()
  wanted=$(listed "$@" | cut -d' ' -f1)
  # shellcheck disable=SC2086  # One argument for each package.
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' $wanted 2>/dev/null | sed -n 's/^installed //p' || true)
  mapfile -t missing < <(printf %s "$wanted" | grep -vxFf <(echo "$installed"))
  ((${#missing[@]} > 0)) || return 0

  echo "Installing: ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}"
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq || echo "The package lists were not all updated; trying with those at hand."
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends \
    -o DPkg::Lock::Timeout=300 "${missing[@]}" </dev/null
} >&2

# build PRESET GROUP...: configures on first use, or after the checkout has moved, and then builds the target
# that `only` names, or all of them.
build() {
  local preset=$1 folder=$root/build/$1
  shift
  install_packages "$@"
  if [[ ! -f $folder/build.ninja ]] || ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
    echo "Setting up the $preset build. The first one takes a few minutes."
    if ! cmake -S "$root" --preset "$preset" --fresh --log-level=WARNING; then
      if ! has_apt; then
        echo "There is no apt here. Install these with your package manager, then run this again:"
        listed "$@" | sed 's/^[^ ]* */  /'
      fi
      return 1
    fi
  fi
  cmake --build "$folder" --target "${only:-all}" --parallel "$(nproc)" </dev/null
} >&2
