"""The monkey's own record of what was played, against which it checks the save."""

from pathlib import Path

from war.game.contents import Contents
from war.game.entries import Entry, is_same_deal
from war.game.profile import Profile
from war.game.session import Session
from war.save.store import Store


class Ledger:
    """It covers one sitting: from before the first window opens until the last has closed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._before = self._read()
        # Each has the id of its profile first, and then that of a game or a medal.
        self.finished: set[tuple[str, str]] = set()
        self._medals: set[tuple[str, str]] = set()
        self._progress: dict[tuple[str, str], tuple[int, ...]] = {}

    def note(self, session: Session) -> None:
        game, owner = session.games.current, session.games.profile_id
        if game is None or not game.round or (owner, game.id) in self.finished:
            return
        if game.outcome:
            self.finished.add((owner, game.id))
            self._medals |= {(owner, medal) for medal in game.credit.medals}
        else:
            furthest = self._progress.get((owner, game.id), ())
            self._progress[owner, game.id] = max(furthest, game.bookmark.progress)

    def audit(self) -> None:
        after = self._read()
        profiles = {profile.id: profile for profile in after.profiles}
        for earlier in self._before.profiles:
            _check_nothing_has_gone(earlier, profiles[earlier.id])
            _check_counted_once(earlier, profiles[earlier.id])
        for owner, game_id in self.finished:
            assert game_id in profiles[owner].finished_ids, "a finished game is lost"
        for owner, medal in self._medals:
            assert medal in profiles[owner].medals, f"the medal {medal} is lost"
        for (owner, game_id), progress in self._progress.items():
            _check_kept(profiles[owner], game_id, progress)

    def _read(self) -> Contents:
        store = Store(self._folder)
        store.close()
        assert not store.notices, store.notices
        return store.contents


def _check_kept(profile: Profile, game_id: str, progress: tuple[int, ...]) -> None:
    if game_id not in profile.finished_ids:
        bookmark = profile.bookmark(game_id)
        assert bookmark, "an unfinished game is lost"
        assert bookmark.progress >= progress, f"moves are lost: {progress} became {bookmark}"


def _check_nothing_has_gone(earlier: Profile, now: Profile) -> None:
    games = {(game.id, game.moves) for game in now.history}
    assert games >= {(game.id, game.moves) for game in earlier.history}, "the history is shorter"
    assert now.medals.keys() >= earlier.medals.keys()
    assert {*now.looks} >= {*earlier.looks}
    for bookmark in earlier.unfinished:
        if bookmark.has_begun:
            _check_kept(now, bookmark.id, bookmark.progress)


def _check_counted_once(earlier: Profile, now: Profile) -> None:
    """The statistics change by the games that have been finished, and by nothing else."""
    assert len({game.id for game in now.history}) == len(now.history)
    history = list(now.history)
    firsts = [
        game
        for place, game in enumerate(history[: len(history) - len(earlier.history)])
        if game.table.solo
        and not game.table.for_children
        and not any(is_same_deal(game, older) for older in history[place + 1 :])
    ]
    # A game of Tactics may be a second try at one that was left, and then it does not count.
    sure = [game for game in firsts if not game.table.rules.hand]
    assert len(sure) <= now.stats.played - earlier.stats.played <= len(firsts)
    assert _wins(sure) <= now.stats.won - earlier.stats.won <= _wins(firsts)
    assert now.stats.streak <= now.stats.best_streak <= now.stats.won


def _wins(games: list[Entry]) -> int:
    return sum(game.winner in game.table.people for game in games)
