# What every stage starts with. Written for Debian 12.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

checkout=$PWD
# Stages share what they install here. Delete it to start afresh.
kept=$checkout/build/ci
scratch=$(mktemp -d)
export PIP_DISABLE_PIP_VERSION_CHECK=1

x11_packages=(xvfb openbox xdotool x11-utils x11-xkb-utils libgl1 libgl1-mesa-dri)
speech_packages=(speech-dispatcher speech-dispatcher-espeak-ng espeak-ng)

clean_up() {
  for job in $(jobs -p); do
    kill -KILL "$job" 2>/dev/null || true
  done
  rm -rf "$scratch"
}
trap clean_up EXIT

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
  if [ "$(id -u)" != 0 ]; then
    apt=(sudo "${apt[@]}")
  fi
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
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

# The requirements of an extra in pyproject.toml, one a line.
extra() {
  python3 - "$1" <<'PYTHON'
import sys, tomllib
with open("pyproject.toml", "rb") as file:
    print(*tomllib.load(file)["project"]["optional-dependencies"][sys.argv[1]], sep="\n")
PYTHON
}
