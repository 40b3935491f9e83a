# shellcheck shell=sh
# Installs what the scripts need, on Debian and Ubuntu. Source it from the root of the project.

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "hazumi: there is no apt-get here. Install your system's equivalents of: $*" >&2
    exit 2
  fi
  echo "hazumi: installing with apt-get: $*" >&2
  as_root apt-get update -qq >&2 </dev/null
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" \
    >&2 </dev/null
}

# need_packages PACKAGE...: on other systems it leaves CMake to say what is missing.
need_packages() {
  command -v dpkg-query >/dev/null || return 0
  for package; do
    shift
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
      set -- "$@" "$package"
  done
  [ $# = 0 ] || install_packages "$@"
}

# need_commands COMMAND[:PACKAGE]...: any copy on the PATH will do.
need_commands() {
  for wanted; do
    shift
    command -v "${wanted%%:*}" >/dev/null || set -- "$@" "${wanted#*:}"
  done
  [ $# = 0 ] || install_packages "$@"
}

# need_node_modules FOLDER: installs what the folder's lock file pins.
need_node_modules() {
  need_commands node:nodejs npm
  [ -z "$(find "$1/node_modules/.package-lock.json" -newer "$1/package-lock.json" 2>/dev/null)" ] || return 0
  echo "hazumi: installing the npm packages of $1" >&2
  (cd "$1" && npm install --no-save --no-audit --no-fund --loglevel=error >&2)
}

# private_apt FOLDER ARGUMENT...: apt-get with its lists in that folder. It changes nothing else.
private_apt() (
  state=$1 && shift && mkdir -p "$state/lists/partial"
  apt-get -qq -o Dir::State::Lists="$state/lists" -o Dir::State::status=/dev/null -o Dir::Cache="$state" \
    -o APT::Sandbox::User=root "$@"
)

library_packages="libcli11-dev libfmt-dev libstb-dev libtomlplusplus-dev libisal-dev libspng-dev
  zlib1g-dev libzstd-dev nlohmann-json3-dev libpugixml-dev libfreetype-dev libwebp-dev libgif-dev libutfcpp-dev
  libturbojpeg0-dev libcivetweb-dev"

need_build_packages() {
  # shellcheck disable=SC2086 # the list is meant to split
  need_packages g++ cmake ninja-build pkg-config fonts-liberation2 $library_packages
}

need_mingw() { need_packages g++-mingw-w64-x86-64-posix; }

# ffmpeg is the independent decoder that outputs are held against. The tutorial has a Japanese figure.
need_test_packages() {
  need_build_packages
  need_packages catch2 fonts-ipafont-gothic
  need_commands ffmpeg parallel python3 node:nodejs
}

# What Godot and LÖVE need to draw with no display and no graphics card.
need_renderer_packages() {
  need_packages xvfb xauth libgl1 libegl1 libglx-mesa0 libegl-mesa0 libgl1-mesa-dri \
    libxcursor1 libxinerama1 libxi6 libxrandr2 libxkbcommon0
}
