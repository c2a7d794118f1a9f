"""The licences of what the download bundles, gathered from the packages that it is built from."""

import re
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from war import __version__

PACKAGES = ("pygame-ce", "prismatoid", "cffi", "pyinstaller")
# These packages bundle libraries and a font, mostly without their licences. This names them.
BUNDLED = Path(__file__).with_name("licences.txt")
LICENCE_NAME = re.compile(r"licen[sc]e|copying|lgpl", re.IGNORECASE)
RULE = "=" * 79


def gather() -> str:
    sections = [(f"War {__version__}: what it bundles", BUNDLED)]
    sections.append((f"Python {sys.version.split()[0]}", python_licence()))
    for package in PACKAGES:
        sections.extend(package_licences(package))
    # One of prismatoid's has quotation marks that are not UTF-8.
    return "\n".join(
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
