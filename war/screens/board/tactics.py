"""The board of Tactics: the seats take turns to choose a card from their open hands."""

import math
from collections.abc import Sequence

import pygame

from war.animation import card_names, table_words
from war.animation.channel import Channel
from war.animation.frame import Caption, Frame
from war.animation.timing import CARD_LIFT, TURN_GRACE
from war.animation.turns import Turn, Turns
from war.engine.cards import Card
from war.engine.tactics import Tactics
from war.game.playthrough import Playthrough
from war.game.skill_words import SKILL_WORDS
from war.screens.board import coaching
from war.screens.board.board import Board
from war.screens.board.buttons import control_buttons, hand_buttons
from war.screens.context import Context
from war.screens.table.hand_marks import Mark, Worth
from war.text.aloud import spoken
from war.text.controls import LABELLED
from war.text.language import Phrase
from war.ui.commands import Action, Command, PickCard, TurnCard
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas
from war.ui.input.targets import Device
from war.ui.widgets.buttons import Button

_PLAY_CARD = Phrase("Play card")
# Translators: one word, under a card: it would win. The next, under a card that must be played.
_WINS = Phrase("Wins", "of a card")
_MATCH = Phrase("Match", "of a card")
_SKIP_MEANS = Phrase("Your side will play the first card that it can, to the end.")

_LARGEST_HAND = 5
_NUMBER_KEYS = {
    first + place: PickCard(place)
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for place in range(_LARGEST_HAND)
}


