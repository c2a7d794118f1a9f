"""The ladder of rivals: their tower, and whichever one is pointed at, in their own place."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from war.game.profile import Profile
from war.game.rivals import RIVALS
from war.screens import words
from war.screens.console import console_buttons, draw_console
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.ladder.dossier import LOCKED, Dossier, dossier_of, draw_dossier
from war.screens.ladder.stars import all_stars_won
from war.screens.ladder.tower import Rung, draw_tower, rooms, rung_of
from war.screens.screen import Scene
from war.screens.table.backdrop import Ground, Mood
from war.screens.table.scene_layout import scene_layout
from war.text.aloud import spoken, switch_state, with_key
from war.text.language import Phrase
from war.ui.commands import Action, Command, Request
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import LEFT, Canvas
from war.ui.drawing.theme import livery_named
from war.ui.widgets.buttons import Button, Style, in_grid

# Translators: a button. {name} is a rival's name, which cannot be declined.
_CHALLENGE = Phrase("Challenge: {name}")
# Translators: the two ways to climb the ladder: by turning the top card, or by choosing a card.
_FLIPPING = Phrase("Flipping", "ladder")
_CHOOSING = Phrase("Choosing", "ladder")
_INVITATION = Phrase("Try Choosing: you pick your cards. Your progress here is kept.")

_MARGIN, _GAP, _COLUMN_GAP = 14, 10, 28
_SWITCH_HEIGHT, _INVITATION_HEIGHT, _INVITATION_SIZE = 42, 54, 18
_TOWER_SHARE, _WIDEST_TOWER, _TALL_DOSSIER_HEIGHT = 0.41, 500, 450
_LOCKED_GLOOM = 0.3


@dataclass(eq=False, repr=False)
class Challenge(Request):
    rung: int


@dataclass(eq=False, repr=False)
class ClimbBy(Request):
    choosing: bool


class _Layout(NamedTuple):
    switch: Box
    invitation: Box
    tower: Box
    dossier: Box


def open_ladder(context: Context) -> Destination | None:
    """In place of any overlays."""
    context.stack.swap_overlays()
    return None if isinstance(context.stack.scene, Rivals) else Rivals(context)


class _Climb(NamedTuple):
    """How the player's ladder stands, in words."""

    rungs: tuple[Rung, ...]
    dossiers: list[Dossier]
    stars: str

    @classmethod
    def of(cls, profile: Profile) -> "_Climb":
        ladder, rungs = profile.ladder, range(len(RIVALS))
        return cls(
            tuple(rung_of(ladder, rung) for rung in rungs),
            [dossier_of(rung, ladder, profile.chooses) for rung in rungs],
            all_stars_won(ladder),
        )


