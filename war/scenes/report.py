"""All that the results say about a finished game, in the present language."""

from typing import NamedTuple

from war.engine.cards import FEWEST_SEATS, Seat
from war.play.headlines import Telling, tell
from war.play.medals import MEDALS, Medal
from war.play.playthrough import Playthrough
from war.play.rivals import RIVAL_BY_FACE
from war.play.seats import Cast
from war.play.story import Story
from war.text import board, controls, figures, scenes
from war.text.aloud import clocks_in_words, spoken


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
            return scenes.NEW_MEDAL(medal=rarest.name()), rarest.rarity()
        named = controls.LABELLED(label=rarest.name(), value=rarest.rarity())
        return scenes.NEW_MEDALS(len(self.medals)), named

    def spoken(self, cast: Cast) -> str:
        ranking = (
            controls.LABELLED(label=cast[other.seat].name, value=scenes.PLACE(number=other.place))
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
        figures.ROUNDS(len(game.rounds)),
        figures.WARS(game.wars),
        figures.clock(playthrough.seconds),
    )
    return Report(
        winner=winner,
        verdict=scenes.DRAW() if winner is None else scenes.WINS(cast[winner].name, winner == you),
        telling=tell(game, [player.name for player in cast], you),
        length=figures.BETWEEN.join(lengths),
        others=_others(playthrough, winner),
        notes=tuple(filter(None, (_last_word(playthrough, winner), _credit(playthrough)))),
        medals=tuple(medal for medal in MEDALS.values() if medal.id in playthrough.credit.medals),
    )


def _others(playthrough: Playthrough, winner: Seat | None) -> tuple[Placing, ...]:
    story, counts = Story(playthrough.game), playthrough.game.counts[-1]

    def how(seat: Seat) -> str:
        out_in = story.out_in[seat]
        return scenes.CARDS(counts[seat]) if out_in is None else scenes.OUT_IN_ROUND(number=out_in)

    return tuple(
        Placing(seat, story.places[seat], how(seat)) for seat in story.ranking if seat != winner
    )


def _last_word(playthrough: Playthrough, winner: Seat | None) -> str:
    table = playthrough.table
    if not table.rival or winner is None:
        return ""
    rival = RIVAL_BY_FACE[table.rival]
    line = rival.defeat if winner in table.people else rival.gloat
    return controls.LABELLED(label=rival.name(), value=board.QUOTED(words=line()))


def _credit(playthrough: Playthrough) -> str:
    credit = playthrough.credit
    if credit.uncounted in scenes.UNCOUNTED:
        return scenes.UNCOUNTED[credit.uncounted]()
    if credit.rival_beaten:
        return scenes.LOOK_UNLOCKED()
    names = ", ".join(figures.RECORD_NAMES[name]() for name in credit.records)
    return scenes.NEW_RECORD(records=names) if names else ""
