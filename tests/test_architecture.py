import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "war"
# From the bottom up. A module may import its own package and those before it.
ORDER = [
    *("__init__", "asset_files", "engine", "text", "game", "save", "animation"),
    *("system", "ui", "screens", "app", "cli", "__main__"),
]
WITHOUT_PYGAME = ORDER[: ORDER.index("system")]
MAY_USE_THE_SAVE = ("save", "cli")
MODULES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))


def imports(module):
    for node in ast.walk(ast.parse((PACKAGE / module).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def is_allowed(package, name):
    top, second, *_ = [*name.split("."), ""]
    if top == "pygame":
        return package not in WITHOUT_PYGAME and (second != "_sdl2" or package == "system")
    if top != "war" or second == "__version__":
        return package != "engine" or top not in ("os", "sys", "io", "pathlib", "time")
    if package in ("engine", "text"):
        return second == package or (package, second) == ("text", "asset_files")
    if second == "save":
        return package in MAY_USE_THE_SAVE
    return ORDER.index(second) <= ORDER.index(package)


def test_no_import_runs_upward():
    wrong = [
        f"{module} imports {name}"
        for module in MODULES
        for name in imports(module)
        if not is_allowed(module.parts[0].removesuffix(".py"), name)
    ]
    assert wrong == []


@pytest.mark.parametrize(
    ("package", "name"),
    [("engine", "war.text.language"), ("game", "war.save.store"), ("screens", "war.save.store")],
)
def test_an_upward_import_would_be_seen(package, name):
    assert not is_allowed(package, name)
