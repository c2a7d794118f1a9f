"""The state machine: which scene is on, and the overlays above it."""

from war.animation.timing import SCENE_CHANGE
from war.game.playthrough import Playthrough
from war.screens.board.board import Board
from war.screens.destinations import Ask, Destination, Go, Rename, Watch
from war.screens.ladder.ending import Coronation
from war.screens.overlay import Overlay
from war.screens.question import Question
from war.screens.records.records import MEDALS_PAGE, Records
from war.screens.replay import Replay
from war.screens.results.results import Results
from war.screens.screen import Scene, Screen
from war.screens.set_up.name_entry import NameEntry
from war.screens.stage import Stage
from war.screens.title.title import Title


class Navigator:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._session = stage.session
        self.scene: Scene = Title(stage)
        self.overlays: list[Overlay] = []
        # The screen that is on its way out, and how long ago the top screen changed.
        self.leaving: Screen | None = None
        self.since_change = SCENE_CHANGE
        # A board that was left waits, mid-war if need be, for the player to come back.
        self._waiting_board: Board | None = None
        # What a replay was opened from, and closes back to.
        self._under_replay: tuple[Scene, list[Overlay]] = (self.scene, [])
        # Where to go once a long game has been worked out.
        self._pending: tuple[Playthrough, Destination] | None = None
        stage.controls.turn_to(self.scene)

    @property
    def top(self) -> Screen:
        return self.overlays[-1] if self.overlays else self.scene

    @property
    def moving(self) -> bool:
        return self.since_change < SCENE_CHANGE or self.top.moving or self.is_waiting

    @property
    def is_waiting(self) -> bool:
        """Whether the top screen is only there until a long game has been worked out."""
        return self._pending is not None

    def step(self, seconds: float) -> None:
        self.since_change += seconds
        if self._pending is None:
            self.go(self.top.step(seconds))
            return
        playthrough, destination = self._pending
        # The session works out the current game, since it must also count it.
        if playthrough is not self._session.current:
            playthrough.work_out()
        if playthrough.ready:
            self.go(destination)

    def go(self, destination: Destination | None) -> None:
        match destination:
            case Go.CLOSE:
                self._close()
            case Go.TITLE:
                self._show(Title(self._stage))
            case Go.BOARD | Go.RESULTS | Go.BACK_TO_RESULTS:
                self._show_current_game(destination)
            case Go.MEDALS:
                self.open(Records(self._stage, MEDALS_PAGE))
            case Watch(playthrough, paused_at):
                if not self._must_wait_for(playthrough, destination):
                    self._open_replay(Replay(self._stage, playthrough, paused_at))
            case Rename(seat):
                self.open(NameEntry(self._stage, seat))
            case Ask():
                self.open(Question(self._stage, destination))

    def follow_the_deal(self) -> None:
        """A game that has not begun is dealt again when its table changes."""
        current, scene = self._session.current, self.scene
        is_stale = isinstance(scene, Board) and scene.playthrough is not current
        if current and is_stale and not self.is_waiting:
            self.scene = Board(self._stage, current)
            self._stage.game_on_show = current

    def cut(self) -> None:
        """Be there at once, with no change of scene to watch."""
        self.since_change = SCENE_CHANGE

    def open(self, overlay: Overlay) -> None:
        self._remember_focus()
        self.overlays.append(overlay)
        self._begin_change(leaving=None)
        overlay.enter()

    def toggle(self, kind: type[Overlay]) -> None:
        """An overlay's key opens it in place of any other, and closes it again."""
        was_open = any(isinstance(overlay, kind) for overlay in self.overlays)
        leaving = self.top if self.overlays else None
        self.overlays = [] if was_open else [kind(self._stage)]
        self._begin_change(leaving)
        if not was_open:
            self.top.enter()

    def _open_replay(self, replay: Replay) -> None:
        if not isinstance(self.scene, Replay):
            self._remember_focus()
            self._under_replay = (self.scene, self.overlays)
        self._show(replay)

    def _remember_focus(self) -> None:
        """An overlay that is covered keeps the player's place. On a scene, Enter is to play on."""
        if self.overlays:
            self.top.last_focus = self._stage.controls.focus

    def _close(self) -> None:
        leaving = self.top
        if self.overlays:
            self.overlays.pop()
        else:
            self.scene, self.overlays = self._under_replay
            self.follow_the_deal()
        self._begin_change(leaving)
        self._stage.controls.focus = self.top.last_focus

    def _show_current_game(self, destination: Go) -> None:
        current, waiting = self._session.current, self._waiting_board
        if isinstance(self.scene, Board):
            waiting = self.scene
        if current is None:
            self._show(Title(self._stage))
        elif destination is Go.BOARD and waiting and waiting.playthrough is current:
            self._show(waiting)
        elif self._must_wait_for(current, destination):
            return
        elif current.outcome is None:
            self._show(Board(self._stage, current))
        else:
            is_news = destination is not Go.BACK_TO_RESULTS and self._session.can_continue
            if is_news and current.credit.ladder_finished:
                self._show(Coronation(self._stage, current))
            else:
                self._show(Results(self._stage, current, fanfare=is_news))
            self._waiting_board = None

    def _must_wait_for(self, playthrough: Playthrough, destination: Destination) -> bool:
        if not playthrough.ready:
            self._pending = (playthrough, destination)
            self._stage.controls.pointer.forget()
            self._stage.notices.drop_news()
        return not playthrough.ready

    def _show(self, scene: Scene) -> None:
        leaving = self.scene
        if isinstance(leaving, Board):
            self._waiting_board = leaving
        self.scene, self.overlays = scene, []
        self._begin_change(None if leaving is scene else leaving)
        scene.enter()

    def _begin_change(self, leaving: Screen | None) -> None:
        self.leaving, self.since_change = leaving, 0.0
        self._stage.game_on_show = self.scene.playthrough
        # News that came during a wait is about the screen that was waited for.
        if not self.is_waiting:
            self._stage.notices.drop_news()
        self._pending = None
        self._stage.controls.turn_to(self.top)
