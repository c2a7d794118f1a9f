"""What a built download carries. WAR_DOWNLOAD names the program."""

import os
from pathlib import Path
from pkgutil import walk_packages

import pytest

import war
from tests.desktop import running
from tests.speech_server import speech_server
from tools import libraries, licences, package
from war import __version__
from war.asset_files import asset_path

if "WAR_DOWNLOAD" not in os.environ:
    pytest.skip("needs a download, named in WAR_DOWNLOAD", allow_module_level=True)

PROGRAM = Path(os.environ["WAR_DOWNLOAD"])
FOR_WINDOWS = PROGRAM.suffix == ".exe"


@pytest.fixture(scope="module")
def files():
    return {name.replace("\\", "/") for name in package.files_in(PROGRAM)}


def test_it_has_every_asset(files):
    assets = asset_path("")
    wanted = {path.relative_to(assets).as_posix() for path in assets.rglob("*") if path.is_file()}
    assert {f"war/assets/{name}" for name in wanted} <= files


def test_it_has_the_speech_library(files):
    assert files & {"prism/_native/libprism.so", "prism/_native/prism.dll"}


def test_every_library_in_it_is_in_the_list_of_licences(files):
    assert any("SDL2" in file for file in files)
    assert libraries.unlisted(files) == []


def test_it_has_every_module():
    from PyInstaller.archive.readers import CArchiveReader

    modules = CArchiveReader(str(PROGRAM)).open_embedded_archive("PYZ.pyz").toc
    wanted = {found.name for found in walk_packages(war.__path__, "war.")}
    # It starts from main.py.
    assert wanted - set(modules) <= {"war.__main__"}


def test_the_licences_lie_beside_it():
    text = PROGRAM.with_name("LICENCES.txt").read_text(encoding="utf-8")
    for part in (f"War {__version__}", "Python 3", *licences.PACKAGES):
        assert f"{licences.RULE}\n{part}" in text


@pytest.mark.skipif(not FOR_WINDOWS, reason="only War.exe has these")
def test_it_has_the_icon_and_the_version_and_no_console():
    import pefile

    program = pefile.PE(PROGRAM)
    assert program.OPTIONAL_HEADER.Subsystem == pefile.SUBSYSTEM_TYPE["IMAGE_SUBSYSTEM_WINDOWS_GUI"]
    assert program.FileInfo[0][0].StringTable[0].entries[b"ProductVersion"] == __version__.encode()
    resources = {entry.id: entry.directory for entry in program.DIRECTORY_ENTRY_RESOURCE.entries}
    icons = resources[pefile.RESOURCE_TYPE["RT_ICON"]].entries
    places = [icon.directory.entries[0].data.struct for icon in icons]
    pictures = [program.get_data(place.OffsetToData, place.Size) for place in places]
    sides = [int.from_bytes(picture[16:20], "big") for picture in pictures]  # In a PNG's header.
    assert tuple(sides) == package.ICON_SIDES


@pytest.mark.skipif(FOR_WINDOWS, reason="Wine has no voice")
def test_it_speaks(tmp_path):
    command = (PROGRAM, "--speak", "--lang", "en", "--save-dir", tmp_path)
    with speech_server() as server, running(*command, env=os.environ | server.environment):
        assert server.wait_for("War")
