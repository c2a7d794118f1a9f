"""Messages that are worded only when shown: they may be raised before the language is known."""

from typing import NamedTuple

from war.text.language import Phrase, Plural


class Sentence(NamedTuple):
    """A message and what fills it in. A `Plural` takes its number from `count`."""

    message: Phrase | Plural
    values: dict[str, str | int]

    def worded(self) -> str:
        if isinstance(self.message, Plural):
            return self.message(int(self.values["count"]), **self.values)
        return self.message(**self.values)


Notice = tuple[Sentence, ...]


def sentence(message: Phrase | Plural, **values: str | int) -> Sentence:
    return Sentence(message, values)


def worded(notice: Notice) -> str:
    return " ".join(part.worded() for part in notice)
