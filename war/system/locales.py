"""The languages that the player has told the system of."""

import os
import re
import sys
from itertools import takewhile

import pygame


def preferred_locales() -> list[tuple[str, str]]:
    """Each as a language and a region, such as ("pt", "BR") or ("de", ""), best first."""
    if sys.platform != "linux":
        found = pygame.system.get_pref_locales()
        return [(locale["language"].lower(), locale["country"] or "") for locale in found]
    # This is gettext's order; SDL puts LANG first and ignores LC_*. `gettext.find` will not do,
    # since it passes over English, which has no catalogue.
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    names = [re.sub("[.@].*", "", name) for name in next(filter(None, settings), "").split(":")]
    parts = (name.partition("_") for name in takewhile(lambda name: name != "C", names))
    return [(language.lower(), region) for language, _, region in parts]
