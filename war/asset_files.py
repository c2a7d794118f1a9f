"""Where the art and the sounds are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# It is inside the package once installed, and beside it in a checkout.
_ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def asset_path(name: str) -> Path:
    return _ASSETS / name
