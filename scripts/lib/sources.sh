# shellcheck shell=sh
# Fetches the distribution's source packages. Source it after packages.sh.

# All that `play` uses of CivetWeb.
# shellcheck disable=SC2034 # the scripts that build it use this
civetweb_options="-Iinclude -DUSE_WEBSOCKET -DNO_SSL -DNO_CGI -DNO_FILES"

source_apt() { private_apt "$sources" -o Dir::Etc::SourceList="$sources/list" -o Dir::Etc::SourceParts=- "$@"; }

# open_sources FOLDER [SUITE]: where they are to be unpacked, and where from. With no suite, each is
# of the installed version, so that it matches the headers.
open_sources() {
  sources=$1 suite=${2:-}
  need_packages dpkg-dev make
  mkdir -p "$sources"
  # shellcheck disable=SC2016 # apt fills these in
  apt-get indextargets --format '$(ORIGIN) deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' |
    sed -nE 's/^(Debian|Ubuntu) (deb-src)/\2/p' | sort -u >"$sources/list"
  source_apt update
}

# unpack PACKAGE: enters its source.
unpack() {
  mkdir "$sources/$1"
  cd "$sources/$1" || exit
  version=$(dpkg-query -W -f '=${source:Version}' "$1")
  [ -z "$suite" ] || version=/$suite
  source_apt source "$(dpkg-query -W -f '${source:Package}' "$1")$version" >/dev/null
  cd ./*/ || exit
}

# quietly COMMAND...: shows what it prints only if it fails.
quietly() { "$@" >"$sources/log" 2>&1 || { cat "$sources/log" >&2 && exit 2; }; }

# copy_licences FOLDER PACKAGE...
copy_licences() {
  licences=$1 && shift && mkdir -p "$licences"
  for package; do cp "/usr/share/doc/$package/copyright" "$licences/$package"; done
}
