"""The script of one round: who is playing, and where its cards lie so far."""

from collections import Counter
from functools import partial

from war.animation import card_names, table_words
from war.animation.channel import Channel
from war.animation.cues import Cue
from war.animation.easing import ease_out
from war.animation.frame import Frame, Place, Score, Slot, Sprite, Stance, Standing, Words
from war.animation.script import Script
from war.animation.timeline import FACE_UP, Track
from war.animation.timing import COUNTER_ROLL, FRONT_MOVE, Timing
from war.engine.cards import Card, Seat
from war.engine.game import Game
from war.game.rivals import Rival
from war.game.seats import Cast
from war.text.addressed import Addressed, AddressedPlural

ONLOOKER = Stance(scale=0.72, dim=0.45)


class RoundScript(Script):
    def __init__(
        self, game: Game, number: int, cast: Cast, timing: Timing, rival: Rival | None
    ) -> None:
        self.before = Standing(number - 1, game.counts[number - 1])
        super().__init__(game, number - 1, timing)
        self.rival = rival
        self.number = number
        self.cast = cast
        self.round_number = Channel.of(number)
        self.depth = 0
        self.war_declared_at = 0.0
        # Each seat's card in the middle, and those that it has staked.
        self.duel: dict[Seat, Card] = {}
        self.stakes: list[list[Card]] = [[] for _ in cast]
        self.dropped_out: list[Seat] = []
        # The seats whose card in the middle has no part in deciding the round.
        self.onlookers: set[Seat] = set()
        # Whether the new cards slip in beneath the last round's, and take their place unseen.
        self.swaps_cards = False
        if self.before.endangered:
            self.sound(Cue.HEARTBEAT)

    def follow_on_from(self, previous: Frame) -> None:
        """Sweep up the cards that the last round left on show, and let what was moving arrive."""
        timing, (rolling_from, _, _) = self.timing, previous.score
        self.piles = Channel.of(previous.piles)
        self.score = Channel.of(rolling_from).to(self.score.last, 0, COUNTER_ROLL, ease_out)
        self.front = Channel.of(previous.front).to(self.front.last, 0, FRONT_MOVE, ease_out)
        # The cards move first. Then the round is counted, and the faces relax.
        number, faces = Channel.of(previous.round_number), Channel.of(previous.expressions)
        self.round_number = number.to(self.number, timing.flip_delay)
        self.expressions = faces.to(self.expressions.last, timing.flip_delay)
        if self.hand:
            self.caption = Channel.of(previous.caption)
        if previous.tag is None:
            return
        winner = previous.tag.seat
        next_card = self.game.piles_after(self.before.rounds)[winner][0]
        must_wait = not previous.piles[winner] or any(s.card == next_card for s in previous.sprites)
        self.swaps_cards = timing.brisk and not must_wait
        swept_at = timing.slide if self.swaps_cards else 0
        self.extras = [self._swept(sprite, winner, swept_at) for sprite in previous.sprites]
        if self.swaps_cards:
            self.caption = Channel.of(previous.caption)
            self.tag = self.tag.to(previous.tag, 0).to(None, swept_at)
        if must_wait:
            self.now = timing.collect

    def _swept(self, sprite: Sprite, winner: Seat, at: float) -> Track:
        timing = self.timing
        return Track(
            sprite.card,
            leaves=0,
            lands=at + timing.collect,
            slot=Channel.of(sprite.target).to(Slot(Place.UNDER_PILE, winner), at, timing.collect),
            owner=Channel.of(winner),
            turn=FACE_UP.to(0, at, timing.turn_back),
            stance=Channel.of(sprite.stance).to(Stance(), 0, timing.collect / 2),
        )

    def lay_in_duel(self, laid: dict[Seat, Card]) -> None:
        self.sound(Cue.SLIDE)
        self.duel |= laid
        self.onlookers -= laid.keys()
        for seat, card in laid.items():
            self.lay(card, Slot(Place.DUEL, seat), self.timing.slide, ease_out)

    def laid_by(self, card: Card) -> Seat:
        return self.tracks[card].owner.values[0]

    def show_stakes(self, over: float = COUNTER_ROLL) -> None:
        laid = Counter(map(self.laid_by, self.tracks))
        staked = tuple(laid[seat] for seat in range(len(self.cast)))
        held = tuple(count - laid[seat] for seat, count in enumerate(self.before.counts))
        self.show_score(Score(held, staked), over)

    def tell_the_stakes(self) -> None:
        """Unless the rival's rule has that line."""
        text, _, _, picture = self.caption.last
        if not picture:
            self.write(text, partial(table_words.AT_STAKE, len(self.tracks)))

    def about(self, seat: Seat, sentence: Addressed) -> Words:
        player = self.cast[seat]
        return lambda: sentence(player.name, player.is_you)

    def counting(self, seat: Seat, sentence: AddressedPlural, count: int) -> Words:
        player = self.cast[seat]
        return lambda: sentence(player.name, player.is_you, count)

    def shows(self, seat: Seat, card: Card) -> Words:
        name = self.cast[seat].name
        return lambda: table_words.SHOWS(name=name, card=card_names.name(card))

    def is_good_news(self, winner: Seat) -> bool:
        """The sounds take the people's side, if there are any."""
        return not self.cast[winner].computer or all(player.computer for player in self.cast)
