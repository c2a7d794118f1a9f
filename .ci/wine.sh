# Windows Python under Wine, with the game's requirements and extras. Follows common.sh.
windows=$kept/windows-python
# Python 3.12 aborts in Wine 8.
windows_version=3.11

export WINEPREFIX=$kept/wine WINEDEBUG=-all
export WINEPATH="Z:$windows/Library/bin"
# No installers, menus or crash dialogs. Wine's own C runtime reports a held lock wrongly.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b'
# Wine 8's XInput leaves a thread running when SDL unloads it, which now and then crashes the exit.
export SDL_XINPUT_ENABLED=0
# Wine reads file names by the locale.
export LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY

# Ends the server of this prefix, and so its programs, and no others.
stop_wine() {
  wineserver --kill || true
  wineserver --wait || true
}

# Python under Wine cannot start unless its output is a pipe.
windows_python() {
  wine "$windows/python.exe" "$@" </dev/null 2>&1 | cat
}

set_windows_scaling() {
  local percent=$1
  wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /f \
    /d $((96 * percent / 100)) >/dev/null
  stop_wine # The setting is read as Wine starts.
}

fetch_windows_python() {
  if ! command -v micromamba >/dev/null; then
    echo "This stage takes Windows Python from conda-forge. Install micromamba first." >&2
    exit 1
  fi
  if [ ! -e "$windows/ready" ]; then
    rm -rf "$windows"
    micromamba create -q -y -p "$windows" --platform win-64 --override-channels -c conda-forge \
      "python=$windows_version" >/dev/null
    # These are laid out for Linux, and Wine would take lib for Lib.
    rm -rf "${windows:?}/lib" "${windows:?}/bin"
    touch "$windows/ready"
  fi
  # pip on Linux leaves out what only Windows needs.
  local wanted=$scratch/windows.txt
  { all_requirements && printf '%s\n' colorama pywin32-ctypes; } >"$wanted"
  if ! cmp -s "$wanted" "$windows/windows.txt"; then
    rm -rf "$windows/Lib/site-packages"
    pip install -q --no-compile --target "$windows/Lib/site-packages" --only-binary :all: \
      --platform win_amd64 --python-version "$windows_version" -r "$wanted"
    cp "$wanted" "$windows"
  fi
}

apt_install "${wine_packages[@]}" "${x11_packages[@]}"
trap 'stop_wine; clean_up' EXIT
use_python
fetch_windows_python
if [ ! -e "$WINEPREFIX/ready" ]; then
  wine winecfg -v win10
  touch "$WINEPREFIX/ready"
fi
