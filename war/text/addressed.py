"""Sentences about a player, who may be the one that the game calls "you"."""

from typing import NamedTuple

from war.text.language import Phrase, Plural


class Addressed(NamedTuple):
    you: Phrase
    other: Phrase

    def __call__(self, name: str, is_you: bool) -> str:
        return self.you() if is_you else self.other(name=name)


class AddressedPlural(NamedTuple):
    you: Plural
    other: Plural

    def __call__(self, name: str, is_you: bool, count: int) -> str:
        return self.you(count) if is_you else self.other(count, name=name)
