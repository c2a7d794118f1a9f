"""Print, made fit for a voice. Voices skip some signs, and name others in the wrong language."""

import re

from war.text import controls
from war.text.language import Phrase, Plural

# Translators: spoken, for a length of time such as "3 minutes 20 seconds".
_MINUTES = Plural("{count} minute", "{count} minutes")
_SECONDS = Plural("{count} second", "{count} seconds")
# Translators: spoken, so give the key's name in full.
_PAGE_UP = Phrase("Page Up", "key")
_PAGE_DOWN = Phrase("Page Down", "key")

# In print: what stands for a figure that there is none of yet, and what parts two facts.
NONE_YET = "—"
BETWEEN = "  ·  "

_CLOCK = re.compile(r"(?:(\d+):)?(\d+):(\d\d)")
_SIGNS = (
    (re.compile(re.escape(BETWEEN)), ". "),
    (re.compile(f": {NONE_YET}"), ""),
    (re.compile("½×"), "0.5"),
    (re.compile(r"(?<=\d)×|[×#](?=\d)"), ""),
)
# A voice takes these for punctuation, and says nothing.
_SILENT_KEYS = ("<", ">")


def spoken(*sentences: str) -> str:
    """One after another, each closed so that a voice pauses there."""
    return " ".join(
        sentence if sentence.endswith((*".!?:…", "”", "»", "“")) else f"{sentence}."
        for sentence in sentences
        if sentence
    )


def without_signs(text: str) -> str:
    for sign, replacement in _SIGNS:
        text = sign.sub(replacement, text)
    for symbol, name in controls.PAD_SYMBOLS.items():
        text = text.replace(symbol, name())
    return text


def clocks_in_words(text: str) -> str:
    """For lengths of time, which a voice would read as times of day."""

    def in_words(clock: re.Match[str]) -> str:
        hours, minutes, seconds = map(int, clock.groups("0"))
        minutes += hours * 60
        if minutes and seconds:
            return f"{_MINUTES(minutes)} {_SECONDS(seconds)}"
        return _MINUTES(minutes) if minutes else _SECONDS(seconds)

    return _CLOCK.sub(in_words, text)


def switch_state(label: str, is_on: bool) -> str:
    return controls.LABELLED(label=label, value=controls.on_or_off(is_on))


def with_key(label: str, key: str) -> str:
    """`key` is as its cap shows it."""
    if not key or key in _SILENT_KEYS:
        return label
    in_full = {controls.key_cap("PgUp"): _PAGE_UP(), controls.key_cap("PgDn"): _PAGE_DOWN()}
    return controls.WITH_KEY(label=label, key=in_full.get(key, key))
