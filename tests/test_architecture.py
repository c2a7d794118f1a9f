import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "war"
# From the top down. A module may import its own room and those below it.
ROOMS = [
    *("__main__", "cli", "app", "scenes", "table", "widgets", "input", "drawing", "system"),
    *("motion", "play", "simulate", "text", "save", "engine", "asset_files", "__init__"),
]
WITHOUT_PYGAME = ROOMS[ROOMS.index("motion") :]
# These import no other room, so that any room can word its declarations and check a name.
OPEN_TO_ALL = ("war.__version__", "war.text.language.", "war.text.names.", "war.save.messages")
MODULES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))


def imports(module):
    for node in ast.walk(ast.parse((PACKAGE / module).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("module", MODULES, ids=str)
def test_imports_point_down(module):
    room = module.parts[0].removesuffix(".py")
    for name in imports(module):
        top, *rest = name.split(".")
        if top == "war" and not name.startswith(OPEN_TO_ALL):
            assert ROOMS.index(rest[0]) >= ROOMS.index(room), name
        if top == "pygame":
            assert room not in WITHOUT_PYGAME
            assert "_sdl2" not in rest or room == "system"
        if room == "engine":
            assert top not in ("os", "sys", "io", "pathlib", "time")
