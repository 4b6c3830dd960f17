# shellcheck shell=bash
# What `./run app` needs beyond Debian's packages. It is kept outside the checkout, for all checkouts to share.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/gridpress

# from_conda NAME VERSION installs a package of conda-forge in $cache/NAME-VERSION, once.
from_conda() {
  local prefix=$cache/$1-$2 conda
  [[ ! -f $prefix/installed ]] || return 0
  conda=$(type -P micromamba || type -P conda) ||
    fail "the app needs Emscripten 4 or later: put emcc on the PATH, or install micromamba or conda, which can fetch it"
  echo "run: installing $1 $2 in $prefix" >&2
  rm -rf "$prefix"
  "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$1=$2" >&2
  touch "$prefix/installed"
}

need_emscripten() {
  local version
  version=$(emcc -dumpversion 2>/dev/null) || version=0
  ((${version%%.*} < 4)) || return 0
  from_conda emscripten 4.0.9
  # The binaryen that comes with it rejects its flags.
  from_conda binaryen 121
  export PATH=$cache/emscripten-4.0.9/bin:$PATH EM_BINARYEN_ROOT=$cache/binaryen-121
}

debian_mirror() {
  # shellcheck disable=SC2016  # The format is apt's, not the shell's.
  local mirror=${GRIDPRESS_DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | head -1)}
  [[ $mirror ]] || fail "the libraries' sources come from Debian: set GRIDPRESS_DEBIAN_MIRROR to the address of a mirror"
  echo "${mirror%/}"
}

# need_libraries RECIPE_FOLDER sets $libraries to their build, which is made anew for another recipe or compiler.
need_libraries() {
  local key mirror output
  key=$({ emcc --version && cat "$1/CMakeLists.txt" "$1/../Flags.cmake"; } | sha256sum)
  libraries=$cache/libraries-${key:0:12}
  [[ ! -f $libraries/built ]] || return 0
  mirror=$(debian_mirror)
  echo "run: building the libraries in $libraries, which takes some minutes" >&2
  output=$(emcmake cmake --fresh -G Ninja -S "$1" -B "$libraries" "-DDEBIAN_MIRROR=$mirror" 2>&1 &&
    cmake --build "$libraries" --parallel "$(getconf _NPROCESSORS_ONLN)" 2>&1) || fail "$output"
  touch "$libraries/built"
}
