import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "war"
# From the top down. A module may import its own layer and those below it.
LAYERS = [
    *("__main__", "cli", "app", "router", "controls", "scenes", "view"),
    *("simulate", "motion", "commands", "words", "session", "playthrough", "save", "engine"),
    "__init__",
]
WITHOUT_PYGAME = LAYERS[LAYERS.index("simulate") :]
MODULES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))


def imports(module):
    for node in ast.walk(ast.parse((PACKAGE / module).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("module", MODULES, ids=str)
def test_imports_point_down(module):
    layer = module.parts[0].removesuffix(".py")
    for name in imports(module):
        top, *rest = name.split(".")
        if top == "war" and rest != ["__version__"]:
            assert LAYERS.index(rest[0]) >= LAYERS.index(layer), name
        if top == "pygame":
            assert layer not in WITHOUT_PYGAME
            assert "_sdl2" not in rest or module == Path("view/display.py")
        if layer == "engine":
            assert top not in ("os", "sys", "io", "pathlib", "time")
