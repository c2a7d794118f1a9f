"""The board of classic War: one press flips for everyone, or each person turns their own card."""

from collections.abc import Sequence
from functools import partial

from war.animation.frame import Caption, Frame
from war.animation.turns import EVERYONE_AT_ONCE, Turn, Turns, already_turned
from war.engine.cards import FEWEST_SEATS, Seat
from war.engine.moves import FLIP
from war.game.playthrough import Playthrough
from war.screens.board.board import Board
from war.screens.board.buttons import control_buttons, table_buttons
from war.screens.context import Context
from war.text.addressed import Addressed
from war.text.aloud import spoken, with_key
from war.text.language import Phrase
from war.ui.commands import SEAT_KEYS, Action, Command, TurnCard
from war.ui.drawing.box import Size
from war.ui.input.targets import Device
from war.ui.widgets.buttons import Button, Style

_HIGHER_CARD_WINS = Phrase("The higher card takes both")
_HIGHEST_CARD_WINS = Phrase("The highest card takes them all")
_PRESS_OR_CLICK = Phrase("Press {key}, or click your pile")
_CLICK_PILE = Phrase("Click your pile")
_PRESS_TO_PLAY = Phrase("Press {key} to play a round")
_EACH_TURNS = Phrase("Each of you turns your own card")
_TURN_YOUR_CARD = Addressed(Phrase("Turn your card"), Phrase("{name}, turn your card"))
_ONLY_COMPUTERS = Phrase("Only computers are left. “{button}” skips ahead.")


