"""Which pad has which seat at one table. A pad is known by SDL's instance id."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from war.engine.cards import MOST_SEATS, Seat


class PadSeats:
    def __init__(self, seats: Mapping[int, Seat], kept: Mapping[Seat, str]) -> None:
        self.seats = dict(seats)
        # Seats whose pads are unplugged, each with the identity of the pad that it waits for.
        self.kept = dict(kept)

    @classmethod
    def kept_for(cls, seating: Sequence[str]) -> PadSeats:
        """`seating` is as `Pads.seating` gives it."""
        return cls({}, {seat: identity for seat, identity in enumerate(seating) if identity})

    def seat(self, pad: int, seat: Seat) -> None:
        self.seats[pad] = seat
        self.kept.pop(seat, None)

    def seat_among(self, pad: int, people: tuple[Seat, ...]) -> Seat | None:
        """The pad's seat. If it has none among `people`, it takes one that has no pad."""
        if self.seats.get(pad) not in people:
            free = [seat for seat in people if seat not in self.seats.values()]
            if not free:
                return None
            # It may be standing in for the last pad to go flat, and not for the keyboard.
            self.seat(pad, next((seat for seat in reversed(self.kept) if seat in free), free[0]))
        return self.seats[pad]

    def plug_in(self, pad: int, identity: str) -> None:
        for seat, awaited in sorted(self.kept.items()):
            if awaited == identity and pad not in self.seats and seat not in self.seats.values():
                self.seat(pad, seat)

    def unplug(self, pad: int, identity: str) -> None:
        if pad in self.seats:
            self.kept[self.seats.pop(pad)] = identity

    def only(self, seats: Collection[Seat]) -> PadSeats:
        return PadSeats(
            {pad: seat for pad, seat in self.seats.items() if seat in seats},
            {seat: pad for seat, pad in self.kept.items() if seat in seats},
        )

    def closed_up(self, removed: Seat) -> PadSeats:
        """The seats after that one move up, with their pads."""
        return PadSeats(
            {pad: seat - (seat > removed) for pad, seat in self.seats.items()},
            {seat - (seat > removed): pad for seat, pad in self.kept.items()},
        )

    def filled_from(self, other: PadSeats) -> PadSeats:
        """A seat that has no pad here gets the one it has there, if that is free."""
        empty = set(range(MOST_SEATS)) - {*self.seats.values(), *self.kept}
        spare = other.only(empty)
        kept = {seat: pad for seat, pad in spare.kept.items() if pad not in self.kept.values()}
        return PadSeats(spare.seats | self.seats, kept | self.kept)
