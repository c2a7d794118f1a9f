"""The board: where a game is played."""

from collections.abc import Sequence
from functools import partial

from war.animation import table_words
from war.animation.frame import Caption, Frame, Words
from war.animation.interludes import at_rest, deal_timeline, fast_forward_timeline
from war.animation.playhead import Playhead
from war.animation.timing import timing_for
from war.animation.turns import EVERYONE_AT_ONCE, Turn, Turns
from war.engine.cards import FEWEST_SEATS, Seat
from war.engine.rules import STANDARD
from war.game.playthrough import Playthrough
from war.game.rivals import RIVAL_BY_FACE
from war.screens import window_title, words
from war.screens.board.buttons import control_buttons, table_buttons
from war.screens.chart import draw_chart, live_span
from war.screens.console import draw_console, small_print
from war.screens.destinations import Destination, Go
from war.screens.rule_cards import draw_rule_pictures, rule_cards
from war.screens.stage import Stage
from war.screens.table_scene import TableScene
from war.screens.words import AUTOPLAY
from war.text.addressed import Addressed
from war.text.aloud import spoken, switch_state, with_key
from war.text.language import Phrase
from war.ui.commands import SEAT_KEYS, Action, Command, TurnCard
from war.ui.drawing.box import Size
from war.ui.drawing.canvas import Canvas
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


_RULE_PICTURE_MARGIN = 4


