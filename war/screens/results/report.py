"""All that the results say about a finished game, in the present language."""

from typing import NamedTuple

from war.engine.cards import FEWEST_SEATS, Seat
from war.game.counting import Uncounted
from war.game.headlines import Telling, tell
from war.game.medals import MEDALS, Medal
from war.game.playthrough import Playthrough
from war.game.rivals import RIVAL_BY_FACE
from war.game.seats import Cast
from war.screens import figures, words
from war.text import controls
from war.text.addressed import Addressed
from war.text.aloud import clocks_in_words, spoken
from war.text.language import Phrase, Plural

_WINS = Addressed(Phrase("You win!"), Phrase("{name} wins!"))
# Translators: where a player finished: second, third or fourth. Players may share a place.
_PLACE = Phrase("Place {number}")
_OUT_IN_ROUND = Phrase("Out in round {number}")
_CARDS = Plural("{count} card", "{count} cards")
_NEW_MEDAL = Phrase("New medal: {medal}")
_NEW_MEDALS = Plural("{count} new medal", "{count} new medals")
# Translators: {records} lists their names, such as "Best time".
_NEW_RECORD = Phrase("New record: {records}")
_LOOK_UNLOCKED = Phrase("This rival's colours and card back are now yours, in Options.")
_UNCOUNTED = {
    Uncounted.TYPED_CARDS: Phrase("A game from your own cards does not count."),
    Uncounted.REPEAT: Phrase("This deal was played before, so it does not count again."),
}


class Placing(NamedTuple):
    """A seat that did not win."""

    seat: Seat
    place: int
    how: str


class Report(NamedTuple):
    winner: Seat | None
    verdict: str
    telling: Telling
    # How long the game was.
    length: str
    others: tuple[Placing, ...]
    # What a rival has to say, and what the game counts for.
    notes: tuple[str, ...]
    medals: tuple[Medal, ...]

    def medal_lines(self) -> tuple[str, str]:
        """Of several, only the rarest is named."""
        rarest = max(self.medals, key=lambda medal: medal.one_in)
        if len(self.medals) == 1:
            return _NEW_MEDAL(medal=rarest.name()), rarest.rarity()
        named = controls.LABELLED(label=rarest.name(), value=rarest.rarity())
        return _NEW_MEDALS(len(self.medals)), named

    def spoken(self, cast: Cast) -> str:
        ranking = (
            controls.LABELLED(label=cast[other.seat].name, value=_PLACE(number=other.place))
            for other in self.others
            if len(cast) > FEWEST_SEATS
        )
        facts = (f"{fact.figure} {fact.words}" for fact in self.telling.facts)
        medals = self.medal_lines() if self.medals else ()
        length = clocks_in_words(self.length)
        return spoken(
            self.verdict, self.telling.headline, length, *ranking, *self.notes, *medals, *facts
        )


def report_on(playthrough: Playthrough, cast: Cast) -> Report:
    assert playthrough.outcome is not None
    game, winner = playthrough.game, playthrough.outcome.winner
    you = next((seat for seat, player in enumerate(cast) if player.is_you), None)
    lengths = (
        figures.ROUNDS(game.rounds),
        figures.WARS(game.wars),
        figures.clock(playthrough.seconds),
    )
    return Report(
        winner=winner,
        verdict=words.DRAW() if winner is None else _WINS(cast[winner].name, winner == you),
        telling=tell(playthrough.story, [player.name for player in cast], you),
        length=figures.BETWEEN.join(lengths),
        others=_others(playthrough, winner),
        notes=tuple(filter(None, (_last_word(playthrough, winner), _credit(playthrough)))),
        medals=tuple(medal for medal in MEDALS.values() if medal.id in playthrough.credit.medals),
    )


def _others(playthrough: Playthrough, winner: Seat | None) -> tuple[Placing, ...]:
    story, counts = playthrough.story, playthrough.game.counts[-1]

    def how(seat: Seat) -> str:
        out_in = story.out_in[seat]
        return _CARDS(counts[seat]) if out_in is None else _OUT_IN_ROUND(number=out_in)

    return tuple(
        Placing(seat, story.places[seat], how(seat)) for seat in story.ranking if seat != winner
    )


def _last_word(playthrough: Playthrough, winner: Seat | None) -> str:
    table = playthrough.table
    if not table.rival or winner is None:
        return ""
    rival = RIVAL_BY_FACE[table.rival]
    line = rival.defeat if winner in table.people else rival.gloat
    return controls.LABELLED(label=rival.name(), value=words.QUOTED(words=line()))


def _credit(playthrough: Playthrough) -> str:
    credit = playthrough.credit
    if credit.uncounted in _UNCOUNTED:
        return _UNCOUNTED[credit.uncounted]()
    if credit.rival_beaten:
        return _LOOK_UNLOCKED()
    names = ", ".join(figures.RECORD_NAMES[name]() for name in credit.records)
    return _NEW_RECORD(records=names) if names else ""
