"""Build a download that needs no Python, for this system, into dist/: python -m tools.package"""

import shutil
import struct
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import libraries, licences
from war.asset_files import asset_path

TOOLS = Path(__file__).resolve().parent
DIST = TOOLS.parent / "dist"
# What the build imports, and the package that provides it.
NEEDED = {"pygame": "pygame-ce", "prism": "prismatoid", "PyInstaller": "PyInstaller"}

ICON_SIDES = (16, 24, 32, 48, 64, 128, 256)
ICON_HEADER = struct.Struct("<2xHH")  # Kind, and number of pictures.
ICON_ENTRY = struct.Struct("<BB2xHHII")  # Width, height, planes, bits a pixel, length, offset.


def main() -> None:
    missing = [package for module, package in NEEDED.items() if not find_spec(module)]
    if missing:
        python = subprocess.list2cmdline([sys.executable])
        sys.exit(f'Missing {", ".join(missing)}. Run: {python} -m pip install ".[speech,package]"')

    with TemporaryDirectory() as work:
        built = Path(work) / "built"
        (Path(work) / "War.ico").write_bytes(windows_icon())
        build = subprocess.run(
            [
                *(sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"),
                *(f"--distpath={built}", f"--workpath={work}", str(TOOLS / "package.spec")),
                *("--", str(Path(work) / "War.ico")),
            ],
            cwd=TOOLS.parent,
        )
        if build.returncode:
            sys.exit("PyInstaller failed; its reason is above.")
        (program,) = built.iterdir()
        refuse_unlisted(files_in(program))
        DIST.mkdir(exist_ok=True)
        shutil.copy(program, DIST)
    (DIST / "LICENCES.txt").write_text(licences.gather(), encoding="utf-8")
    print(f"Built into {DIST}. Hand on the program together with LICENCES.txt.")


def files_in(program: Path) -> list[str]:
    readers = import_module("PyInstaller.archive.readers")
    return list(readers.CArchiveReader(str(program)).toc)


def refuse_unlisted(files: list[str]) -> None:
    if strangers := libraries.unlisted(files):
        sys.exit(
            f"The download would hold {', '.join(strangers)} with no licence. Add each to "
            "tools/libraries.py and tools/licences.txt, or leave it out in tools/package.spec."
        )


def windows_icon() -> bytes:
    """An .ico file: a list of its pictures, then each as a PNG, drawn afresh at every size."""
    pictures = [_icon_png(side) for side in ICON_SIDES]
    listing = ICON_HEADER.pack(1, len(pictures))
    offset = ICON_HEADER.size + ICON_ENTRY.size * len(pictures)
    for side, picture in zip(ICON_SIDES, pictures, strict=True):
        side_byte = side % 256  # The format writes 256 as 0.
        listing += ICON_ENTRY.pack(side_byte, side_byte, 1, 32, len(picture), offset)
        offset += len(picture)
    return listing + b"".join(pictures)


def _icon_png(side: int) -> bytes:
    import pygame  # Not at the top, so that `main` can say how to install it.

    file = BytesIO()
    picture = pygame.image.load_sized_svg(asset_path("icon.svg"), (side, side))
    pygame.image.save(picture, file, "icon.png")
    return file.getvalue()


if __name__ == "__main__":
    main()
