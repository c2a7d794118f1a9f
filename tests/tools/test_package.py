import re
from configparser import ConfigParser
from io import BytesIO

import pygame
import pytest

from tools import licences, package
from war.asset_files import asset_path
from war.system.graphics import APP_ID


def test_the_windows_icon_holds_a_picture_of_each_size():
    icon = package.windows_icon()
    kind, count = package.ICON_HEADER.unpack_from(icon)
    listing = icon[package.ICON_HEADER.size :][: count * package.ICON_ENTRY.size]
    sides = []
    for width, height, _, _, length, offset in package.ICON_ENTRY.iter_unpack(listing):
        picture = pygame.image.load(BytesIO(icon[offset : offset + length]))
        assert picture.size == (width or 256, height or 256)
        sides.append(picture.width)
    assert kind == 1
    assert {16, 32, 48, 256} <= set(sides)


def test_a_missing_tool_is_named_with_the_remedy(monkeypatch):
    monkeypatch.setattr(package, "find_spec", lambda module: module != "PyInstaller")
    with pytest.raises(SystemExit, match=r"Missing PyInstaller\..*\[speech,package\]"):
        package.main()


def test_the_licences_of_python_and_pygame_are_found(monkeypatch):
    monkeypatch.setattr(licences, "PACKAGES", ["pygame-ce"])
    text = licences.gather()
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text
    assert re.search(r"LESSER GENERAL PUBLIC LICENSE\s+Version 2\.1", text)
    assert re.search(r"GNU GENERAL PUBLIC LICENSE\s+Version 3", text)
    assert re.search(r"LESSER GENERAL PUBLIC LICENSE\s+Version 3", text)
    assert "SIL OPEN FONT LICENSE" in text
    assert licences.OWN.read_text(encoding="utf-8") in text
    assert re.search(r"libsigc\+\+ \(LGPL 3\)\s+https://", text)


@pytest.mark.parametrize(
    "stranger", ["libmpdec.so.4", "lib/libzstd.so.1", "x\\sqlite3.dll", "libz2.dylib", "Other.ttf"]
)
def test_a_download_with_an_unlisted_library_is_refused(stranger):
    known = ["libSDL2-2-50d1.0.so.0", "python314.dll", "_struct.cpython-311.so", "war/icon.svg"]
    package.refuse_unlisted(known)
    with pytest.raises(SystemExit, match=f"hold {re.escape(stranger)} with no licence"):
        package.refuse_unlisted([*known, stranger])


def test_the_desktop_entry_matches_the_window():
    entry = ConfigParser()
    entry.read_string(asset_path(f"desktop/{APP_ID}.desktop").read_text(encoding="utf-8"))
    assert entry["Desktop Entry"]["StartupWMClass"] == entry["Desktop Entry"]["Icon"] == APP_ID