class TacticsBoard(Board):
    takes_arrows = True
    keys_by_place = _NUMBER_KEYS
    # A skill takes time to think.
    rounds_skipped_a_step = 1

    def __init__(self, context: Context, playthrough: Playthrough) -> None:
        super().__init__(context, playthrough)
        assert isinstance(self.game.position, Tactics)
        self.position = self.game.position
        # The place in the hand that Space would play, on the controls' clock so that it can lift.
        self._cursor: Channel[int | None] = Channel.of(None)
        self._opened_at = math.inf
        self._hovered: Action | None = None
        # The card that the seat to move will play, if no person picks one.
        self._choice: Card | None = None
        if self.game.moves:
            self.take_up_round(self.game.rounds + 1, Turns())

    @property
    def is_choosing(self) -> bool:
        """Whether the table is waiting for a person."""
        return self._cursor.last is not None

    @property
    def moving(self) -> bool:
        is_lifting = self._cursor.blend(self.context.controls.now)[2] < 1
        return super().moving or is_lifting or not self.is_choosing

    @property
    def reason_to_ask(self) -> Phrase | None:
        has_chosen = any(self._has_moved(seat) for seat in self.people)
        return super().reason_to_ask or (
            _SKIP_MEANS if has_chosen and not self.playthrough.outcome else None
        )

    def _has_moved(self, seat: int) -> bool:
        return len(self.game.moves) > seat

    def take(self, action: Action) -> None:
        cursor = self._cursor.last
        is_a_play = action is Command.PLAY or isinstance(action, PickCard | TurnCard)
        if cursor is None:
            if is_a_play and self.playhead.timeline.momentous:
                self.playhead.hurry()
            return
        # A press that comes as the turn does was made before the hand could be read.
        if is_a_play and self.context.controls.now < self._opened_at + TURN_GRACE:
            return
        hand = self.position.hand(self.position.mover)
        match action:
            case Command.LEFT | Command.RIGHT:
                self._point_at((cursor + (1 if action is Command.RIGHT else -1)) % len(hand))
            case PickCard(place) if place < len(hand):
                self._try(hand[place])
            case Command.PLAY:
                self._try(hand[cursor])
            case TurnCard(seat) if seat == self.position.mover and self._is_from_a_pad:
                self._try(hand[cursor])

    @property
    def _is_from_a_pad(self) -> bool:
        """The seats' letters play nothing here: they would not say which card."""
        return self.context.controls.device is Device.PAD

    def _point_at(self, place: int) -> None:
        self._move_cursor(place)
        card = self.position.hand(self.position.mover)[place]
        mark = next(mark for mark in self.marks() if mark.card == card)
        self.context.narrator.say(spoken(card_names.name(card), mark.word))

    def _move_cursor(self, place: int | None) -> None:
        now = self.context.controls.now
        self._cursor = Channel.of(self._cursor.last).to(place, now, CARD_LIFT)

    def _try(self, card: Card) -> None:
        if card not in self.position.legal_moves:
            self.context.notices.tell(coaching.why_not(self.position))
            return
        self.context.narrator.turn_cards(PickCard(0))
        if hint := self._hint():
            self.session.prefer("taught", (*self.session.profile.taught, hint.name))
        self.context.notices.drop_news()
        self._play(card, self.playhead.time)

    def _play(self, card: Card, time: float, automatic: bool = False) -> None:
        turn = Turn(self.position.ties, self.position.mover, time)
        self._cursor, self._choice = Channel.of(None), None
        self.playthrough.play(card, automatic)
        self.restage_round(self.turns.with_turn(turn))

    def play_on(self, seconds: float) -> None:
        self.advance(seconds)
        self._move_if_due(seconds)
        if self.playhead.finished and not self.playthrough.outcome:
            self.show_round(self.game.rounds + 1, Turns())
        else:
            self._offer_the_move()

    def _move_if_due(self, seconds: float) -> None:
        """Choosing and playing take a step each, while the table is still for the mover's pause."""
        call, time = self.playhead.timeline.call, self.playhead.time_after(seconds, self.speed)
        if not call or time < call.since or not self._is_unaided:
            return
        if self._choice is None:
            choice = self.playthrough.choose(self.position)
            assert isinstance(choice, Card)
            self._choice = choice
        # Until the pause is over, a person may still take their seat back from autoplay.
        elif time >= call.due or self.position.mover not in self.people:
            self._play(self._choice, max(call.due, self.playhead.time), self.plays_itself)

    @property
    def _is_unaided(self) -> bool:
        """Whether the seat to move needs no person."""
        return self.plays_itself or self.position.mover not in self.people

    def _offer_the_move(self) -> None:
        call, hovered = self.playhead.timeline.call, self.context.controls.pointer.hovered
        if not call or self.playhead.time < call.since or self._is_unaided:
            self._cursor = Channel.of(None)
            return
        hand = self.position.hand(self.position.mover)
        if not self.is_choosing:
            self._opened_at, self._hovered = self.context.controls.now, None
            self.playhead.relax()
            self._move_cursor(hand.index(self.position.legal_moves[0]))
        if hovered != self._hovered and isinstance(hovered, PickCard) and hovered.place < len(hand):
            self._point_at(hovered.place)
        self._hovered = hovered

    def skip_to_end(self) -> None:
        self._cursor = Channel.of(None)
        super().skip_to_end()

    def marks(self, ahead: float = 0.0) -> Sequence[Mark]:
        if not self.is_choosing:
            return ()
        position, controls = self.position, self.context.controls
        left, reached, amount = self._cursor.blend(controls.now + ahead)
        their_ranks = {card.rank for card in position.hand(1 - position.mover)}
        matches, marks = position.matches, []
        for place, card in enumerate(position.hand(position.mover)):
            key = "" if controls.device is Device.PAD else str(place + 1)
            lift = amount if place == reached else 1 - amount if place == left else 0
            mark = Mark(card, key=key, lift=lift)
            if card in matches:
                mark = mark._replace(worth=Worth.GOOD, word=_MATCH())
            elif matches:
                mark = mark._replace(worth=Worth.BARRED)
            elif position.led is not None and position.rules.beats(card.rank, position.led.rank):
                mark = mark._replace(worth=Worth.GOOD, icon="check", word=_WINS())
            elif position.led is None and card.rank in their_ranks:
                mark = mark._replace(icon="tactics", word=table_words.war_name(1))
            marks.append(mark)
        return marks

    def frame(self, ahead: float = 0.0) -> Frame:
        frame = super().frame(ahead)
        if not self.is_choosing:
            return frame
        if not self.game.moves:
            return self.as_opening(frame)
        prompt = coaching.prompt(self.position, self.cast[self.position.mover])
        # A war's caption says what is at stake, or shows the rival's rule.
        kept = frame.caption if self.position.ties else Caption()
        return frame._replace(caption=kept._replace(text=prompt))

    def opening_caption(self) -> Caption:
        if not self.is_choosing:
            return Caption()
        prompt = coaching.prompt(self.position, self.cast[self.position.mover])
        if self.playthrough.table.has_company:
            return Caption(prompt)
        skill = SKILL_WORDS[self.playthrough.table.skill]
        return Caption(prompt, lambda: LABELLED(label=skill.name(), value=skill.meaning()))

    def _hint(self) -> coaching.Hint | None:
        return (
            coaching.hint_for(self.position, self.session.profile.taught)
            if self.is_choosing
            else None
        )

    def announcement(self) -> str:
        return "" if self.is_skipping else spoken(self.score(), *self.opening_words())

    def status(self) -> str:
        if not self.is_choosing:
            return ""
        hint = self._hint()
        return spoken(coaching.read_aloud(self.position, self.cast), hint.words() if hint else "")

    def make_buttons(self, size: Size) -> Sequence[Button]:
        speed = self.session.settings.speed if self.autoplay else None
        controls = control_buttons(size, self.context.prompts, False, speed, False, _PLAY_CARD)
        # The hand that is to be played from next, so that a pointer resting on a card lifts it.
        seat = self.position.mover if len(self.people) != 1 else self.people[0]
        return (*controls, *hand_buttons(size, self.playhead.timeline.shape, seat))

    def draw_above(self, canvas: Canvas, frame: Frame, banner: Box) -> None:
        if hint := self._hint():
            canvas.part(coaching.draw_hint, banner, hint.words())
