"""Where the art and the sounds are."""

from pathlib import Path


def asset_path(name: str) -> Path:
    """`assets/` is inside the package once installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parent
    installed = package / "assets"
    return (installed if installed.is_dir() else package.parent / "assets") / name
