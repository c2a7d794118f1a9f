"""Counts finished games, and keeps the latest result a secret until its cards have shown it."""

from war.game.contents import Contents
from war.game.counting import Finish, counted, credit_for
from war.game.feats import feats_done
from war.game.keeper import Keeper
from war.game.medals import medals_won
from war.game.playthrough import Playthrough


class Scorekeeper:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        # The secret game, and the contents from before it was counted.
        self._secret: tuple[Finish, Contents] | None = None
        # The contents that it was last hidden in, and what was left to show.
        self._hidden_in = self._shown = keeper.contents

    @property
    def has_secret(self) -> bool:
        return self._secret is not None

    @property
    def contents(self) -> Contents:
        """What may be shown. A game that another window has finished since is not held back."""
        latest = self._keeper.contents
        if self._secret is None:
            return latest
        if latest is not self._hidden_in:
            self._hidden_in, self._shown = latest, _without(*self._secret, latest)
        return self._shown

    def count(self, playthrough: Playthrough, owner_id: str, since: int) -> None:
        story, table, before = playthrough.story, playthrough.table, self._keeper.contents
        finish = Finish(
            playthrough.entry,
            owner_id,
            deepest_war=max(playthrough.game.ties),
            medals={seat: medals_won(story, seat, table) for seat in table.people},
            feats=feats_done(story, table),
            since=since,
        )
        playthrough.credit = credit_for(before, finish)
        self._secret = finish, before
        self._keeper.change(f"finish {playthrough.id}", lambda saved: counted(saved, finish))

    def reveal(self) -> None:
        self._secret = None


def _without(finish: Finish, before: Contents, latest: Contents) -> Contents:
    history, earlier = latest.profile(finish.owner_id).history, before.profile(finish.owner_id)
    if not history or history[0].id != finish.entry.id:
        return latest
    # An earlier reward that has been shown meanwhile stays shown.
    unseen = tuple(r for r in earlier.unseen if r in latest.profile(earlier.id).unseen)
    earlier = earlier._replace(unseen=unseen)
    hidden = latest.changing(earlier.id, lambda profile: profile.with_results_of(earlier))
    return hidden._replace(tallies=before.tallies)
