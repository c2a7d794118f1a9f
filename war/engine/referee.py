"""How a round is played, with its whole chain of wars: the only statement of those rules."""

import random

from war.engine.cards import ACE, JOKER, RANK_OF, Card, Position, Seat, cards_in, mixed
from war.engine.events import (
    DroppedOut,
    Event,
    Reason,
    Returned,
    Staked,
    Taken,
    Tied,
    Turned,
    WentOut,
    Won,
)
from war.engine.rules import Pickup, Rules, Short, War

# One card each from some of the seats, in seat order.
Layer = dict[Seat, int]

# No card has this code, so it can stand between piles.
DIVIDER = b"\xff"


class Referee:
    """Holds the piles and plays rounds with them. Given a list, it tells its events there."""

    def __init__(self, start: Position, rules: Rules, events: list[Event] | None = None) -> None:
        self.rules = rules
        self.piles = [bytearray(pile) for pile in start]
        self.seats = range(len(start))
        self.seats_in = [seat for seat in self.seats if start[seat]]
        self.rounds = 0
        self.wars = 0
        self._events = events
        self._pickup_orders = [self._pickup_order(winner) for winner in self.seats]
        self._needed_to_fight = rules.stake + 1 if rules.short is Short.FORFEIT else 1
        self._mixer = _mixer_for(start) if rules.pickup is Pickup.SHUFFLED else None

    @property
    def position(self) -> Position:
        return tuple(map(bytes, self.piles))

    def play_round(self) -> Seat | None:
        """Play one round, and return its winner. None means that it could not be decided."""
        self.rounds += 1
        table: list[Layer] = []
        # What each seat that dropped out still held.
        rests: dict[Seat, bytes] = {}

        best = self._turn_up(self.seats_in, table)
        winner = best[0] if len(best) == 1 else self._go_to_war(best, table, rests)
        if winner is None:
            self._take_back(table, rests)
        else:
            self._pick_up(winner, table, rests)

        for seat in self.seats_in:
            if not self.piles[seat]:
                self.seats_in = [other for other in self.seats_in if other != seat]
                self._tell(WentOut(seat))
        return winner

    def _turn_up(self, seats: list[Seat], table: list[Layer]) -> list[Seat]:
        """Lay a face-up layer, and return the seats that have its best cards."""
        layer: Layer = {}
        highest_rank = 0
        for seat in seats:
            card = layer[seat] = self.piles[seat].pop(0)
            rank = RANK_OF[card]
            if rank > highest_rank:
                highest_rank = rank
                best = [seat]
            elif rank == highest_rank:
                best.append(seat)
        table.append(layer)

        if highest_rank == ACE and self.rules.underdog:
            lowest_rank = self.rules.lowest_rank
            underdogs = [seat for seat in seats if RANK_OF[layer[seat]] == lowest_rank]
            best = underdogs or best
        if self._events is not None:
            self._tell_of_layer(layer, best)
        return best

    def _go_to_war(
        self, best: list[Seat], table: list[Layer], rests: dict[Seat, bytes]
    ) -> Seat | None:
        """Fight one war after another, until the round is decided or cannot be."""
        depth = 0
        while len(best) > 1:
            depth += 1
            self.wars += 1
            self._tell(Tied(depth, tuple(best)))
            face_up = table[-1]
            called = list(face_up) if self.rules.war is War.EVERYONE else best
            fighters = [seat for seat in called if self._held_by(seat) >= self._needed_to_fight]

            if len(fighters) <= 1:
                won = self._win_without_a_fight(called, fighters)
                winner = won.seat if won else None
                self._drop_out([seat for seat in called if seat != winner], rests)
                if won:
                    self._tell(won)
                return winner

            if fighters != called:
                self._drop_out([seat for seat in called if seat not in fighters], rests)
            self._lay_stakes(fighters, table)
            best = self._turn_up(fighters, table)
        return best[0]

    def _win_without_a_fight(self, called: list[Seat], fighters: list[Seat]) -> Won | None:
        if fighters:
            return Won(fighters[0], Reason.UNOPPOSED)
        if (leader := self.sole_leader(called)) is not None:
            return Won(leader, Reason.MOST_CARDS)
        # A seat that dropped out earlier holds nothing, so it is no outsider.
        outsiders = [seat for seat in self.seats if seat not in called and self.piles[seat]]
        if outsiders:
            # Of equal piles, `max` takes the first: the lowest-numbered seat's.
            return Won(max(outsiders, key=self._held_by), Reason.OUTSIDER)
        return None

    def sole_leader(self, seats: list[Seat]) -> Seat | None:
        """The one of those seats that holds more than any other, if one does."""
        most = max(map(self._held_by, seats))
        leaders = [seat for seat in seats if self._held_by(seat) == most]
        return leaders[0] if len(leaders) == 1 else None

    def _held_by(self, seat: Seat) -> int:
        return len(self.piles[seat])

    def _drop_out(self, seats: list[Seat], rests: dict[Seat, bytes]) -> None:
        for seat in seats:
            rests[seat] = bytes(self.piles[seat])
            self.piles[seat].clear()
            self._tell(DroppedOut(seat, cards_in(rests[seat])))

    def _lay_stakes(self, fighters: list[Seat], table: list[Layer]) -> None:
        """Lay the face-down layers. A short seat keeps its last card to turn up."""
        stakes: list[Layer] = [{} for _ in range(self.rules.stake)]
        for seat in fighters:
            pile = self.piles[seat]
            for layer in stakes:
                if len(pile) > 1:
                    layer[seat] = pile.pop(0)
        table += stakes
        if self._events is not None:
            self._tell(Staked(tuple(cards_in(_laid_by(seat, stakes)) for seat in self.seats)))

    def _pickup_order(self, winner: Seat) -> list[Seat]:
        first = 0 if self.rules.pickup is Pickup.PLAYER_FIRST else winner
        return [*self.seats[first:], *self.seats[:first]]

    def _pick_up(self, winner: Seat, table: list[Layer], rests: dict[Seat, bytes]) -> None:
        """The winner takes the table, layer by layer, and then the rests."""
        order = self._pickup_orders[winner]
        pile = self.piles[winner]
        kept = len(pile)
        for layer in table:
            for seat in order:
                if seat in layer:
                    pile.append(layer[seat])
        if self._mixer:
            pile[kept:] = mixed(pile[kept:], self._mixer)
        if rests:
            for seat in order:
                pile += rests.get(seat, b"")
        if self._events is not None:
            self._tell(Taken(winner, cards_in(pile[kept:])))

    def _take_back(self, table: list[Layer], rests: dict[Seat, bytes]) -> None:
        returned = [rests.get(seat, b"") + _laid_by(seat, table) for seat in self.seats]
        for pile, cards in zip(self.piles, returned, strict=True):
            pile += cards
        self._tell(Returned(tuple(map(cards_in, returned))))

    def _tell(self, event: Event) -> None:
        if self._events is not None:
            self._events.append(event)

    def _tell_of_layer(self, layer: Layer, best: list[Seat]) -> None:
        cards = {seat: Card(code) for seat, code in layer.items()}
        self._tell(Turned(tuple(cards.get(seat) for seat in self.seats)))
        if len(best) == 1:
            winner = best[0]
            card = cards.pop(winner)
            beaten = max(cards.values())
            self._tell(Won(winner, _why_it_beats(card, beaten), card, beaten))


def _why_it_beats(card: Card, beaten: Card) -> Reason:
    if card.rank == JOKER:
        return Reason.JOKER
    return Reason.HIGHER if card.rank > beaten.rank else Reason.UNDERDOG


def _laid_by(seat: Seat, layers: list[Layer]) -> bytes:
    return bytes(layer[seat] for layer in layers if seat in layer)


def _mixer_for(start: Position) -> random.Random:
    """Seeded by the piles, so that the same start always mixes the same way."""
    return random.Random(int.from_bytes(DIVIDER + DIVIDER.join(start), "big"))
