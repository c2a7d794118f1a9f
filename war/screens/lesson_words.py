"""What the results and the replay say of the move that mattered most."""

from war.animation import card_names
from war.game.lesson import Lesson
from war.screens import words
from war.text.controls import LABELLED
from war.text.language import Phrase, Plural

TITLE = Phrase("The move that mattered")
# Translators: said of one move in Tactics. It may be anyone's, so use no person or gender.
_COST = Plural("This slip cost about {count} card.", "This slip cost about {count} cards.")
_GAINED = Plural(
    "This fine move gained about {count} card.", "This fine move gained about {count} cards."
)
_COST_THE_GAME = Phrase("This slip was enough to lose a game.")
_GAINED_THE_GAME = Phrase("This fine move was enough to win a game.")
# Translators: Master is the computer's best skill. Each card is a rank's name, such as "King".
_MASTER_DIFFERS = Phrase("Played: {played}. Master would play: {best}.")
_MASTER_AGREES = Phrase("Played: {played}. Master would play it too.")


def worth(lesson: Lesson) -> str:
    if lesson.is_decisive:
        return _COST_THE_GAME() if lesson.is_slip else _GAINED_THE_GAME()
    return (_COST if lesson.is_slip else _GAINED)(lesson.cards)


def summary(lesson: Lesson, name: str) -> str:
    when = ", ".join(filter(None, (name, words.ROUND(number=lesson.round))))
    return LABELLED(label=when, value=worth(lesson))


def comparison(lesson: Lesson) -> str:
    played = card_names.name(lesson.played)
    if lesson.is_slip:
        return _MASTER_DIFFERS(played=played, best=card_names.name(lesson.best))
    return _MASTER_AGREES(played=played)
