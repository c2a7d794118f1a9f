"""All that the results say about a finished game, in the present language."""

from typing import NamedTuple

from war.engine.cards import FEWEST_SEATS, Seat
from war.game.counting import Uncounted
from war.game.headlines import tell
from war.game.ladder import WIN_STAR
from war.game.playthrough import Playthrough
from war.game.profile import Profile
from war.game.rivals import RIVAL_BY_FACE, RIVALS, RIVALS_SEAT
from war.game.seats import Cast
from war.game.skill_words import SKILL_WORDS
from war.screens import figures, words
from war.screens.star_words import FINAL_SCORE, STAR_TO_WIN, STAR_WON, goals_of
from war.text import controls
from war.text.addressed import Addressed
from war.text.aloud import BETWEEN, clocks_in_words, spoken
from war.text.language import Phrase, Plural

_WINS = Addressed(Phrase("You win!"), Phrase("{name} wins!"))
# Translators: where a player finished: second, third or fourth. Players may share a place.
_PLACE = Phrase("Place {number}")
_OUT_IN_ROUND = Phrase("Out in round {number}")
# Translators: {records} lists their names, such as "Best time".
_NEW_RECORD = Phrase("New record: {records}")
# Translators: your games of Tactics against one skill, such as "Master: 3 won of 5".
_SKILL_RECORD = Phrase("{skill}: {won} won of {played}")
# Translators: spoken, before what the star asks for.
_NEW_STAR = Phrase("New star")
# Translators: after a loss, the next deal against that rival favours the player.
_TILT = Plural(
    "Next deal: you swap your worst card for their best.",
    "Next deal: you swap your {count} worst cards for their best.",
)
_UNCOUNTED = {
    Uncounted.TYPED_CARDS: Phrase("A game from your own cards does not count."),
    Uncounted.REPEAT: Phrase("This deal was played before, so it does not count again."),
}


class Placing(NamedTuple):
    seat: Seat
    place: int
    # The cards that it ended with, or when it went out.
    how: str


class Star(NamedTuple):
    feat: str
    is_won: bool
    is_new: bool

    def spoken(self) -> str:
        state = _NEW_STAR if self.is_new else STAR_WON if self.is_won else STAR_TO_WIN
        return controls.LABELLED(label=state(), value=self.feat)


class Report(NamedTuple):
    winner: Seat | None
    verdict: str
    # Best first.
    placings: tuple[Placing, ...]
    # The story tells what the winner did, so it bears their name unless that is "you".
    story: str
    story_of: str
    # How long the game was, and what it counts for.
    length: str
    credit: str
    # The rest is for a rival's game.
    match: str = ""
    last_word: str = ""
    stars: tuple[Star, ...] = ()
    advice: str = ""

    def spoken(self, cast: Cast) -> str:
        labelled = controls.LABELLED
        placings = (
            spoken(
                labelled(label=cast[seat].name, value=how),
                _PLACE(number=place) if len(cast) > FEWEST_SEATS else "",
            )
            for seat, place, how in self.placings
        )
        return spoken(
            self.verdict,
            self.match,
            labelled(label=self.story_of, value=self.story) if self.story_of else self.story,
            *placings,
            clocks_in_words(self.length),
            self.credit,
            labelled(label=cast[RIVALS_SEAT].name, value=self.last_word) if self.last_word else "",
            *(star.spoken() for star in self.stars),
            self.advice,
        )


def verdict_on(winner: Seat | None, cast: Cast) -> str:
    return words.DRAW() if winner is None else _WINS(cast[winner].name, cast[winner].is_you)


def report_on(playthrough: Playthrough, cast: Cast, profile: Profile) -> Report:
    game, winner = playthrough.game, playthrough.story.winner
    lengths = (
        figures.ROUNDS(game.rounds),
        figures.WARS(game.wars),
        figures.clock(playthrough.seconds),
        _skill_record(playthrough, profile),
    )
    report = Report(
        winner=winner,
        verdict=verdict_on(winner, cast),
        placings=_placings(playthrough),
        story=tell(playthrough.story),
        story_of="" if winner is None or cast[winner].is_you else cast[winner].name,
        length=BETWEEN.join(filter(None, lengths)),
        credit=_credit(playthrough),
    )
    return _with_rival(report, playthrough, profile) if playthrough.table.rival else report


def _placings(playthrough: Playthrough) -> tuple[Placing, ...]:
    story, counts = playthrough.story, playthrough.game.counts[-1]

    def how(seat: Seat) -> str:
        out_in = story.out_in[seat]
        if out_in is None or len(counts) == FEWEST_SEATS:
            return words.CARDS(counts[seat])
        return _OUT_IN_ROUND(number=out_in)

    return tuple(Placing(seat, story.places[seat], how(seat)) for seat in story.ranking)


def _skill_record(playthrough: Playthrough, profile: Profile) -> str:
    table = playthrough.table
    if not (table.rules.hand and table.solo) or table.rival or table.skill not in profile.tactics:
        return ""
    stats = profile.tactics[table.skill]
    return _SKILL_RECORD(skill=SKILL_WORDS[table.skill].name(), won=stats.won, played=stats.played)


def _credit(playthrough: Playthrough) -> str:
    credit = playthrough.credit
    if credit.uncounted in _UNCOUNTED:
        return _UNCOUNTED[credit.uncounted]()
    names = ", ".join(figures.RECORD_NAMES[name]() for name in credit.records)
    return _NEW_RECORD(records=names) if names else ""


def _with_rival(report: Report, playthrough: Playthrough, profile: Profile) -> Report:
    table, credit = playthrough.table, playthrough.credit
    rival, ladder = RIVAL_BY_FACE[table.rival], profile.ladder_at(table)
    chooses, won = bool(table.rules.hand), report.winner in table.people
    feats = enumerate(goals_of(rival, chooses), start=WIN_STAR)
    tilt = ladder.tilt(rival.face)
    line = rival.defeat if won else rival.gloat
    return report._replace(
        match=FINAL_SCORE(won=credit.final[0], lost=credit.final[1]) if credit.final else "",
        last_word=words.QUOTED(words=line()) if _has_last_word(playthrough) else "",
        stars=tuple(
            Star(feat, number in ladder.stars(rival.face), number in credit.stars)
            for number, feat in feats
        ),
        advice="" if won else rival.tip() if chooses else _TILT(tilt) if tilt else "",
    )


def _has_last_word(playthrough: Playthrough) -> bool:
    """The last rival gives up the crown only when the match is lost."""
    winner, credit = playthrough.story.winner, playthrough.credit
    if playthrough.table.rival == RIVALS[-1].face and winner in playthrough.table.people:
        return credit.ladder_finished
    return winner is not None