class ClassicBoard(Board):
    def __init__(self, context: Context, playthrough: Playthrough) -> None:
        super().__init__(context, playthrough)
        # Who has already asked for the next round: some seats, or everyone.
        self._eager_seats: set[Seat] = set()
        self._all_eager = False
        if self.game.is_mid_round:
            self.take_up_round(
                playthrough.round, already_turned(self.game.position.ties, self.game.seats)
            )

    @property
    def people(self) -> tuple[Seat, ...]:
        return () if self.only_computers_left else super().people

    @property
    def only_computers_left(self) -> bool:
        if self.game.seats == FEWEST_SEATS:
            return False
        (rounds, counts), people = self.standing, self.playthrough.table.people
        is_over = self.playthrough.outcome and rounds == self.game.rounds
        if is_over or self.is_skipping or not people:
            return False
        return not any(counts[seat] for seat in people)

    @property
    def awaited(self) -> tuple[Seat, ...]:
        call = self.playhead.timeline.call
        return call.seats if call else ()

    def take(self, action: Action) -> None:
        match action:
            case Command.PLAY:
                self.context.narrator.turn_cards(action)
                self._turn_every_card()
            case TurnCard(seat) if seat in self.people and self.standing.counts[seat]:
                self.context.narrator.turn_cards(action)
                self._turn_own_card(seat)

    def play_on(self, seconds: float) -> None:
        if self.plays_itself and self.awaited:
            self._turn_every_card()
        self.advance(seconds)
        self._flip_if_due(seconds)
        if self.playhead.finished:
            self._begin_round_if_asked()

    def _flip_if_due(self, within: float = 0) -> None:
        """The engine plays a layer only as the last of its cards begins to turn."""
        while (call := self.playhead.timeline.call) and not call.seats:
            if call.due > self.playhead.time_after(within, self.speed):
                return
            self.playthrough.play(FLIP, automatic=self.plays_itself)
            self.restage_round(self.turns)

    def _turn_every_card(self) -> None:
        if self.awaited:
            self.restage_round(self.turns._replace(all_from=self.playhead.time))
            self._flip_if_due()
        elif self.playhead.finished:
            self._all_eager = True
            self._begin_round_if_asked()
        elif self.playhead.timeline.momentous or self.playhead.timeline.call:
            self.playhead.hurry()
        else:
            self._all_eager = True
            self.playhead.rush()

    def _turn_own_card(self, seat: Seat) -> None:
        call, time = self.playhead.timeline.call, self.playhead.time
        if call:
            # A press that comes before the tie has shown must not spoil the card that decides it.
            if seat in call.seats and time >= call.since:
                self.restage_round(self.turns.with_turn(Turn(call.layer, seat, time)))
                self._flip_if_due()
            return
        self._eager_seats.add(seat)
        if self.playhead.finished:
            self._begin_round_if_asked()
        elif self._is_everyone_eager() and not self.playhead.timeline.momentous:
            self.playhead.rush()

    def _is_everyone_eager(self) -> bool:
        return self._eager_seats >= {seat for seat in self.people if self.standing.counts[seat]}

    def _begin_round_if_asked(self) -> None:
        eager = [seat for seat in self._eager_seats if self.standing.counts[seat]]
        everyone = self._all_eager or self.plays_itself
        if self.playthrough.outcome or not (everyone or eager):
            return
        by_hand = Turns(tuple(Turn(layer=0, seat=seat, time=0) for seat in eager))
        number = self.game.rounds + 1
        if everyone or self._is_everyone_eager():
            self.playthrough.play(FLIP, automatic=self.plays_itself)
        self._eager_seats, self._all_eager = set(), False
        self.show_round(number, EVERYONE_AT_ONCE if everyone else by_hand)
        self._flip_if_due()

    def announcement(self) -> str:
        if self.is_skipping:
            return ""
        if self.playthrough.round:
            is_to_be_played = not (self.autoplay or self.awaited)
            return spoken(self.score(), self.with_key(Command.PLAY) if is_to_be_played else "")
        opening = self.opening_caption()
        own_keys = self._whose_turn(self.people) if len(self.people) > 1 else ""
        how_to_play = (opening.text(), opening.detail(), own_keys)
        return spoken(
            self.score(), *self.opening_words(), *how_to_play, self.with_key(Command.SAY_SCORE)
        )

    def status(self) -> str:
        if self.awaited:
            return "" if self.playhead.moving else self._whose_turn(self.awaited)
        # Not until the last person has been seen out.
        lanes = self.playhead.timeline.lanes.value(self.playhead.time)
        is_seated = any(seat in lanes for seat in self.playthrough.table.people)
        if is_seated or not self.only_computers_left:
            return ""
        return spoken(_offer_to_skip(), self.with_key(Command.PLAY_TO_END))

    def _whose_turn(self, seats: Sequence[Seat]) -> str:
        cast, keys = self.cast, self.seat_keys()
        calls = {seat: _TURN_YOUR_CARD(cast[seat].name, cast[seat].is_you) for seat in seats}
        return spoken(*(with_key(call, keys[seat]) for seat, call in calls.items()))

    def make_buttons(self, size: Size) -> Sequence[Button]:
        timeline, time, people = self.playhead.timeline, self.playhead.time, self.people
        speed = self.session.settings.speed if self.autoplay else None
        has_company, offers_skip = len(people) > 1, self.only_computers_left
        return (
            *control_buttons(size, self.context.prompts, has_company, speed, offers_skip),
            *table_buttons(
                size,
                timeline.shape,
                timeline.lanes.value(time),
                people,
                timeline.awaited.value(time),
            ),
        )

    def frame(self, ahead: float = 0.0) -> Frame:
        frame = super().frame(ahead)
        if self.only_computers_left and not self.autoplay and not frame.heat:
            return frame._replace(caption=Caption(frame.caption.text, _offer_to_skip))
        return frame

    def opening_caption(self) -> Caption:
        table, prompts = self.playthrough.table, self.context.prompts
        text = _HIGHER_CARD_WINS if table.seats == FEWEST_SEATS else _HIGHEST_CARD_WINS
        if len(self.people) > 1:
            return Caption(text, _EACH_TURNS)
        if self.people and prompts.device is Device.MOUSE:
            return Caption(text, _CLICK_PILE)
        clicks_too = self.people and prompts.device is Device.KEYBOARD
        hint = _PRESS_OR_CLICK if clicks_too else _PRESS_TO_PLAY
        return Caption(text, partial(hint, key=prompts.button(Command.PLAY, Style.PRIMARY).key))

    def seat_keys(self) -> Sequence[str]:
        people, with_pads = self.people, self.context.controls.pads.seats.values()
        keys = [""] * self.game.seats
        for seat in people:
            pad = seat in with_pads
            keys[seat] = (
                self.context.prompts.pad_button(Command.SELECT.pad) if pad else SEAT_KEYS[seat]
            )
        return keys


def _offer_to_skip() -> str:
    return _ONLY_COMPUTERS(button=Command.PLAY_TO_END.label())
