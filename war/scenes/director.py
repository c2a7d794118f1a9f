"""The state machine: which scene is on, the overlays above it, and the commands common to all."""

from war.drawing.canvas import Canvas
from war.motion.easing import ease_out, progress
from war.motion.timing import NOTICE_LONG, SCENE_CHANGE
from war.play.commands import Action, Choose, Command
from war.save.settings import SPEEDS
from war.scenes.board import Board
from war.scenes.overlays.deal_entry import DealEntry
from war.scenes.overlays.help import Help
from war.scenes.overlays.options import Options
from war.scenes.overlays.overlay import Overlay
from war.scenes.overlays.statistics import ConfirmReset, Statistics
from war.scenes.replay import Replay
from war.scenes.results import Results
from war.scenes.screen import Go, Scene, Screen, Stage
from war.scenes.table_scene import TableScene
from war.scenes.title import Title
from war.table.backdrop import draw_backdrop
from war.text import words
from war.widgets.attention import Attention

_OVERLAYS: dict[Action, type[Overlay]] = {
    Command.HELP: Help,
    Command.OPTIONS: Options,
    Command.STATISTICS: Statistics,
    Command.CHOOSE_DEAL: DealEntry,
}
_SLIDE = 40


class Director:
    def __init__(self, stage: Stage, on_board: bool) -> None:
        self.stage = stage
        self.session = stage.session
        # A board left for the title waits, mid-war if need be, for the player to continue.
        self._waiting_board: Board | None = None
        self.scene = self._make_scene(Go.BOARD if on_board else Go.TITLE)
        self.overlays: list[Overlay] = []
        self.attention = Attention()
        # The screen that is on its way out, and how long ago the top screen changed.
        self._leaving: Screen | None = None
        self._since_change = SCENE_CHANGE

    @property
    def top(self) -> Screen:
        return self.overlays[-1] if self.overlays else self.scene

    @property
    def moving(self) -> bool:
        if self._since_change < SCENE_CHANGE or self.stage.notices.moving:
            return True
        return self.scene.moving and not self.overlays

    def step(self, seconds: float) -> None:
        self._since_change += seconds
        self.session.step(seconds)
        while self.session.store.notices:
            self.stage.notices.warn(self.session.store.notices.popleft())
        self.stage.notices.step(seconds)
        if not self.overlays:
            self._go(self.scene.step(seconds))

    def handle(self, action: Action) -> None:
        match action:
            case Command.NEW_GAME:
                self.session.deal()
                self._go(Go.BOARD)
            case Command.TAKE_BACK:
                self._take_back()
            case Command.BACK:
                self._back()
            case Command.TITLE:
                self._go(Go.TITLE)
            case Command.FULL_SCREEN:
                self.stage.display.toggle_full_screen()
            case Command.MUTE:
                self.session.choose("muted", not self.session.settings.muted)
            case Command.SLOWER | Command.FASTER:
                self._change_speed(1 if action is Command.FASTER else -1)
            case Choose(setting, value):
                self.session.choose(setting, value)
                if setting == "volume":
                    self.session.choose("muted", False)
            case Command.COPY_DEAL:
                self._copy_deal()
            case Command.PASTE if not isinstance(self.top, DealEntry):
                self._toggle_overlay(DealEntry)
                self.top.handle(action)
            case _ if action in _OVERLAYS:
                self._toggle_overlay(_OVERLAYS[action])
            case _:
                self._go(self.top.handle(action))

    def _back(self) -> None:
        if destination := self.top.handle(Command.BACK):
            self._go(destination)
        elif self.stage.display.full_screen:
            self.stage.display.toggle_full_screen()
        elif not isinstance(self.scene, Title):
            self._go(Go.TITLE)

    def _take_back(self) -> None:
        restored = self.session.take_back()
        if restored is None:
            self.stage.notices.tell("There is no new game to take back.")
            return
        self._go(Go.BOARD, fanfare=False)
        name = words.deal_name(restored.deal_number)
        self.stage.notices.tell(f"Back to {name[0].lower()}{name[1:]}, round {restored.cursor:,}.")

    def _change_speed(self, notches: int) -> None:
        index = SPEEDS.index(self.session.settings.speed) + notches
        if 0 <= index < len(SPEEDS):
            self.session.choose("speed", SPEEDS[index])
        if not self.overlays and not isinstance(self.scene, TableScene):
            self.stage.notices.tell(f"Speed {words.speed(self.session.settings.speed)}")

    def _copy_deal(self) -> None:
        number = self.session.current.deal_number if self.session.current else None
        if number is None:
            self.stage.notices.tell("There is no deal number to copy.")
        elif self.stage.display.copy(str(number)):
            self.stage.notices.tell(f"{words.deal_name(number)} copied.")
        else:
            self.stage.notices.tell("The clipboard is busy. Try again.")

    def _toggle_overlay(self, kind: type[Overlay]) -> None:
        """An overlay's key opens it in place of any other, and closes it again."""
        was_open = any(isinstance(overlay, kind) for overlay in self.overlays)
        self._begin_change(leaving=self.top if self.overlays else None)
        self.overlays = [] if was_open else [kind(self.stage)]

    def _go(self, destination: Go | None, fanfare: bool = True) -> None:
        if destination is Go.CLOSE:
            self._begin_change(leaving=self.overlays.pop())
        elif destination is Go.CONFIRM_RESET:
            self._begin_change(leaving=None)
            self.overlays.append(ConfirmReset(self.stage))
        elif destination:
            self._begin_change(leaving=self.scene)
            self.overlays = []
            fanfare = fanfare and not isinstance(self.scene, Replay)
            left, self.scene = self.scene, self._make_scene(destination, fanfare)
            self._waiting_board = (
                left if isinstance(left, Board) and destination is Go.TITLE else None
            )

    def _make_scene(self, destination: Go, fanfare: bool = True) -> Scene:
        current, left = self.session.current, self.session.left
        if destination is Go.TITLE or current is None:
            return Title(self.stage)
        if destination is Go.REPLAY:
            return Replay(self.stage, current)
        if self._waiting_board and self._waiting_board.playthrough is current:
            return self._waiting_board
        if current.outcome:
            return Results(self.stage, current, fanfare)
        if current.cursor == 0 and left and left.under_way:
            news = f"You left a game at round {left.cursor:,}. Press U to go back to it."
            self.stage.notices.tell(news, NOTICE_LONG / 2)
        return Board(self.stage, current)

    def _begin_change(self, leaving: Screen | None) -> None:
        self._leaving, self._since_change = leaving, 0.0
        self.attention.forget()
        self.stage.notices.drop_news()

    def draw(self, canvas: Canvas, now: float, ahead: float) -> None:
        change = ease_out(progress(self._since_change + ahead, 0, SCENE_CHANGE))
        leaving = self._leaving if change < 1 else None
        slide = 0 if self.session.settings.reduced_motion else _SLIDE
        scene_ahead = 0 if self.overlays else ahead

        def draw(screen: Screen, opacity: float = 1, shift: float = 0) -> None:
            x, y = (shift, 0.0) if isinstance(screen, Scene) else (0.0, shift)
            attention = self.attention if screen is self.top else Attention()
            with canvas.faded(opacity), canvas.shifted(x, y):
                screen.draw(canvas, scene_ahead if screen is self.scene else 0)
                attention.draw(canvas, screen.buttons(canvas.size), now + ahead)

        mood = self.scene.mood(canvas, scene_ahead)
        if isinstance(leaving, Scene):
            canvas.part(draw_backdrop, leaving.mood(canvas, 0))
            with canvas.faded(change):
                canvas.part(draw_backdrop, mood)
            draw(leaving, (1 - change) ** 2, -slide * change)
            draw(self.scene, change, slide * (1 - change))
        else:
            canvas.part(draw_backdrop, mood)
            draw(self.scene)

        for overlay in self.overlays:
            opening = overlay is self.top and not isinstance(leaving, Overlay)
            draw(overlay, *((change, slide * (1 - change)) if opening else ()))
        if isinstance(leaving, Overlay):
            draw(leaving, 1 - change, slide * change)
        self.stage.notices.draw(canvas, self.top.notice_area(canvas.size))
