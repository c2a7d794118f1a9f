"""What every board has: the clock, autoplay, the skip to the end, and the row of controls."""

from abc import abstractmethod
from collections.abc import Sequence

from war.animation import asides, table_words
from war.animation.frame import Caption, Frame, nothing
from war.animation.interludes import at_rest, deal_timeline, fast_forward_timeline
from war.animation.playhead import Playhead
from war.animation.timing import timing_for
from war.engine.cards import Seat
from war.engine.rules import STANDARD
from war.game.playthrough import Playthrough
from war.screens import window_title, words
from war.screens.console import draw_console_with_record
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.question import confirm
from war.screens.rule_cards import draw_rule_pictures, rule_cards
from war.screens.table.banners import draw_caption
from war.screens.table.layout import table_layout
from war.screens.table_scene import TableScene
from war.text.aloud import switch_state, with_key
from war.text.language import Phrase
from war.ui.commands import Action, Command, Confirmed
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas

_END_THE_GAME = Phrase("Skip to the end?")
_END_THE_GAME_MEANS = Phrase("The rest of this game will play itself, for everyone at the table.")

_RULE_HEIGHT = 48
# Past so many rounds, a skip gives up smooth frames to be done sooner.
_ENDLESS_GAME, _HURRY = 6000, 4


class Board(TableScene):
    """Each kind of board says how its cards are played, in `take` and `play_on`."""

    rounds_skipped_a_step = 500

    def __init__(self, context: Context, playthrough: Playthrough) -> None:
        settings, game = context.session.settings, playthrough.game
        if playthrough.round:
            opening = at_rest(game, playthrough.round, context.cast(playthrough))
        else:
            timing = timing_for(settings.speed, settings.reduced_motion)
            opening = Playhead(deal_timeline(game, timing))
        super().__init__(context, playthrough, opening)
        self.autoplay = False
        self.is_skipping = False

    @abstractmethod
    def take(self, action: Action) -> None:
        """Play a card, if that is what the action asks for."""

    @abstractmethod
    def play_on(self, seconds: float) -> None:
        """Move the table on by a step, playing whatever cards are due."""

    @abstractmethod
    def opening_caption(self) -> Caption: ...

    @property
    def window_title(self) -> str:
        return window_title.score(self.playthrough.table, *self.standing)

    @property
    def moving(self) -> bool:
        return self.playhead.moving or self.is_skipping

    @property
    def people(self) -> tuple[Seat, ...]:
        return self.playthrough.table.people

    @property
    def plays_itself(self) -> bool:
        return self.autoplay or self.context.controls.is_held(Command.PLAY)

    @property
    def speed(self) -> float:
        # A fast-forward is already as fast as it can be shown.
        return 1 if self.is_skipping else super().speed

    @property
    def reason_to_ask(self) -> Phrase | None:
        """What E would cost, if it is enough to ask first."""
        has_begun = self.playthrough.round or (
            self.playhead.timeline.call and not self.game.rules.hand
        )
        return _END_THE_GAME_MEANS if has_begun and len(self.people) > 1 else None

    def with_key(self, command: Command) -> str:
        return with_key(command.label(), self.context.prompts.key(command))

    def handle(self, action: Action) -> Destination | None:
        match action:
            case Command.AUTOPLAY:
                self.autoplay = not self.autoplay
                self.context.narrator.say(switch_state(words.AUTOPLAY(), self.autoplay))
                self.context.narrator.say("" if self.autoplay else self.score())
            case Command.PLAY | Command.PLAY_TO_END if self.is_skipping:
                return Go.RESULTS if self.playthrough.outcome else Go.NOWHERE
            case Command.PLAY_TO_END if reason := self.reason_to_ask:
                return confirm(
                    self.context, Command.PLAY_TO_END, _END_THE_GAME, reason, words.KEEP_PLAYING
                )
            case Command.PLAY_TO_END | Confirmed(Command.PLAY_TO_END):
                if self.playthrough.outcome:
                    return Go.RESULTS
                self.context.narrator.say(table_words.FAST_FORWARD())
                self.skip_to_end()
            case _ if not self.is_skipping:
                self.take(action)
        return None

    def skip_to_end(self) -> None:
        """Some rounds on each step, so that no frame waits for a whole long game."""
        self.is_skipping = True
        pace = _HURRY if self.playthrough.skipped > _ENDLESS_GAME else 1
        self.playthrough.skip(pace * self.rounds_skipped_a_step)
        if self.playthrough.outcome:
            from_round = self.game.rounds - self.playthrough.skipped
            self.playhead = Playhead(fast_forward_timeline(self.game, from_round))

    def step(self, seconds: float) -> Destination | None:
        # A round that is played for the player adds its own second, whatever the speed.
        if self.context.display.focused and not self.plays_itself:
            self.playthrough.tick(seconds)
        if self.is_skipping and not self.playthrough.outcome:
            self.skip_to_end()
        else:
            self.play_on(seconds)
        return Go.RESULTS if self.playthrough.outcome and self.playhead.finished else None

    def frame(self, ahead: float = 0.0) -> Frame:
        frame = super().frame(ahead)
        if frame.round_number == 0 and self.playhead.finished:
            return self.as_opening(frame)
        return frame

    def as_opening(self, frame: Frame) -> Frame:
        """Before the first card, a rival greets the player and shows its rule."""
        caption, rules = self.opening_caption(), self.game.rules
        if rule := asides.own_rule(self.rival, rules):
            caption = asides.rule_caption(
                rule, rules, caption.detail if rules.hand == 0 else caption.text
            )
        return frame._replace(caption=caption, quip=self.rival.greeting if self.rival else None)

    def opening_words(self) -> list[str]:
        """The same, for speech."""
        if self.playthrough.round:
            return []
        greeting = [table_words.says(self.rival.name, self.rival.greeting)] if self.rival else []
        return [*greeting, *(card.meaning for card in rule_cards(self.game.rules))]

    def seat_keys(self) -> Sequence[str]:
        """What each seat presses to turn its card, or ""."""
        return ("",) * self.game.seats

    def draw(self, canvas: Canvas, ahead: float) -> None:
        frame = self.frame(ahead)
        self.draw_table(canvas, frame, tuple(self.seat_keys()), ahead)
        _, lanes, _ = frame.lanes
        self.draw_above(canvas, frame, table_layout(canvas.size, frame.shape, lanes).banner)
        self.draw_foot(canvas)

    def draw_above(self, canvas: Canvas, frame: Frame, banner: Box) -> None:
        """In the banner's place, before the first round: how this deal or this table differs."""
        rules = self.game.rules
        if frame.round_number or frame.banner:
            return
        room = banner.at_most(banner.width, _RULE_HEIGHT)
        if rules.tilt:
            draw_caption(canvas, room, asides.rule_caption("tilt", rules, nothing))
        elif rules.head_start:
            player = self.cast[rules.head_start - 1]
            caption = asides.rule_caption("head_start", rules, nothing)
            draw_caption(
                canvas,
                room,
                caption._replace(detail=lambda: words.DEALT_EVERY_ACE(player.name, player.is_you)),
            )
        elif rules != STANDARD and not (self.rival or self.playthrough.table.for_children):
            canvas.part(draw_rule_pictures, rules, room)

    def draw_foot(self, canvas: Canvas) -> None:
        draw_console_with_record(canvas, self.session, self.playthrough.table, self.cast)
