# shellcheck shell=sh
# A Windows under Wine, in build-windows, with Node for Windows on its PATH. Source it after packages.sh.

# The caller must stop_wine before it exits.
start_wine() {
  command -v micromamba >/dev/null || { echo "hazumi: this needs micromamba, to get Node for Windows" >&2 && exit 2; }
  need_packages wine wine64 wine64-preloader # without the last, one start in a few thousand fails
  export WINEPREFIX="$PWD/build-windows/wine" WINEPATH="$PWD/build-windows/node" WINEDEBUG=-all LC_ALL=C.UTF-8
  export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' # no .NET, browser or entries in the user's menus
  [ -e "$WINEPATH/node.exe" ] ||
    micromamba create --yes --quiet --prefix "$WINEPATH" --platform win-64 --channel conda-forge nodejs=20 >&2
  # Wine's own processes keep the streams of whatever starts them, and take a second to start.
  mkdir -p "$WINEPREFIX"
  wineserver --persistent </dev/null >/dev/null 2>&1 || true # one may be left from a run that was killed
  wine winecfg -v win10 </dev/null >/dev/null 2>&1
}

stop_wine() { wineserver --kill; }
