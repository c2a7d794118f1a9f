"""The ready-made pictures in `assets/`, by name."""

from functools import cache

from war.asset_files import asset_path

LOGO_ASPECT = 900 / 420
RULE_ASPECT = 160 / 100
TURRET_ASPECT = 60 / 120


@cache
def _svg(name: str) -> str:
    return asset_path(f"{name}.svg").read_text(encoding="utf-8")


def logo() -> str:
    return _svg("logo")


def turret() -> str:
    return _svg("turret")


def icon(name: str) -> str:
    """White, to be tinted."""
    return _svg(f"icons/{name}")


def medal(name: str) -> str:
    return _svg(f"medals/{name}")


def rule(name: str) -> str:
    return _svg(f"rules/{name}")


def habit(face: str) -> str:
    """The same shape as a rule's picture."""
    return _svg(f"habits/{face}")


def place(face: str) -> str:
    return _svg(f"places/{face}")


@cache
def part(name: str) -> str:
    """What is inside a file's <svg> element, to go into a larger picture."""
    return _svg(name).partition(">")[2].rpartition("</svg>")[0]
