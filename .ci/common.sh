# What every stage starts with. Written for Debian 12.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

checkout=$PWD
# Stages share what they install here. Delete it to start afresh.
kept=$checkout/build/ci
mkdir -p "$kept"
scratch=$(mktemp -d)
export PIP_DISABLE_PIP_VERSION_CHECK=1 PYGAME_HIDE_SUPPORT_PROMPT=1

x11_packages=(xvfb openbox xdotool x11-utils x11-xkb-utils libgl1 libgl1-mesa-dri)
# SDL loads these as it needs them, and draws its message boxes in X11's own fonts.
x11_packages+=(libxcursor1 libxi6 libxrandr2 libxss1 xfonts-base)
speech_packages=(speech-dispatcher speech-dispatcher-espeak-ng espeak-ng)

clean_up() {
  for job in $(jobs -p); do
    kill -KILL "$job" 2>/dev/null || true
  done
  rm -rf "$scratch"
}
trap clean_up EXIT

# Wine is set up while other stages run, and two runs of apt cannot overlap.
in_turn() {
  flock --close "$kept/apt.lock" "$@"
}

apt_install() {
  local package missing=()
  for package in "$@"; do
    if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
      missing+=("$package")
    fi
  done
  if [ ${#missing[@]} = 0 ]; then
    return
  fi
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  apt+=(-o Acquire::Retries=3)
  if [ "$(id -u)" != 0 ]; then
    apt=(sudo "${apt[@]}")
  fi
  in_turn "${apt[@]}" update
  in_turn "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# use_python NAME [PIP ARGUMENT ...] activates a kept virtual environment that has
# requirements.txt and whatever else is named.
use_python() {
  local venv=$kept/$1
  shift
  apt_install python3-venv
  [ -x "$venv/bin/pip" ] || python3 -m venv "$venv"
  source "$venv/bin/activate"
  pip install -q -r requirements.txt "$@"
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

# The requirements of an extra in pyproject.toml, one a line.
extra() {
  python3 - "$1" <<'PYTHON'
import sys, tomllib
with open("pyproject.toml", "rb") as file:
    print(*tomllib.load(file)["project"]["optional-dependencies"][sys.argv[1]], sep="\n")
PYTHON
}
