# What every stage starts with. Written for Debian 12.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

checkout=$PWD
# Stages share what they install here. Delete it to start afresh.
kept=$checkout/build/ci
mkdir -p "$kept"
scratch=$(mktemp -d)
# Set by `.ci/run --full`.
FULL=${FULL-}
export PIP_DISABLE_PIP_VERSION_CHECK=1 PYGAME_HIDE_SUPPORT_PROMPT=1

x11_packages=(xvfb openbox xdotool x11-utils x11-xkb-utils libgl1 libgl1-mesa-dri)
# SDL loads these as it needs them, and draws its message boxes in X11's own fonts.
x11_packages+=(libxcursor1 libxi6 libxrandr2 libxss1 xfonts-base)
wayland_packages=(sway libegl1 libwayland-egl1)
speech_packages=(speech-dispatcher speech-dispatcher-espeak-ng espeak-ng)
building_packages=(git desktop-file-utils binutils libpython3.11)
wine_packages=(wine wine64)

clean_up() {
  for job in $(jobs -p); do
    kill -KILL "$job" 2>/dev/null || true
  done
  rm -rf "$scratch"
}
trap clean_up EXIT

# Two runs of apt cannot overlap, so a stage waits for the other's, which may bring all it needs.
apt_install() (
  flock 9
  missing=()
  for package in "$@"; do
    if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
      missing+=("$package")
    fi
  done
  if [ ${#missing[@]} = 0 ]; then
    exit
  fi
  apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  apt+=(-o Acquire::Retries=3)
  if [ "$(id -u)" != 0 ]; then
    apt=(sudo "${apt[@]}")
  fi
  "${apt[@]}" update 9>&-
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null 9>&-
) 9>"$kept/apt.lock"

# What requirements.txt and the extras in pyproject.toml ask for, and what the tools' tests import.
all_requirements() {
  cat requirements.txt
  python3 <<'PYTHON'
import tomllib
with open("pyproject.toml", "rb") as file:
    for extra in tomllib.load(file)["project"]["optional-dependencies"].values():
        print(*extra, sep="\n")
PYTHON
  printf '%s\n' babel pefile
}

# Activates the one virtual environment that the stages share.
use_python() {
  local venv=$kept/python wanted=$scratch/requirements.txt
  python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv
  { all_requirements && printf '%s\n' 'ruff==0.17.*' 'mypy==2.5.*'; } >"$wanted"
  (
    flock 9
    if ! cmp -s "$wanted" "$venv/requirements.txt"; then
      python3 -m venv "$venv"
      "$venv/bin/pip" install -q --no-compile -r "$wanted"
      cp "$wanted" "$venv"
    fi
  ) 9>"$venv.lock"
  source "$venv/bin/activate"
}

# on_desktop NAME ARGUMENT ... runs a check, and keeps its screenshot in build/ci/pictures.
on_desktop() {
  echo -n "$1: "
  python -m tools.desktops --picture "$kept/pictures/$1.png" "${@:2}"
}

# check_download PROGRAM looks at what it carries.
check_download() {
  WAR_DOWNLOAD=$1 WAR_REQUIRE_SPEECH=1 python -m pytest -q tests/tools/test_package_built.py
}
