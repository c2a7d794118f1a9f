"""What a new medal is called, wherever it is shown."""

from war.game.medals import Medal
from war.text.aloud import spoken
from war.text.controls import LABELLED
from war.text.language import Phrase

NEW_MEDAL = Phrase("New medal")


def medal_in_words(medal: Medal) -> str:
    return spoken(LABELLED(label=NEW_MEDAL(), value=medal.name()), medal.feat())
