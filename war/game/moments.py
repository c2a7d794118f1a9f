"""What is worth remarking on as a game goes. Nothing here looks past the round in question."""

from functools import lru_cache

from war.engine.cards import ACE, Card, Seat, Suit
from war.engine.events import DroppedOut, Staked, Turned
from war.engine.game import Game

# Runs this long come about once in a game.
LEAST_RUN = 7
# A lead is regained only by a seat that had fallen behind by this share of the deck.
LEAST_DEFICIT = 0.3

_ACES = [Card.of(ACE, suit) for suit in Suit]

Aces = tuple[tuple[Card, ...], ...]


def run_of_wins(game: Game, number: int) -> int:
    """How many rounds in a row that round's winner has won, if that is remarkable; else 0."""
    winner, first = game.winners[number], number
    while first > 1 and game.winners[first - 1] == winner:
        first -= 1
    run = number - first + 1
    return run if run >= LEAST_RUN else 0


def regains_lead(game: Game, number: int, seat: Seat) -> bool:
    """Whether that round puts the seat ahead, for the first time since it was far behind."""
    if _lead(game.counts[number], seat) <= 0:
        return False
    for earlier in reversed(range(number)):
        lead = _lead(game.counts[earlier], seat)
        if lead > 0:
            return False
        if -lead >= LEAST_DEFICIT * sum(game.counts[0]):
            return True
    return False


def _lead(counts: tuple[int, ...], seat: Seat) -> int:
    return counts[seat] - max(count for other, count in enumerate(counts) if other != seat)


def aces_seen(game: Game, rounds: int) -> Aces:
    """The Aces that each seat holds after that many rounds, of those that have been seen."""
    # Every seat uses a card a round, so by then each has shown all that it was dealt.
    longest_pile = max(game.counts[0])
    aces = _aces_shown(game, min(rounds, longest_pile))
    return tuple(tuple(ace for ace in aces if ace in pile) for pile in game.piles_after(rounds))


@lru_cache(maxsize=64)
def _aces_shown(game: Game, rounds: int) -> list[Card]:
    """Those that have been in a hand or on the table. A war's stakes are shown as it ends."""
    earlier = _aces_shown(game, rounds - 1) if rounds else []
    if earlier == _ACES:
        return earlier
    shown: set[int | None] = set(earlier)
    for pile in game.piles_after(rounds):
        shown.update(pile[: game.rules.hand])
    # Without a war, a round shows no more than each pile's top card.
    for pile in game.piles_after(rounds - 1) if rounds else ():
        shown.update(pile[:1])
    for event in game.events(rounds) if game.ties[rounds] else ():
        match event:
            case Turned(cards) | DroppedOut(_, cards):
                shown.update(cards)
            case Staked(stakes):
                shown.update(*stakes)
    return [ace for ace in _ACES if ace in shown]
