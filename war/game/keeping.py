"""How many games a profile keeps, and which give way, so that twelve always fit in one save."""

from collections.abc import Iterable, Sequence
from heapq import merge

from war.game.entries import Bookmark, Entry, Listed

KEPT_GAMES = 200
# A typed game needs all its cards written out, and counts for nothing, so fewer are kept.
KEPT_TYPED_GAMES = 10
KEPT_UNFINISHED = 10
KEPT_SHELVED = 50
# In all of a profile's games. 200 games of the Tactics preset take a quarter of this.
KEPT_MOVES = 40_000


def worth_keeping(
    history: Sequence[Entry], shelved: Sequence[Bookmark], staying: Iterable[Listed]
) -> tuple[tuple[Entry, ...], tuple[Bookmark, ...]]:
    """The latest finished game always stays. So do `staying`, whose moves take room too."""
    old_typed = [game for game in history if game.cards][KEPT_TYPED_GAMES:]
    history = [game for game in history if game not in old_typed][:KEPT_GAMES]
    shelved = shelved[:KEPT_SHELVED]
    room = KEPT_MOVES - _moves_in(staying) - _moves_in(history[:1])
    too_long = set()
    for game in by_date(history[1:], shelved):
        room -= len(game.moves)
        if room < 0 and game.moves:
            too_long.add(game.id)
    return (
        tuple(game for game in history if game.id not in too_long),
        tuple(game for game in shelved if game.id not in too_long),
    )


def by_date(history: Iterable[Entry], shelved: Iterable[Bookmark]) -> list[Listed]:
    """Newest first. Each list keeps its own order, even if the clock has been put back."""
    lists: list[Iterable[Listed]] = [history, shelved]
    return list(merge(*lists, key=lambda game: game.when, reverse=True))


def _moves_in(games: Iterable[Listed]) -> int:
    """A game that won several medals is counted once."""
    return sum({game.id: len(game.moves) for game in games}.values())
