"""The rule book of classic War. Each move lays one face-up layer, and decides no more than that."""

import random
from collections.abc import Callable, Sequence
from copy import copy
from typing import TypeVar

from war.engine.cards import DIVIDER, JOKER, RANK_OF, Card, Piles, Seat, cards_in, mixed
from war.engine.endings import EXHAUSTED, LOOP, Ending, Outcome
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
from war.engine.moves import FLIP, IllegalMoveError, Move
from war.engine.rules import Pickup, Rules, War

# One card each from some of the seats, in seat order.
Layer = dict[Seat, int]
Self = TypeVar("Self", bound="Position")


class Position:
    """A game between two moves. It begins with `start`, as that stood after `rounds` rounds."""

    def __init__(self, start: Piles, rules: Rules, rounds: int = 0) -> None:
        self.rules = rules
        self.piles = [bytearray(pile) for pile in start]
        self.seats = range(len(start))
        self.seats_in = [seat for seat in self.seats if start[seat]]
        self.rounds = rounds
        self.wars = 0
        # The round so far: its ties, its layers, and what each seat that dropped out still held.
        self.ties = 0
        self.table: list[Layer] = []
        self._rests: dict[Seat, bytes] = {}
        # The seats that lay the next face-up layer.
        self.playing = self.seats_in
        # Given a list, the position tells its events there.
        self.events: list[Event] | None = None
        # This is told each round's winner and its number of ties, as the round ends.
        self.on_round: Callable[[Seat | None, int], None] | None = None
        # The first round after which a repeat of the piles is looked for.
        self.watch_from = rules.limit
        self._seen: set[bytes] = set()
        self._pickup_orders = [self._pickup_order(winner) for winner in self.seats]
        self._needed_to_fight = rules.needed_to_fight
        self._has_upsets = rules.underdog or bool(rules.upstart)
        self._mixer = _mixer_for(start) if rules.pickup is Pickup.SHUFFLED else None
        self.outcome = self._judge()

    @property
    def to_move(self) -> Sequence[Seat]:
        return () if self.outcome else self.playing

    @property
    def legal_moves(self) -> Sequence[Move]:
        return () if self.outcome else (FLIP,)

    def play(self, move: Move) -> None:
        if self.outcome or move is not FLIP:
            raise IllegalMoveError("the game is over" if self.outcome else "there is no hand")
        layer: Layer = {}
        for seat in self.playing:
            layer[seat] = self.piles[seat].pop(0)
        self._compare(layer)

    def play_on(self, choose: Callable[["Position"], Move], until_round: int | None = None) -> None:
        """The game loop: play what `choose` picks, to the end of the game or of that round."""
        has_a_choice = self.rules.hand > 0
        while self.outcome is None and self.rounds != until_round:
            self.play(choose(self) if has_a_choice else FLIP)

    def copy(self: Self) -> Self:
        """One to try moves on. It tells nobody of them."""
        twin = copy(self)
        twin.piles = [pile.copy() for pile in self.piles]
        twin.table, twin._rests = self.table.copy(), self._rests.copy()
        twin._seen, twin._mixer = self._seen.copy(), copy(self._mixer)
        twin.events = twin.on_round = None
        return twin

    def _compare(self, layer: Layer) -> None:
        """One best card wins the round. Several are a tie."""
        self.table.append(layer)
        best_rank = 0
        for seat, card in layer.items():
            rank = RANK_OF[card]
            if rank > best_rank:
                best_rank, best = rank, [seat]
            elif rank == best_rank:
                best.append(seat)
        if self._has_upsets and (upset := self.rules.upset_of(best_rank)):
            best = [seat for seat, card in layer.items() if RANK_OF[card] == upset] or best
        if self.events is not None:
            self._tell_of_layer(layer, best)
        if len(best) == 1:
            self._end_round(best[0])
        else:
            self._go_to_war(best)

    def _go_to_war(self, tied: list[Seat]) -> None:
        self.ties += 1
        self.wars += 1
        self._tell(Tied(self.ties, tuple(tied)))
        called = self.playing if self.rules.war is War.EVERYONE else tied
        fighters = [seat for seat in called if len(self.piles[seat]) >= self._needed_to_fight]
        if len(fighters) > 1:
            self._drop_out(called, but=fighters)
            self.playing = fighters
            self._lay_stakes()
        elif won := self._win_without_a_fight(called, fighters):
            self._drop_out(called, but=[won.seat])
            self._tell(won)
            self._end_round(won.seat)
        else:
            self._drop_out(called, but=[])
            self._end_round(winner=None)

    def _win_without_a_fight(self, called: list[Seat], fighters: list[Seat]) -> Won | None:
        if fighters:
            return Won(fighters[0], Reason.UNOPPOSED)
        if (leader := self._sole_leader(called)) is not None:
            return Won(leader, Reason.MOST_CARDS)
        # A seat that dropped out earlier holds nothing, so it is no outsider.
        outsiders = [seat for seat in self.seats if seat not in called and self.piles[seat]]
        if outsiders:
            # Of equal piles, `max` takes the first: the lowest-numbered seat's.
            return Won(max(outsiders, key=self._held_by), Reason.OUTSIDER)
        return None

    def _drop_out(self, called: list[Seat], but: list[Seat]) -> None:
        for seat in called:
            if seat not in but:
                self._rests[seat] = bytes(self.piles[seat])
                self.piles[seat].clear()
                self._tell(DroppedOut(seat, cards_in(self._rests[seat])))

    def _lay_stakes(self) -> None:
        """A hand is never staked. With no hand, a short seat keeps its last card to turn up."""
        hand = self.rules.hand
        kept = hand or 1
        stakes: list[Layer] = [{} for _ in range(self.rules.stake)]
        for seat in self.playing:
            pile = self.piles[seat]
            for layer in stakes:
                if len(pile) > kept:
                    layer[seat] = pile.pop(hand)
        self.table += stakes
        if self.events is not None:
            self._tell(Staked(tuple(cards_in(_laid_by(seat, stakes)) for seat in self.seats)))

    def _end_round(self, winner: Seat | None) -> None:
        if winner is None:
            self._take_back()
        else:
            self._pick_up(winner)
        if not all(self.piles):
            self._send_out_the_empty()
        self.rounds += 1
        if self.on_round:
            self.on_round(winner, self.ties)
        self.table, self.ties, self.playing = [], 0, self.seats_in
        self.outcome = EXHAUSTED if winner is None else self._judge()

    def _send_out_the_empty(self) -> None:
        for seat in self.seats_in:
            if not self.piles[seat]:
                self.seats_in = [other for other in self.seats_in if other != seat]
                self._tell(WentOut(seat))

    def _pickup_order(self, winner: Seat) -> list[Seat]:
        first = 0 if self.rules.pickup is Pickup.PLAYER_FIRST else winner
        return [*self.seats[first:], *self.seats[:first]]

    def _pick_up(self, winner: Seat) -> None:
        """The winner takes the table, layer by layer, and then the rests."""
        order, pile = self._pickup_orders[winner], self.piles[winner]
        kept = len(pile)
        for layer in self.table:
            for seat in order:
                if seat in layer:
                    pile.append(layer[seat])
        if self._mixer:
            pile[kept:] = mixed(pile[kept:], self._mixer)
        if self._rests:
            for seat in order:
                pile += self._rests.pop(seat, b"")
        if self.events is not None:
            self._tell(Taken(winner, cards_in(pile[kept:])))

    def _take_back(self) -> None:
        returned = [self._rests.pop(seat, b"") + _laid_by(seat, self.table) for seat in self.seats]
        for pile, cards in zip(self.piles, returned, strict=True):
            pile += cards
        self._tell(Returned(tuple(map(cards_in, returned))))

    def _judge(self) -> Outcome | None:
        """Whether the game is over, between two rounds."""
        if len(self.seats_in) == 1:
            return Outcome(self.seats_in[0], Ending.ALL_CARDS)
        if self.rules.limit and self.rounds >= self.rules.limit:
            leader = self._sole_leader(self.seats_in)
            if leader is not None:
                return Outcome(leader, Ending.MOST_CARDS)
        return self._judge_endless() if self.rounds >= self.watch_from else None

    def _judge_endless(self) -> Outcome | None:
        """The same ranks in the same order would repeat for ever, unless they are shuffled."""
        if self._mixer:
            return None
        ranks = DIVIDER.join(self.piles).translate(RANK_OF)
        if ranks in self._seen:
            self._seen.clear()
            return LOOP
        self._seen.add(ranks)
        return None

    def _sole_leader(self, seats: list[Seat]) -> Seat | None:
        """The one of those seats that holds more than any other, if one does."""
        most = max(map(self._held_by, seats))
        leaders = [seat for seat in seats if self._held_by(seat) == most]
        return leaders[0] if len(leaders) == 1 else None

    def _held_by(self, seat: Seat) -> int:
        return len(self.piles[seat])

    def _tell(self, event: Event) -> None:
        if self.events is not None:
            self.events.append(event)

    def _tell_of_layer(self, layer: Layer, best: list[Seat]) -> None:
        cards = {seat: Card(code) for seat, code in layer.items()}
        self._tell(Turned(tuple(cards.get(seat) for seat in self.seats)))
        if len(best) == 1:
            card = cards.pop(best[0])
            beaten = max(cards.values())
            self._tell(Won(best[0], self._why_it_beats(card, beaten), card, beaten))

    def _why_it_beats(self, card: Card, beaten: Card) -> Reason:
        if card.rank > beaten.rank:
            return Reason.JOKER if card.rank == JOKER else Reason.HIGHER
        return Reason.UPSTART if card.rank == self.rules.upstart else Reason.UNDERDOG


def _laid_by(seat: Seat, layers: list[Layer]) -> bytes:
    return bytes(layer[seat] for layer in layers if seat in layer)


def _mixer_for(start: Piles) -> random.Random:
    """Seeded by the piles, so that the same start always mixes the same way."""
    return random.Random(int.from_bytes(DIVIDER + DIVIDER.join(start), "big"))
