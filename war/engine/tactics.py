"""The rule book of Tactics: War for two, with a hand of cards to choose from."""

from collections.abc import Sequence

from war.engine.cards import Card, Piles, Seat, cards_in
from war.engine.endings import LOOP, Ending, Outcome
from war.engine.events import Played
from war.engine.moves import IllegalMoveError, Move
from war.engine.position import Position
from war.engine.rules import LONGEST_LIMIT, Rules
from war.engine.view import View


class Tactics(Position):
    """A layer takes two moves: one seat leads a card, and the other answers it."""

    def __init__(self, start: Piles, rules: Rules, rounds: int = 0) -> None:
        super().__init__(start, rules, rounds)
        self.led: Card | None = None
        self.moves: list[Card] = []
        self.last_winner: Seat | None = None
        # The cards whose place an attentive player knows, even while they lie face down.
        self._followed: frozenset[int] = frozenset()

    @property
    def leader(self) -> Seat:
        return self.rounds % len(self.seats)

    @property
    def mover(self) -> Seat:
        return self.leader if self.led is None else 1 - self.leader

    @property
    def to_move(self) -> Sequence[Seat]:
        return () if self.outcome else (self.mover,)

    def hand(self, seat: Seat) -> tuple[Card, ...]:
        return cards_in(self.piles[seat][: self.rules.hand])

    @property
    def matches(self) -> tuple[Card, ...]:
        """The mover's cards of the rank that was led."""
        led = self.led
        return () if led is None else tuple(c for c in self.hand(self.mover) if c.rank == led.rank)

    @property
    def legal_moves(self) -> Sequence[Card]:
        return () if self.outcome else self.matches or self.hand(self.mover)

    def play(self, move: Move) -> None:
        if not isinstance(move, Card) or move not in self.legal_moves:
            raise IllegalMoveError(self._why_not(move))
        seat, led = self.mover, self.led
        self._tell(Played(seat, move, forced=bool(self.matches)))
        self.piles[seat].remove(move)
        self.moves.append(move)
        self._followed |= {move}
        if led is None:
            self.led = move
        else:
            self.led = None
            self._compare({0: led, 1: move} if self.leader == 0 else {0: move, 1: led})

    def view(self) -> View:
        """All that the screen has shown the mover, and nothing that it has not."""
        hands = tuple(map(self.hand, self.seats))
        hidden = [cards_in(pile[self.rules.hand :]) for pile in self.piles]
        on_table = cards_in(card for layer in self.table for card in layer.values())
        unseen = [c for cards in (*hidden, on_table) for c in cards if c not in self._followed]
        return View(
            rules=self.rules,
            seat=self.mover,
            rounds=self.rounds,
            ties=self.ties,
            last_winner=self.last_winner,
            led=self.led,
            legal=tuple(self.legal_moves),
            hands=hands,
            piles=tuple(tuple(self._if_followed(card) for card in pile) for pile in hidden),
            table=tuple(map(self._if_followed, on_table)),
            unseen=tuple(sorted(unseen)),
        )

    def copy(self) -> "Tactics":
        twin = super().copy()
        twin.moves = self.moves.copy()
        return twin

    def _if_followed(self, card: Card) -> Card | None:
        return card if card in self._followed else None

    def _pick_up(self, winner: Seat) -> None:
        """The whole table is shown as it is taken, but a shuffle loses its order again."""
        taken = {card for layer in self.table for card in layer.values()}
        self._followed = self._followed - taken if self._mixer else self._followed | taken
        self.last_winner = winner
        super()._pick_up(winner)

    def _judge_endless(self) -> Outcome | None:
        """A repeat proves nothing when people choose, so a game stops at the longest limit."""
        if self.rounds < LONGEST_LIMIT:
            return None
        leader = self._sole_leader(self.seats_in)
        return LOOP if leader is None else Outcome(leader, Ending.MOST_CARDS)

    def _why_not(self, move: Move) -> str:
        if self.outcome:
            return "the game is over"
        seat, hand = self.mover + 1, self.hand(self.mover)
        if move not in hand:
            return f"it is seat {seat}'s move, and its hand is {' '.join(map(repr, hand))}"
        return f"seat {seat} holds the rank of {self.led!r}, which was led, and must match it"
