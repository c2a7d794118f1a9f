"""The course of a finished game: how the seats placed, and its high and low points."""

from functools import cache, cached_property
from itertools import groupby, islice
from typing import NamedTuple, TypeVar

from war.engine.cards import ACE, RANK_OF, Card, Seat, cards_in
from war.engine.events import Event, Played, Won
from war.engine.game import Game

_Kind = TypeVar("_Kind")


class Peak(NamedTuple):
    """An extreme value, and the round that reached it. Round 0 is the deal."""

    value: int
    round: int


class Story:
    """Each part is worked out when it is first asked for."""

    def __init__(self, game: Game) -> None:
        assert game.outcome is not None
        self.game = game
        self.winner, self.ending = game.outcome
        self.seats = range(game.seats)
        self.length = game.rounds
        self.events = cache(game.events)

    @cached_property
    def held(self) -> list[list[int]]:
        """By seat: how many cards it held, at the deal and after each round."""
        return [[counts[seat] for counts in self.game.counts] for seat in self.seats]

    @cached_property
    def leaders(self) -> list[tuple[Seat, ...]]:
        """The seats that held the most, at the deal and after each round."""
        return list(map(cache(_seats_with_most), self.game.counts))

    @cached_property
    def out_in(self) -> tuple[int | None, ...]:
        """By seat: the round in which it went out, if it did."""
        return tuple(held.index(0) if held[-1] == 0 else None for held in self.held)

    @cached_property
    def places(self) -> tuple[int, ...]:
        """By seat, from 1. Equals share a place, as do all who are still in at a draw."""
        standings = [self._standing(seat) for seat in self.seats]
        return tuple(1 + sum(other > own for other in standings) for own in standings)

    @cached_property
    def ranking(self) -> tuple[Seat, ...]:
        """The seats, best first."""
        return tuple(sorted(self.seats, key=lambda seat: self.places[seat]))

    @cached_property
    def lead_changes(self) -> int:
        """How often the lead passed from one seat to another, directly or through a level score."""
        spells = groupby(leaders for leaders in self.leaders if len(leaders) == 1)
        return max(0, len(list(spells)) - 1)

    def fewest_cards(self, seat: Seat) -> int:
        return min(self.held[seat])

    def rounds_behind(self, seat: Seat) -> int:
        """How many rounds ended with another seat holding more than this one."""
        return sum(seat not in leaders for leaders in self.leaders[1:])

    def never_behind(self, seat: Seat) -> bool:
        return all(seat in leaders for leaders in self.leaders)

    def ahead_from(self, seat: Seat) -> int:
        """The round that gave the seat the lead for good. It is past the end if none did."""
        number = self.length + 1
        while number and self.leaders[number - 1] == (seat,):
            number -= 1
        return number

    def longest_run(self, seat: Seat) -> Peak:
        """The most rounds that the seat won in a row, and the last round of the first such run."""
        longest, run = Peak(0, 0), 0
        for number, winner in enumerate(self.game.winners):
            run = run + 1 if winner == seat else 0
            if run > longest.value:
                longest = Peak(run, number)
        return longest

    def lead(self, seat: Seat, number: int) -> int:
        """Its cards less the best other seat's, after that round or an earlier end."""
        counts = list(self.game.counts[min(number, self.length)])
        return counts.pop(seat) - max(counts)

    def rounds_won_by(self, seat: Seat) -> list[int]:
        return [number for number, winner in enumerate(self.game.winners) if winner == seat]

    def wars_won_by(self, seat: Seat) -> list[int]:
        """The rounds with a war that the seat won."""
        return [number for number in self.game.war_rounds if self.game.winners[number] == seat]

    def count_of_wars_won(self, seat: Seat) -> int:
        """As in `Game.wars`, a double war counts as two."""
        return sum(self.game.ties[number] for number in self.wars_won_by(seat))

    def deepest_war(self, seat: Seat) -> Peak:
        """The most ties in a war that the seat won. Its value is 0 if it won none."""
        wars = (Peak(self.game.ties[number], number) for number in self.wars_won_by(seat))
        return max(wars, default=Peak(0, 0))

    def most_aces_in_a_war(self, seat: Seat) -> int:
        """The most that one war took from the other seats and gave to this one."""
        hauls = map(self.captured, self.wars_won_by(seat))
        return max((sum(card.rank == ACE for card in haul) for haul in hauls), default=0)

    def captured(self, number: int) -> list[Card]:
        """The cards that a round's winner took from the other seats."""
        winner = self.game.winners[number]
        if winner is None:
            return []
        before, after = (self.game.piles_after(rounds)[winner] for rounds in (number - 1, number))
        return list(cards_in(after.translate(None, delete=before)))

    def ever_captures(self, seat: Seat, card: Card) -> bool:
        """Whether that card ever passes to the seat from another."""
        spells = (holder for holder, _ in groupby(self.game.holders(card)))
        return seat in islice(spells, 1, None)

    def all_captured_by(self, seat: Seat) -> list[Card]:
        return [card for number in self.rounds_won_by(seat) for card in self.captured(number)]

    def dealt(self, seat: Seat, rank: int) -> int:
        """How many cards of that rank the seat began with."""
        return self.game.start[seat].translate(RANK_OF).count(rank)

    def decision(self, number: int) -> Won | None:
        """Who won that round, and with what."""
        return _first(Won, self.events(number))

    def decisions_for(self, seat: Seat) -> list[Won]:
        return [won for number in self.rounds_won_by(seat) if (won := self.decision(number))]

    def led_by(self, number: int) -> Seat | None:
        """Who chose that round's first card. Without a hand, nobody did."""
        played = _first(Played, self.events(number))
        return played.seat if played else None

    def ambushes(self, seat: Seat) -> int:
        """How many wars the seat began with its own lead, and won."""
        return sum(self.led_by(number) == seat for number in self.wars_won_by(seat))

    def bargains(self, seat: Seat) -> int:
        """How many rounds the seat took with the rank just above the card that it beat."""
        return sum(high == low + 1 for high, low in self._deciding_ranks(seat))

    def baits(self, seat: Seat, up_to: int, takers: tuple[int, ...]) -> int:
        """For two seats: how often the other took a card up to that rank with one of `takers`."""
        return sum(high in takers and low <= up_to for high, low in self._deciding_ranks(1 - seat))

    def _deciding_ranks(self, seat: Seat) -> list[tuple[int, int]]:
        """The winning rank and the beaten one, for each round that a card of the seat's won."""
        return [
            (won.card.rank, won.beaten.rank)
            for won in self.decisions_for(seat)
            if won.card is not None and won.beaten is not None
        ]

    def _standing(self, seat: Seat) -> tuple[int, int]:
        """Greater is better: first how long the seat lasted, and then the cards that it kept."""
        out_in = self.out_in[seat]
        if out_in is not None:
            return out_in, 0
        return self.length + 1, 0 if self.winner is None else self.held[seat][-1]


def _seats_with_most(counts: tuple[int, ...]) -> tuple[Seat, ...]:
    return tuple(seat for seat, count in enumerate(counts) if count == max(counts))


def _first(kind: type[_Kind], events: list[Event]) -> _Kind | None:
    return next((event for event in events if isinstance(event, kind)), None)
