"""Counts finished games, and keeps the latest result a secret until its cards have shown it."""

from war.game.contents import Contents
from war.game.counting import Finish, counted, credit_for
from war.game.medals import medals_won
from war.game.playthrough import Playthrough
from war.game.rivals import RIVALS
from war.save.store import Store


class Scorekeeper:
    def __init__(self, store: Store) -> None:
        self._store = store
        # The contents from before the secret game was counted.
        self._before_secret: Contents | None = None
        self._secret_id = ""

    @property
    def has_secret(self) -> bool:
        return self._before_secret is not None

    @property
    def contents(self) -> Contents:
        """What may be shown. A game that another window has finished since is not held back."""
        latest = self._store.contents
        is_overtaken = bool(latest.history) and latest.history[0].id != self._secret_id
        return latest if self._before_secret is None or is_overtaken else self._before_secret

    def count(self, playthrough: Playthrough, in_secret: bool) -> None:
        finish = _finish_of(playthrough)
        before = self._store.contents
        playthrough.credit = credit_for(before, finish)
        if in_secret:
            self._before_secret = before.without_bookmark(playthrough.id)
            self._secret_id = playthrough.id
        self._store.change(f"finish {playthrough.id}", lambda saved: counted(saved, finish))

    def reveal(self) -> None:
        self._before_secret = None

    def reset(self, everything: bool) -> None:
        if self._before_secret:
            self._before_secret = self._before_secret.after_reset(everything)
        subject = "reset everything" if everything else "reset"
        self._store.change(subject, lambda saved: saved.after_reset(everything))


def _finish_of(playthrough: Playthrough) -> Finish:
    game, table = playthrough.game, playthrough.table
    deepest_war = max((game.rounds[number - 1].wars for number in game.war_rounds), default=0)
    wins_medals = table.sets_records and playthrough.deal_number is not None
    medals = medals_won(game, table.people[0]) if wins_medals else ()
    return Finish(playthrough.entry, deepest_war, medals, tuple(rival.face for rival in RIVALS))
