"""What the results and the replay say of the move that mattered most."""

from war.animation import card_names
from war.engine.skills import cannot_lose, forces_war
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
# Translators: these six say what is good about the card that Master would play.
_FORCES_WAR = Phrase("That card forces a war.")
_AVOIDS_WAR = Phrase("That card avoids a war.")
_UNBEATABLE = Phrase("Nothing in the other hand beats that card.")
_TAKES_THE_ROUND = Phrase("That card takes the round.")
_INVITES_WAR = Phrase("Kept in hand, that card lets the other side force a war.")
_SAVES_THE_REST = Phrase("That card saves the higher ones for later.")


def reason(lesson: Lesson) -> str:
    """What is good about master's card, if that can be seen on the table."""
    view, best, played = lesson.view, lesson.best, lesson.played
    if view.led is None:
        if forces_war(view, best):
            return _FORCES_WAR()
        if cannot_lose(view, best):
            return _UNBEATABLE()
        if forces_war(view, played):
            return _AVOIDS_WAR()
    else:
        winners = [card for card in view.legal if view.rules.beats(card.rank, view.led.rank)]
        if best in winners and (played == best or played not in winners):
            return _TAKES_THE_ROUND()
        if forces_war(view, best):
            return _INVITES_WAR()
    return _SAVES_THE_REST() if best.rank < played.rank or best == min(view.legal) else ""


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
