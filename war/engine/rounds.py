"""One round, with its whole chain of wars: the only implementation of the rules."""

import random
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

from war.engine.cards import DECK, Card, Position, Side, cards_in, mixed
from war.engine.events import Event, Forfeited, Returned, Staked, Taken, Tied, Turned
from war.engine.rules import Pickup, Rules, Short

# How many cards the player and the opponent have laid, as of each face-up pair.
Laid = tuple[tuple[int, int], ...]

# Looked up once: an enum's members are slow to reach, and a long game has 20,000 rounds.
_PLAYER, _OPPONENT = Side
_PLAYER_FIRST, _SHUFFLED = Pickup.PLAYER_FIRST, Pickup.SHUFFLED
_OPENING: Laid = ((1, 1),)


class Round(NamedTuple):
    """A played round, small enough to keep thousands of. Its events are made on demand."""

    before: Position
    after: Position
    winner: Side | None
    laid: Laid
    wars: int

    @property
    def pairs(self) -> list[tuple[Card, Card]]:
        """The face-up pairs. The last one decided the round, unless it tied too."""
        player, opponent = self.before
        return [(DECK[player[mine - 1]], DECK[opponent[theirs - 1]]) for mine, theirs in self.laid]

    @property
    def haul(self) -> int:
        """How many cards the winner took, their own included."""
        if self.winner is None:
            return 0
        kept = len(self.before[self.winner]) - self.laid[-1][self.winner]
        return len(self.after[self.winner]) - kept

    def events(self) -> Iterator[Event]:
        player, opponent = map(cards_in, self.before)
        pairs = self.pairs
        yield Turned(*pairs[0])
        for depth, (tied, turned) in enumerate(pairwise(self.laid), start=1):
            yield Tied(depth)
            yield Staked(player[tied[0] : turned[0] - 1], opponent[tied[1] : turned[1] - 1])
            yield Turned(*pairs[depth])

        laid = self.laid[-1]
        ended_on_a_tie = self.wars == len(self.laid)
        if ended_on_a_tie:
            yield Tied(self.wars)
        if self.winner is None:
            yield Returned(player[: laid[0]], opponent[: laid[1]])
            return
        if ended_on_a_tie:
            loser = self.winner.other
            yield Forfeited(loser, cards_in(self.before[loser][laid[loser] :]))
        yield Taken(self.winner, cards_in(self.after[self.winner][-self.haul :]))


def play_round(position: Position, rules: Rules, mixer: random.Random) -> Round:
    """Play from a position in which both sides hold cards. Only `shuffled` draws on `mixer`."""
    player, opponent = position
    # A card's code divided by four orders the ranks.
    lead = player[0] // 4 - opponent[0] // 4
    if lead:
        winner = _PLAYER if lead > 0 else _OPPONENT
        laid, wars = _OPENING, 0
    else:
        war_winner, laid, wars = _fight(position, rules)
        if war_winner is None:
            return Round(position, _take_back(position, laid), None, laid, wars)
        winner = war_winner

    player_leads = winner is _PLAYER or rules.pickup is _PLAYER_FIRST
    if wars:
        won = _in_order_played(position, laid, _PLAYER if player_leads else _OPPONENT)
    else:
        won = player[:1] + opponent[:1] if player_leads else opponent[:1] + player[:1]
    if rules.pickup is _SHUFFLED:
        won = mixed(won, mixer)

    mine, theirs = laid[-1]
    player, opponent = player[mine:], opponent[theirs:]
    if wars == len(laid):  # The last pair tied too, so the loser gives up the rest.
        won += opponent if winner is _PLAYER else player
        player, opponent = (player, b"") if winner is _PLAYER else (b"", opponent)
    if winner is _PLAYER:
        return Round(position, Position(player + won, opponent), winner, laid, wars)
    return Round(position, Position(player, opponent + won), winner, laid, wars)


def _fight(position: Position, rules: Rules) -> tuple[Side | None, Laid, int]:
    """Fight the wars that follow an opening tie. Returns the winner, the pairs and the ties."""
    player, opponent = position
    fewest_to_fight = rules.stake + 1 if rules.short is Short.FORFEIT else 1
    laid = _OPENING
    while True:
        mine, theirs = laid[-1]
        my_rest, their_rest = len(player) - mine, len(opponent) - theirs
        if min(my_rest, their_rest) < fewest_to_fight:
            return _ahead(my_rest - their_rest), laid, len(laid)
        mine += min(my_rest, rules.stake + 1)
        theirs += min(their_rest, rules.stake + 1)
        laid += ((mine, theirs),)
        if lead := player[mine - 1] // 4 - opponent[theirs - 1] // 4:
            return _ahead(lead), laid, len(laid) - 1


def _ahead(players_lead: int) -> Side | None:
    return None if players_lead == 0 else _PLAYER if players_lead > 0 else _OPPONENT


def _in_order_played(position: Position, laid: Laid, leader: Side) -> bytes:
    """The table, pair by pair, with `leader`'s card first in each."""
    follower = leader.other
    first, second = position[leader], position[follower]
    table = [first[0], second[0]]
    for tied, turned in pairwise(laid):
        *first_stakes, first_up = first[tied[leader] : turned[leader]]
        *second_stakes, second_up = second[tied[follower] : turned[follower]]
        for pair in zip_longest(first_stakes, second_stakes):
            table += [card for card in pair if card is not None]
        table += [first_up, second_up]
    return bytes(table)


def _take_back(position: Position, laid: Laid) -> Position:
    (player, opponent), (mine, theirs) = position, laid[-1]
    return Position(player[mine:] + player[:mine], opponent[theirs:] + opponent[:theirs])
