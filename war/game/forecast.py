"""How long games take at a table, found by playing some, a little on each frame."""

from war.engine.dealing import deal
from war.engine.endings import LOOP
from war.engine.game import first_legal_move, opening
from war.engine.position import Position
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
# With a hand, people stop to think.
SECONDS_A_CHOSEN_ROUND = 5
MINUTE = 60
HOUR = 60 * MINUTE

# Work is counted in rounds and not by the clock, so every machine gives the same forecast.
_ROUNDS_A_CALL = 150
_SAMPLE_ROUNDS = 24_000
_MOST_DEALS = 300
# A round with a hand is the work of this many without.
_CHOSEN_ROUND = 10
# A game is given up here, so that one freak cannot use up the whole sample.
_MOST_ROUNDS = 3000

_LONG_GAME = 1000
# The share of games that must be long, or must loop, to earn a warning.
_OFTEN = 0.05
# Longer games are told to the nearest five minutes.
_EXACT_MINUTES, _ROUGH_MINUTES = 10, 5


def seconds_for(rounds: int, wars: int, hand: int = 0) -> int:
    return rounds * (SECONDS_A_CHOSEN_ROUND if hand else SECONDS_A_ROUND) + wars * SECONDS_A_WAR


class Forecast:
    """Call `work` once a frame until `done`. Until then, both sentences are empty."""

    def __init__(self, seats: int, rules: Rules) -> None:
        self._seats = seats
        self._rules = rules
        self._seconds = self._work = 0
        self._games = self._finished = self._long = self._loops = 0
        self._work_a_round = _CHOSEN_ROUND if rules.hand else 1
        self._game = self._next_game()

    @property
    def done(self) -> bool:
        return self._games == _MOST_DEALS or self._work >= _SAMPLE_ROUNDS

    def work(self) -> None:
        rounds = _ROUNDS_A_CALL // self._work_a_round
        while rounds and not self.done:
            game, before = self._game, self._game.rounds
            game.play_on(first_legal_move, until_round=min(before + rounds, _MOST_ROUNDS))
            rounds -= game.rounds - before
            if game.outcome or game.rounds == _MOST_ROUNDS:
                self._count(game)
                self._game = self._next_game()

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

    def _next_game(self) -> Position:
        return opening(deal(self._games + 1, self._seats, self._rules), self._rules)

    def _count(self, game: Position) -> None:
        self._games += 1
        self._work += game.rounds * self._work_a_round
        self._seconds += seconds_for(game.rounds, game.wars, self._rules.hand)
        self._long += game.rounds >= _LONG_GAME
        self._finished += game.outcome is not None
        self._loops += game.outcome == LOOP
