# PyInstaller's recipe for the download. `python -m tools.package` runs it, and passes the icon.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_dynamic_libs

checkout = Path(SPECPATH).parent
sys.path.insert(0, str(checkout))
from war import __version__


def windows_details():
    """What Explorer shows under Properties."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    details = {
        "FileDescription": "War",
        "ProductName": "War",
        "OriginalFilename": "War.exe",
        "FileVersion": __version__,
        "ProductVersion": __version__,
    }
    english, unicode = 0x0409, 1200
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*detail) for detail in details.items()]
    )
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


found = Analysis(
    [str(checkout / "main.py")],
    datas=[(str(checkout / "assets"), "war/assets")],
    # prism finds its compiled part at run time, where PyInstaller cannot follow it.
    binaries=collect_dynamic_libs("prism", search_patterns=["*.so", "*.dylib", "*.dll", "*.pyd"]),
    # Most screens are imported by name, when they are first wanted.
    hiddenimports=["prism", "_cffi_backend"],
    # Libraries import these if they can. The game uses none, and each has its own licence.
    excludes=[
        *("numpy", "setuptools", "pkg_resources", "packaging", "tkinter"),
        *("ssl", "_ssl", "_hashlib", "bz2", "lzma", "readline", "pyexpat"),
        *("_decimal", "_zstd", "compression.zstd", "_uuid"),
    ],
)
# On Linux, an older libstdc++ than the player's own would stop the graphics driver loading.
found.exclude_system_libraries(list_of_exceptions=["libffi*"])
# On Windows pygame's libraries are collected twice, and two SDLs would not share a window.
found.binaries = [
    (name, source, kind)
    for name, source, kind in found.binaries
    if not Path(name).match("pygame/*.dll")
]
# The game has a font of its own, and pygame's is under the GPL.
found.datas = [entry for entry in found.datas if not entry[0].endswith("freesansbold.ttf")]

if sys.platform == "win32":
    options = {"name": "War", "console": False, "icon": sys.argv[1], "version": windows_details()}
else:
    options = {"name": "war"}
EXE(PYZ(found.pure), found.scripts, found.binaries, found.datas, upx=False, **options)
