#!/usr/bin/env bash
# Compiles every layer with MinGW-w64, and lints the code that is for Windows alone: run.sh FOLDER.
# It links nothing, and borrows the libraries' headers from Linux, since building them would take CI too long.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/../../../scripts/common.sh"
cd "$root"
units=$1/units
rm -rf "$units"
mkdir -p "$units/include"

# One unit for each layer, as in the real build. A layer within another's folder comes first, and keeps its files.
find support grammar interpreter -name '*.cpp' -not -path '*/posix/*' -not -name network_module.cpp >"$units/left"
for layer in $(sed -n 's/^muster_layer(\([a-z/]*\).*/\1/p' CMakeLists.txt) front; do
  grep -E "^(interpreter/)?$layer/" "$units/left" | sed 's/.*/#include "&"/' >"$units/${layer//\//_}.cpp"
  sed -i -E "\\#^(interpreter/)?$layer/#d" "$units/left"
done

# Linux's own C headers must stay out of sight, so those of the libraries are linked one by one.
for header in asmjit CLI fmt gmpxx.h libexif microhttpd.h nlohmann pugi{xml,config}.hpp sodium{,.h} sqlite3.h tao \
  utf8proc.h yaml-cpp zstd.h "$(gcc -dumpmachine)"/{curl,gmp.h} unicode; do
  ln -s "/usr/include/$header" "$units/include"
done
ln -s "$root/packaging/windows/iconv.h" "$units/include"
# GLib's header for Linux says that the system is Unix.
sed 's/G_OS_UNIX/G_OS_WIN32/' "$(pkg-config --variable=libdir glib-2.0)/glib-2.0/include/glibconfig.h" \
  >"$units/include/glibconfig.h"

say "compiling for Windows"
cmake -S packaging/windows/compile_only -B "$units/build" -G Ninja --log-level=WARNING \
  --toolchain "$root/packaging/windows/toolchain.cmake" -DUNITS="$units" >&2
cmake --build "$units/build" --parallel "$cores"

say "clang-tidy, for Windows"
standard=$(x86_64-w64-mingw32-g++-posix -print-file-name=include/c++)
clang-tidy-22 -quiet -p "$units/build" "$units/support_platform.cpp" --config-file .clang-tidy \
  --extra-arg={--target=x86_64-w64-mingw32,-Wno-deprecated-declarations,-isystem"$standard"{,/x86_64-w64-mingw32}}
