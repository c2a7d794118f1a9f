"""How long games take at a table, found by playing some, a little on each frame."""

from collections.abc import Iterator
from itertools import islice

from war.engine.dealing import deal
from war.engine.endings import Ending, Judge
from war.engine.game import EXHAUSTED
from war.engine.referee import Referee
from war.engine.rules import Rules
from war.text.language import Phrase, Plural

_UNDER_A_MINUTE = Phrase("A game takes less than a minute.")
_MINUTES = Plural("A game takes about {count} minute.", "A game takes about {count} minutes.")
_OVER_AN_HOUR = Phrase("A game takes more than an hour.")
_DRAGS = Phrase("These rules can run to thousands of rounds.")
# Translators: in a loop the same cards come round for ever, and the game is a draw.
_LOOPS = Phrase("These rules often end in an endless loop.")
_DRAGS_AND_LOOPS = Phrase("These rules often loop, or run to thousands of rounds.")


# At normal speed. A war's time is on top of its round's.
SECONDS_A_ROUND = 1
SECONDS_A_WAR = 3
MINUTE = 60
HOUR = 60 * MINUTE

# Work is counted in rounds and not by the clock, so every machine gives the same forecast.
_ROUNDS_A_CALL = 400
_MOST_CALLS = 60
_MOST_DEALS = 300
# A game is given up here, so that one freak cannot use up the whole sample.
_MOST_ROUNDS = 3000

_LONG_GAME = 1000
# The share of games that must be long, or must loop, to earn a warning.
_OFTEN = 0.05
# Longer games are told to the nearest five minutes.
_EXACT_MINUTES, _ROUGH_MINUTES = 10, 5


def seconds_for(rounds: int, wars: int) -> int:
    return rounds * SECONDS_A_ROUND + wars * SECONDS_A_WAR


class Forecast:
    """Call `work` once a frame until `done`. Until then, both sentences are empty."""

    def __init__(self, seats: int, rules: Rules) -> None:
        self.done = False
        self._seconds = 0
        self._games = self._finished = self._long = self._loops = 0
        self._rounds = islice(self._play(seats, rules), _ROUNDS_A_CALL * _MOST_CALLS)

    def work(self) -> None:
        played = list(islice(self._rounds, _ROUNDS_A_CALL))
        self._seconds += sum(played)
        self.done = len(played) < _ROUNDS_A_CALL

    def length(self) -> str:
        if not self.done:
            return ""
        # Time spent on games that were cut short counts too, or long tables would seem shorter.
        seconds = self._seconds / max(self._finished, 1)
        if seconds > HOUR:
            return _OVER_AN_HOUR()
        minutes = round(seconds / MINUTE)
        if minutes > _EXACT_MINUTES:
            minutes = _ROUGH_MINUTES * round(minutes / _ROUGH_MINUTES)
        return _MINUTES(minutes) if minutes else _UNDER_A_MINUTE()

    def warning(self) -> str:
        if not self.done:
            return ""
        drags, loops = (count >= _OFTEN * self._games for count in (self._long, self._loops))
        if drags:
            return _DRAGS_AND_LOOPS() if loops else _DRAGS()
        return _LOOPS() if loops else ""

    def _play(self, seats: int, rules: Rules) -> Iterator[int]:
        """Play deal after deal, pausing after each round to give the seconds that it takes."""
        for number in range(1, _MOST_DEALS + 1):
            referee = Referee(deal(number, seats, rules), rules)
            judge = Judge(referee)
            outcome = judge.outcome()
            self._games += 1
            while outcome is None and referee.rounds < _MOST_ROUNDS:
                earlier_wars = referee.wars
                outcome = EXHAUSTED if referee.play_round() is None else judge.outcome()
                if referee.rounds == _LONG_GAME:
                    self._long += 1
                yield seconds_for(1, referee.wars - earlier_wars)
            if outcome is not None:
                self._finished += 1
                if outcome.ending is Ending.LOOP:
                    self._loops += 1
