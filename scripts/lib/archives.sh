# shellcheck shell=sh disable=SC2154 # the other two set what it does not
# Links the libraries into build/hazumi. Source it from the root, after packages.sh and sources.sh.
archives=$PWD/build/archives

# archive NAME COMPILER ARGUMENT...
archive() {
  name=$1 && shift
  "$@" -O3 -DNDEBUG -c -o all.o
  ar rcs "$archives/lib$name.a" all.o
}

# The libraries that Debian does not ship as archives are built from its sources.
build_archives() (
  rm -rf "$archives"
  open_sources "$archives/sources"
  unpack libisal-dev
  quietly make -f Makefile.unx -j "$(getconf _NPROCESSORS_ONLN)" host_cpu="$(uname -m)" lib
  cp bin/isa-l.a "$archives/libisal.a"
  unpack libspng-dev
  archive spng gcc spng/spng.c
  unpack libcivetweb-dev
  # shellcheck disable=SC2086 # the options are meant to split
  archive civetweb gcc $civetweb_options src/civetweb.c
  unpack libfmt-dev
  archive fmt g++ -std=c++20 -Iinclude src/format.cc
  echo '#include <toml++/toml.h>' | archive toml g++ -std=c++20 -DTOML_HEADER_ONLY=0 -DTOML_IMPLEMENTATION -x c++ -
  for name in pugixml z zstd freetype png16 bz2 brotlidec brotlicommon webp gif turbojpeg; do cp "$(g++ -print-file-name=lib$name.a)" "$archives"; done

  # shellcheck disable=SC2086 # the list is meant to split
  copy_licences "$archives/licences" $library_packages libpng-dev libbrotli-dev libbz2-dev
  rm -r "$sources"
  touch "$archives/complete"
)

link_archives() {
  scripts/build
  need_packages file nasm libbz2-dev
  if [ -z "$(find "$archives/complete" -newer scripts/lib/archives.sh 2>/dev/null)" ]; then build_archives; fi
  cmake build --log-level=warning -DHAZUMI_ARCHIVES="$archives"
  scripts/build hazumi
}