class Rivals(Scene):
    _known_climb: _Climb | None = None

    def note_news(self) -> None:
        super().note_news()
        self._known_climb = None

    @property
    def _climb(self) -> _Climb:
        self._known_climb = self._known_climb or _Climb.of(self.session.profile)
        return self._known_climb

    @property
    def shown(self) -> int:
        pointed_at = self.context.controls.pointed_at
        return (
            pointed_at.rung
            if isinstance(pointed_at, Challenge)
            else self.session.profile.ladder.next
        )

    def _invitation(self) -> str:
        """For a player who has only ever won on the flipping ladder."""
        profile = self.session.profile
        is_invited = not (profile.chooses or profile.choosing_ladder.beaten)
        return _INVITATION() if is_invited and profile.flipping_ladder.beaten else ""

    def announcement(self) -> str:
        return spoken(Command.RIVALS.label(), self._invitation())

    def status(self) -> str:
        profile, play = self.session.profile, self._play_button()
        return spoken(
            (_CHOOSING if profile.chooses else _FLIPPING)(),
            self._climb.stars,
            self._climb.dossiers[profile.ladder.next].aloud(),
            with_key(play.label, play.key),
        )

    def handle(self, action: Action) -> Destination | None:
        ladder = self.session.profile.ladder
        match action:
            case Command.PLAY:
                return self.handle(Challenge(ladder.next))
            case Challenge(rung) if ladder.is_open(rung):
                self.session.challenge(RIVALS[rung])
                return Go.BOARD
            case Challenge():
                self.context.notices.tell(LOCKED())
            case ClimbBy(choosing):
                self.session.prefer("chooses", choosing)
            case Command.BACK | Command.RIVALS:
                return Go.CLOSE
        return None

    def make_buttons(self, size: Size) -> list[Button]:
        layout, dossiers = self._layout(size), self._climb.dossiers
        ways = [self._way(_FLIPPING(), "flip", False), self._way(_CHOOSING(), "tactics", True)]
        rivals = [
            Button(Challenge(rung), style=Style.DRAWN, box=room, spoken=dossiers[rung].aloud())
            for rung, room in enumerate(rooms(layout.tower))
        ]
        close = self.context.prompts.button(Command.BACK)
        foot = console_buttons(size, [self._play_button()], [close])
        return [*foot, *in_grid(ways, layout.switch, len(ways)), *rivals]

    def _play_button(self) -> Button:
        rival = RIVALS[self.session.profile.ladder.next]
        waiting = self.session.game_waiting_with(rival)
        label = words.CONTINUE() if waiting and waiting.has_begun else _CHALLENGE(name=rival.name())
        return self.context.prompts.button(Command.PLAY, Style.PRIMARY, label)

    def _way(self, label: str, icon: str, choosing: bool) -> Button:
        is_on = self.session.profile.chooses == choosing
        style = Style.ON if is_on else Style.NORMAL
        return Button(
            ClimbBy(choosing), label, icon=icon, style=style, spoken=switch_state(label, is_on)
        )

    def mood(self, canvas: Canvas, ahead: float) -> Mood:
        face, is_open = RIVALS[self.shown].face, self.session.profile.ladder.is_open(self.shown)
        ground = Ground(livery_named(face), 0 if is_open else _LOCKED_GLOOM)
        landmark = self._layout(canvas.size).dossier.centre_x / canvas.size[0]
        return Mood((ground,), (), canvas.whole.centre_y, place=face, landmark=landmark)

    def draw(self, canvas: Canvas, ahead: float) -> None:
        layout, (rungs, dossiers, stars) = self._layout(canvas.size), self._climb
        canvas.part(draw_tower, layout.tower, rungs, self.cast[0])
        canvas.part(draw_dossier, layout.dossier, dossiers[self.shown])
        if invitation := self._invitation():
            _draw_invitation(canvas, layout.invitation, invitation)
        draw_console(canvas, (stars,))

    def _layout(self, size: Size) -> _Layout:
        return _layout(size, bool(self._invitation()))


@lru_cache(maxsize=2)
def _layout(size: Size, invites: bool) -> _Layout:
    scene = scene_layout(size)
    _, body = scene.body.rows([_MARGIN, None])
    invited = _INVITATION_HEIGHT if invites else 0
    if scene.tall:
        heights = [_SWITCH_HEIGHT, invited, _TALL_DOSSIER_HEIGHT, None]
        switch, invitation, dossier, tower = body.rows(heights, _GAP)
        return _Layout(switch, invitation, tower, dossier)
    width = min(_WIDEST_TOWER, body.width * _TOWER_SHARE)
    left, right = body.columns([width, None], _COLUMN_GAP)
    switch, tower = left.rows([_SWITCH_HEIGHT, None], _GAP)
    invitation, dossier, _ = right.rows([invited, None, _MARGIN])
    return _Layout(switch, invitation, tower, dossier)


def _draw_invitation(canvas: Canvas, box: Box, invitation: str) -> None:
    shapes.panel(canvas, box, canvas.theme.paper)
    picture, text = box.inset(_GAP, 2).columns([box.height * artwork.RULE_ASPECT, None], _GAP)
    canvas.picture(artwork.rule("hand-3"), picture.fitting(artwork.RULE_ASPECT))
    canvas.paragraph(invitation, text, _INVITATION_SIZE, canvas.theme.ink, LEFT)
