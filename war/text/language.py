"""The language in force, and the two kinds of message that are translated into it."""

import gettext
from collections.abc import Iterable
from dataclasses import dataclass

from war.asset_files import asset_path

ENGLISH = "en"
# Each language under its own name for itself.
LANGUAGES = {
    ENGLISH: "English",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "pt": "Português",
    "it": "Italiano",
    "pl": "Polski",
    "ru": "Русский",
    "uk": "Українська",
}

_code = ENGLISH
_catalogue = gettext.NullTranslations()


def current_language() -> str:
    return _code


def use_language(code: str) -> None:
    global _code, _catalogue
    if code != _code:
        _code, _catalogue = code, _catalogue_of(code)


def _catalogue_of(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    with asset_path(f"locale/{code}/LC_MESSAGES/war.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def best_language(preferred: Iterable[str]) -> str:
    """The first of those language codes that the game speaks."""
    return next((code for code in preferred if code in LANGUAGES), ENGLISH)


# Not frozen, which would slow the launch: hundreds are made before the first frame.
@dataclass(eq=False)
class Phrase:
    """A whole message. Call it for its translation, with its `{placeholders}` filled in.

    `context` tells apart like messages that another language may word differently.
    """

    english: str
    context: str = ""

    def __call__(self, **values: str | int) -> str:
        if self.context:
            return _filled(_catalogue.pgettext(self.context, self.english), values)
        return _filled(_catalogue.gettext(self.english), values)


@dataclass(eq=False)
class Plural:
    """A whole message whose grammar depends on its `{count}`."""

    one: str
    many: str

    def __call__(self, number: int, /, **values: str | int) -> str:
        message = _catalogue.ngettext(self.one, self.many, number)
        return _filled(message, {"count": number, **values})


# Translators: what parts the thousands in 1,000,000.
_THOUSANDS = Phrase(",", "thousands separator")


def figure(number: int) -> str:
    """A whole number, as the language writes it."""
    return f"{number:,}".replace(",", _THOUSANDS()) if abs(number) >= 1000 else str(number)


def _filled(message: str, values: dict[str, str | int]) -> str:
    written = {
        name: figure(value) if isinstance(value, int) else value for name, value in values.items()
    }
    return message.format_map(written)
