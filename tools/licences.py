"""The licences of what the download bundles, gathered from the packages that it is built from."""

import re
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from tools.libraries import LIBRARIES
from war import __version__
from war.asset_files import asset_path

PACKAGES = ("pygame-ce", "prismatoid", "cffi", "pyinstaller")
OWN = Path(__file__).resolve().parent.parent / "LICENCE"
# The packages bundle libraries, mostly without their licences. This has those.
BUNDLED = Path(__file__).with_name("licences.txt")
LICENCE_NAME = re.compile(r"licen[sc]e|copying|lgpl", re.IGNORECASE)
RULE = "=" * 79
PREFACE = """\
The program holds Python, the packages whose licences follow, and the libraries that those packages
bring. The downloads for Linux and for Windows each hold only some of them. The source of each is at
its address. To use another build of one, run War from its own source, or build the download again
with `python -m tools.package`.
"""


def gather() -> str:
    listing = "".join(f"\n{part.name} ({part.licence})\n    {part.source}" for part in LIBRARIES)
    sections = [
        (f"War {__version__}", OWN),
        ("The libraries", BUNDLED),
        ("The font Arimo", asset_path("fonts/OFL.txt")),
    ]
    sections.append((f"Python {sys.version.split()[0]}", python_licence()))
    for package in PACKAGES:
        sections.extend(package_licences(package))
    # One of prismatoid's has quotation marks that are not UTF-8.
    return f"{PREFACE}{listing}\n\n" + "\n".join(
        f"{RULE}\n{heading}\n{RULE}\n\n{file.read_text(encoding='utf-8', errors='replace')}"
        for heading, file in sections
    )


def python_licence() -> Path:
    """Linux keeps it with the standard library, and Windows at the top of the installation."""
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in Path(folder).glob("LICENSE*.txt"):
            return file
    raise FileNotFoundError(f"Python's licence is not in {sys.base_prefix}")


def package_licences(name: str) -> list[tuple[str, Path]]:
    package = distribution(name)
    found = [
        (f"{name} {package.version}: {file}", Path(file.locate()))
        for file in package.files or []
        if LICENCE_NAME.search(str(file)) and file.suffix in ("", ".txt", ".md")
    ]
    if not found:
        raise FileNotFoundError(f"{name} was installed without its licence")
    return found
