# shellcheck shell=bash
# Shared by scripts/muster, scripts/test and .ci/run. Everything it says goes to standard error, so that
# the program's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

build_packages=(g++ cmake ninja-build pkg-config tao-pegtl-dev libyaml-cpp-dev libcli11-dev libfmt-dev
  libsqlite3-dev nlohmann-json3-dev libedit-dev libutf8proc-dev libgmp-dev libzstd-dev
  libgmime-3.0-dev libxml2-dev libcurl4-openssl-dev libsodium-dev libmicrohttpd-dev libqrcodegencpp-dev
  libpugixml-dev libstb-dev libexif-dev libasmjit-dev librsvg2-bin)
test_packages=(catch2 python3 chromium chromium-headless-shell fonts-liberation nginx-light openssl)

say() { printf 'muster: %s\n' "$*" >&2; }

is_debian() { command -v dpkg-query >/dev/null && command -v apt-get >/dev/null; }

# Installs those of the named Debian packages that are missing. Does nothing on other systems.
install_packages() {
  is_debian || return 0
  local package missing=() as_root=()
  for package; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "installing ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2 || say "the package lists could not be updated"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null && return
  say "could not install them. As root, run: apt-get install ${missing[*]}"
  return 1
}

# Configures build/, passing any arguments to CMake.
configure() {
  (cd "$root" && cmake --preset default --log-level=WARNING "$@" >&2) && return
  say "Muster needs a C++20 compiler, CMake 3.22, Ninja, pkg-config and the development files of"
  say "PEGTL 3, yaml-cpp, CLI11, fmt, SQLite, Zstandard, nlohmann/json, libedit, utf8proc, GMP,"
  say "GMime 3, libxml2, libcurl, libsodium, libmicrohttpd, qrcodegen (C++), pugixml, stb and libexif."
  say "asmjit is optional, and makes simulation faster."
  say "Its tests also need Catch2, Python 3 and rsvg-convert, and those of the served pages need"
  say "Node.js 20, Chromium and nginx."
  return 1
}

prepare_program() {
  install_packages "${build_packages[@]}"
  if [[ ! -f $build/build.ninja ]]; then
    say "building in $build; the first time takes a few minutes"
    configure -DBUILD_TESTING=OFF
  fi
  # A build with nothing to do says nothing.
  cmake --build "$build" --target muster --parallel "$cores" 2>&1 </dev/null |
    sed -u -e '/Re-checking globbed/d' -e '/^ninja: no work/d' >&2
}

# The served pages' linters and the browser's driver. Without npm, the tests that need them are left out.
install_page_tools() {
  command -v npm >/dev/null || install_packages nodejs npm
  command -v npm >/dev/null || return 0
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
    (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund >&2)
}

prepare_tests() {
  install_packages "${build_packages[@]}" "${test_packages[@]}"
  install_page_tools
  configure -DBUILD_TESTING=ON
}