class Board(TableScene):
    def __init__(self, stage: Stage, playthrough: Playthrough) -> None:
        settings, game = stage.session.settings, playthrough.game
        if playthrough.cursor:
            opening = at_rest(game, playthrough.cursor, stage.cast(playthrough))
        else:
            timing = timing_for(settings.speed, settings.reduced_motion)
            opening = Playhead(deal_timeline(game, timing))
        super().__init__(stage, playthrough, opening)
        self.autoplay = False
        # Who has already asked for the next round: some seats, or everyone.
        self._eager_seats: set[Seat] = set()
        self._all_eager = False
        # The round that E was pressed at, until the rest of the game has been worked out.
        self._skipping_from: int | None = None

    @property
    def window_title(self) -> str:
        return window_title.score(self.playthrough.table, *self.standing)

    @property
    def moving(self) -> bool:
        return self.playhead.moving or self._skipping_from is not None

    @property
    def people(self) -> tuple[Seat, ...]:
        return () if self.only_computers_left else self.playthrough.table.people

    @property
    def is_skipping(self) -> bool:
        return self._skipping_from is not None or self.playthrough.skipped > 0

    @property
    def plays_itself(self) -> bool:
        return self.autoplay or self.stage.controls.is_held(Command.PLAY)

    @property
    def speed(self) -> float:
        # A fast-forward is already as fast as it can be shown.
        return 1 if self.is_skipping else super().speed

    @property
    def only_computers_left(self) -> bool:
        (rounds, counts), people = self.standing, self.playthrough.table.people
        is_over = self.playthrough.outcome and rounds == self.playthrough.cursor
        if is_over or self.is_skipping or not people:
            return False
        return not any(counts[seat] for seat in people)

    def announcement(self) -> str:
        if self.is_skipping:
            return ""
        if self.playthrough.cursor:
            is_to_be_played = not (self.autoplay or self.playhead.timeline.call)
            return spoken(self.score(), self._with_key(Command.PLAY) if is_to_be_played else "")
        rules = (card.meaning for card in rule_cards(self.game.rules))
        opening = self._opening_caption()
        own_keys = self._whose_turn(self.people) if len(self.people) > 1 else ""
        how_to_play = (opening.text(), opening.detail(), own_keys)
        return spoken(self.score(), *rules, *how_to_play, self._with_key(Command.SAY_SCORE))

    def status(self) -> str:
        timeline = self.playhead.timeline
        if timeline.call:
            return "" if self.playhead.moving else self._whose_turn(timeline.call.seats)
        # Not until the last person has been seen out.
        lanes = timeline.lanes.value(self.playhead.time)
        is_seated = any(seat in lanes for seat in self.playthrough.table.people)
        if is_seated or not self.only_computers_left:
            return ""
        return spoken(_offer_to_skip(), self._with_key(Command.PLAY_TO_END))

    def _whose_turn(self, seats: Sequence[Seat]) -> str:
        cast, keys = self.cast, self._seat_keys()
        calls = {seat: _TURN_YOUR_CARD(cast[seat].name, cast[seat].is_you) for seat in seats}
        return spoken(*(with_key(call, keys[seat]) for seat, call in calls.items()))

    def _with_key(self, command: Command) -> str:
        return with_key(command.label(), self.stage.prompts.key(command))

    def handle(self, action: Action) -> Destination | None:
        match action:
            case Command.AUTOPLAY:
                self.autoplay = not self.autoplay
                self.stage.narrator.say(switch_state(AUTOPLAY(), self.autoplay))
                self.stage.narrator.say("" if self.autoplay else self.score())
            case Command.PLAY | Command.PLAY_TO_END if self.is_skipping:
                return Go.RESULTS
            case Command.PLAY_TO_END:
                return self._play_to_end()
            case Command.PLAY:
                self.stage.narrator.turn_cards(action)
                self._turn_every_card()
            case TurnCard(seat) if seat in self.people and self.standing.counts[seat]:
                self.stage.narrator.turn_cards(action)
                self._turn_own_card(seat)
        return None

    def step(self, seconds: float) -> Destination | None:
        if self._skipping_from is not None:
            self._begin_fast_forward_when_ready(self._skipping_from)
            return None
        # A round that is played for the player adds its own second, whatever the speed.
        if self.stage.display.focused and not self.plays_itself:
            self.playthrough.tick(seconds)
        if self.plays_itself and self.playhead.timeline.call:
            self._turn_every_card()
        self.advance(seconds)
        if not self.playhead.finished:
            return None
        if self.playthrough.outcome:
            return Go.RESULTS
        self._play_round_if_asked()
        return None

    def _turn_every_card(self) -> None:
        if self.playhead.timeline.call:
            self.restage_round(self.turns._replace(all_from=self.playhead.time))
        elif self.playhead.finished:
            self._all_eager = True
            self._play_round_if_asked()
        elif self.playhead.timeline.momentous:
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
            return
        self._eager_seats.add(seat)
        if self.playhead.finished:
            self._play_round_if_asked()
        elif self._is_everyone_eager() and not self.playhead.timeline.momentous:
            self.playhead.rush()

    def _is_everyone_eager(self) -> bool:
        return self._eager_seats >= {seat for seat in self.people if self.standing.counts[seat]}

    def _play_round_if_asked(self) -> None:
        if not self.playthrough.is_open:
            return
        eager = [seat for seat in self._eager_seats if self.standing.counts[seat]]
        if self._all_eager or self.plays_itself:
            self._play_round(EVERYONE_AT_ONCE)
        elif eager:
            self._play_round(Turns(tuple(Turn(layer=0, seat=seat, time=0) for seat in eager)))

    def _play_round(self, turns: Turns) -> None:
        self._eager_seats, self._all_eager = set(), False
        self.session.play_round(self.playthrough, automatic=self.plays_itself)
        self.show_round(self.playthrough.cursor, turns)

    def _play_to_end(self) -> Destination | None:
        if self.playthrough.outcome:
            return Go.RESULTS
        self._skipping_from = self.playthrough.cursor
        self.stage.narrator.say(table_words.FAST_FORWARD())
        self.session.skip_to_end(self.playthrough)
        self._begin_fast_forward_when_ready(self._skipping_from)
        return None

    def _begin_fast_forward_when_ready(self, from_round: int) -> None:
        if self.playthrough.ready:
            self._skipping_from = None
            self.playhead = Playhead(fast_forward_timeline(self.game, from_round))

    def buttons(self, size: Size) -> Sequence[Button]:
        timeline, time, people = self.playhead.timeline, self.playhead.time, self.people
        speed = self.session.settings.speed if self.autoplay else None
        has_company, offers_skip = len(people) > 1, self.only_computers_left
        return (
            *control_buttons(size, self.stage.prompts, has_company, speed, offers_skip),
            *table_buttons(size, timeline.lanes.value(time), people, timeline.awaited.value(time)),
        )

    def frame(self, ahead: float = 0.0) -> Frame:
        frame = super().frame(ahead)
        if frame.round_number == 0 and self.playhead.finished:
            return frame._replace(caption=self._opening_caption())
        if self.only_computers_left and not self.autoplay and not frame.heat:
            return frame._replace(caption=Caption(frame.caption.text, _offer_to_skip))
        return frame

    def _opening_caption(self) -> Caption:
        table, prompts = self.playthrough.table, self.stage.prompts
        text: Words = _HIGHER_CARD_WINS if table.seats == FEWEST_SEATS else _HIGHEST_CARD_WINS
        if table.rival:
            text = partial(words.QUOTED, words=RIVAL_BY_FACE[table.rival].greeting())
        if len(self.people) > 1:
            return Caption(text, _EACH_TURNS)
        if self.people and prompts.device is Device.MOUSE:
            return Caption(text, _CLICK_PILE)
        clicks_too = self.people and prompts.device is Device.KEYBOARD
        hint = _PRESS_OR_CLICK if clicks_too else _PRESS_TO_PLAY
        return Caption(text, partial(hint, key=prompts.button(Command.PLAY, Style.PRIMARY).key))

    def _seat_keys(self) -> tuple[str, ...]:
        with_pads = self.stage.controls.pads.seats.values()
        return tuple(
            "" if seat not in self.people else Command.SELECT.pad if seat in with_pads else key
            for seat, key in zip(range(self.game.seats), SEAT_KEYS, strict=False)
        )

    def draw(self, canvas: Canvas, ahead: float) -> None:
        frame = self.frame(ahead)
        chart, rounds = self.chart_box(canvas.size, frame), frame.standing.rounds
        if rounds and frame.heat < 1:
            with canvas.faded(1 - frame.heat):
                names = self.chart_names(frame)
                canvas.part(draw_chart, chart, self.game, names, rounds, live_span(rounds))
        elif frame.round_number == 0 and self.game.rules != STANDARD:
            canvas.part(draw_rule_pictures, self.game.rules, chart.inset(0, _RULE_PICTURE_MARGIN))
        self.draw_table(canvas, frame, self._seat_keys())
        draw_console(canvas, small_print(self.session, self.playthrough.table, self.cast))


def _offer_to_skip() -> str:
    return _ONLY_COMPUTERS(button=Command.PLAY_TO_END.label())
