"""How far a player has climbed one ladder of rivals."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from war.game.house_rules import MOST_TILT
from war.game.limits import one_more
from war.game.rivals import RIVALS

# A rival's first star is for a win. The others are for its feats, in order.
WIN_STAR, STARS = 0, 3
# The last rival is played best of three.
WINS_IN_THE_FINAL = 2


class Ladder(NamedTuple):
    # The index of the rival to play next in this climb.
    next: int = 0
    # The faces of the rivals ever beaten.
    beaten: tuple[str, ...] = ()
    # How many times the last rival has been beaten.
    climbs: int = 0
    # By face: the feats done against that rival, and the games lost to it since the last win.
    feats: Mapping[str, tuple[int, ...]] = {}
    losses: Mapping[str, int] = {}
    # The games won and lost so far, in the match against the last rival.
    final: tuple[int, int] = (0, 0)

    def stars(self, face: str) -> tuple[int, ...]:
        won = (WIN_STAR,) if face in self.beaten else ()
        return (*won, *self.feats.get(face, ()))

    @property
    def has_every_star(self) -> bool:
        return all(len(self.stars(rival.face)) == STARS for rival in RIVALS)

    def is_open(self, rung: int) -> bool:
        return rung <= self.next or RIVALS[rung].face in self.beaten

    def is_final(self, face: str) -> bool:
        return face == RIVALS[self.next].face == RIVALS[-1].face

    def tilt(self, face: str) -> int:
        """On the flipping ladder: how many of that rival's best cards the next deal gives away."""
        return min(self.losses.get(face, 0), MOST_TILT)

    def after(self, face: str, won: bool, feats: Iterable[int]) -> Ladder:
        """After a game against that rival. Only beating the next one moves the ladder."""
        done = tuple(sorted({*self.feats.get(face, ()), *feats}))
        losses = {**self.losses, face: 0 if won else one_more(self.losses.get(face, 0))}
        ladder = self._replace(
            feats={**self.feats, face: done} if done else self.feats,
            losses={rival: lost for rival, lost in losses.items() if lost},
        )
        if self.is_final(face):
            return ladder._after_a_game_of_the_final(won)
        return ladder._one_rung_up() if won and face == RIVALS[self.next].face else ladder

    def _after_a_game_of_the_final(self, won: bool) -> Ladder:
        wins, losses = self.final[0] + won, self.final[1] + (not won)
        if wins == WINS_IN_THE_FINAL:
            return self._one_rung_up()._replace(climbs=one_more(self.climbs), final=(0, 0))
        return self._replace(final=(0, 0) if losses == WINS_IN_THE_FINAL else (wins, losses))

    def _one_rung_up(self) -> Ladder:
        face = RIVALS[self.next].face
        beaten = self.beaten if face in self.beaten else (*self.beaten, face)
        return self._replace(next=(self.next + 1) % len(RIVALS), beaten=beaten)
