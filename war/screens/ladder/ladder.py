"""The ladder of rivals, and the table of whichever one is pointed at."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from war.animation.frame import Expression
from war.game.rivals import RIVALS, Rival
from war.screens import figures, words
from war.screens.destinations import Destination, Go
from war.screens.overlay import GAP, Overlay
from war.screens.rule_cards import RuleCard, draw_rule_cards, rule_cards
from war.text.aloud import spoken, with_key
from war.text.language import Phrase
from war.ui.commands import Action, Command, Request
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, Canvas, is_tall
from war.ui.drawing.card_painter import Spot, draw_back
from war.ui.drawing.colour import WHITE, Colour
from war.ui.drawing.fitting import shortened
from war.ui.drawing.portraits import draw_portrait
from war.ui.drawing.theme import livery_named
from war.ui.widgets.buttons import Button, Style

# Translators: a button. {name} is a rival's name, which cannot be declined.
_CHALLENGE = Phrase("Challenge: {name}")
_RIVAL_NUMBER = Phrase("Rival {number} of {total}")
# Translators: said of a rival, who may be a man or a woman.
_BEATEN = Phrase("You have won here")
_NEXT_UP = Phrase("Next up")
_LOCKED = Phrase("Beat the rivals before this one first")


_LADDER_HEIGHT, _TALL_LADDER_HEIGHT, _TALL_ROWS = 92, 270, 3
_HERO_HEIGHT, _TALL_HERO_HEIGHT, _FACE, _TALL_FACE, _BACK_WIDTH = 240, 250, 210, 170, 130
_NAME_SIZE, _TALL_NAME_SIZE, _MANNER_SIZE, _QUOTE_SIZE, _PLACE_SIZE = 32, 22, 20, 20, 16
_WORD_ROWS = (40, 46, 28, None)
# In widths of a rung. The next rival stands out of the line, in a ring.
_SMALLER, _RING = 0.84, 1.12
_BADGE, _BADGE_DISC, _BADGE_ICON = 0.36, 1.3, 0.85
_RUNG_THICKNESS, _BACK_TILT = 4, 5


class RungState(Enum):
    BEATEN = auto()
    NEXT = auto()
    LOCKED = auto()


_STATE_WORDS = {
    RungState.BEATEN: _BEATEN,
    RungState.NEXT: _NEXT_UP,
    RungState.LOCKED: _LOCKED,
}


@dataclass(frozen=True)
class Challenge(Request):
    rung: int


class Rivals(Overlay):
    heading = Command.RIVALS.label

    @property
    def _next(self) -> int:
        return self.session.profile.ladder.next

    @property
    def shown(self) -> int:
        pointed_at = self.context.controls.pointed_at
        return pointed_at.rung if isinstance(pointed_at, Challenge) else self._next

    def _state(self, rung: int) -> RungState:
        if rung == self._next:
            return RungState.NEXT
        is_beaten = rung < self._next or RIVALS[rung].face in self.session.profile.ladder.beaten
        return RungState.BEATEN if is_beaten else RungState.LOCKED

    def announcement(self) -> str:
        play, _ = self.foot_buttons()
        return spoken(
            self.heading(),
            self._about(self._next),
            with_key(play.label, play.key),
        )

    def _about(self, rung: int) -> str:
        rival, rules = RIVALS[rung], (card.meaning for card in _cards(RIVALS[rung]))
        return spoken(
            rival.name(),
            _place(rung, self._state(rung)),
            rival.manner(),
            rival.greeting(),
            *rules,
        )

    def handle(self, action: Action) -> Destination | None:
        match action:
            case Command.PLAY:
                return self._play(RIVALS[self._next])
            case Challenge(rung) if self._state(rung) is RungState.LOCKED:
                self.context.notices.tell(_LOCKED())
            case Challenge(rung):
                return self._play(RIVALS[rung])
        return super().handle(action)

    def _play(self, rival: Rival) -> Destination:
        self.session.challenge(rival)
        return Go.BOARD

    def body_buttons(self, body: Box, tall: bool) -> list[Button]:
        ladder, _, _ = _areas(body, tall)
        return [
            Button(Challenge(rung), style=Style.DRAWN, box=box, spoken=self._about(rung))
            for rung, box in enumerate(_rungs(ladder, tall))
        ]

    def foot_buttons(self) -> list[Button]:
        prompts, label = self.context.prompts, _CHALLENGE(name=RIVALS[self._next].name())
        return [prompts.button(Command.PLAY, Style.PRIMARY, label), prompts.button(Command.BACK)]

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        ladder, hero, rules = _areas(body, is_tall(canvas.size))
        states = tuple(map(self._state, range(len(RIVALS))))
        canvas.part(_draw_ladder, ladder, states)
        canvas.part(_draw_rival, hero, self.shown, states[self.shown])
        cards = _cards(RIVALS[self.shown])
        columns = 1 if is_tall(canvas.size) or len(cards) == 1 else 2
        canvas.part(draw_rule_cards, cards, rules, columns)


def _cards(rival: Rival) -> tuple[RuleCard, ...]:
    return rule_cards(rival.flipping_table().rules)


def _place(rung: int, state: RungState) -> str:
    number = _RIVAL_NUMBER(number=rung + 1, total=len(RIVALS))
    return figures.BETWEEN.join((number, _STATE_WORDS[state]()))


def _areas(body: Box, tall: bool) -> list[Box]:
    """The ladder, the rival on show, and that rival's rules."""
    heights = (_TALL_LADDER_HEIGHT, _TALL_HERO_HEIGHT) if tall else (_LADDER_HEIGHT, _HERO_HEIGHT)
    return body.rows([*heights, None], GAP)


def _rungs(ladder: Box, tall: bool) -> list[Box]:
    rows = _TALL_ROWS if tall else 1
    cells = ladder.grid(math.ceil(len(RIVALS) / rows), rows, gap=2)
    return [cell.fitting(1) for cell in cells[: len(RIVALS)]]


def _draw_ladder(canvas: Canvas, ladder: Box, states: tuple[RungState, ...]) -> None:
    theme, boxes = canvas.theme, _rungs(ladder, is_tall(canvas.size))
    for (box, following), state in zip(pairwise(boxes), states, strict=False):
        if following.x > box.x:
            rung = Box(
                box.centre_x,
                box.centre_y - _RUNG_THICKNESS / 2,
                following.x - box.x,
                _RUNG_THICKNESS,
            )
            canvas.fill(rung, theme.chosen if state is RungState.BEATEN else theme.slate)
    for rival, box, state in zip(RIVALS, boxes, states, strict=True):
        if state is RungState.NEXT:
            canvas.picture(shapes.DISC, box.scaled(_RING), theme.gold)
        else:
            box = box.scaled(_SMALLER)
        tint = theme.locked if state is RungState.LOCKED else WHITE
        expression = Expression.STUNG if state is RungState.BEATEN else Expression.CALM
        draw_portrait(canvas, rival.face, livery_named(rival.face), box, expression, tint=tint)
        if state is RungState.BEATEN:
            _draw_badge(canvas, box, "check", theme.chosen, theme.ink)
        elif state is RungState.LOCKED:
            _draw_badge(canvas, box, "lock", theme.slate, theme.mist)


def _draw_badge(canvas: Canvas, face: Box, icon: str, disc: Colour, colour: Colour) -> None:
    side = face.width * _BADGE
    badge = Box(face.right - side, face.bottom - side, side, side)
    canvas.picture(shapes.DISC, badge.scaled(_BADGE_DISC), disc)
    canvas.picture(artwork.icon(icon), badge.scaled(_BADGE_ICON), colour)


def _draw_rival(canvas: Canvas, box: Box, rung: int, state: RungState) -> None:
    rival, tall = RIVALS[rung], is_tall(canvas.size)
    livery = livery_named(rival.face)
    shapes.panel(canvas, box, livery.ground, cut=2 * GAP)
    widths = [_TALL_FACE, None, 0] if tall else [_FACE, None, _BACK_WIDTH]
    face, text, back = box.inset(GAP if tall else 2 * GAP, GAP).columns(
        widths, GAP if tall else 2 * GAP
    )
    draw_portrait(canvas, rival.face, livery, face, Expression.PLEASED)
    if not tall:
        draw_back(canvas, livery, Spot.filling(back, angle=_BACK_TILT))
    place, name, manner, quote = text.rows(_WORD_ROWS)
    size = _TALL_NAME_SIZE if tall else _NAME_SIZE
    canvas.paragraph(_place(rung, state), place, _PLACE_SIZE, livery.text, LEFT)
    canvas.letters(shortened(rival.name(), size, name.width), name, size, align=LEFT)
    canvas.text(rival.manner(), manner, _MANNER_SIZE, livery.text, LEFT)
    canvas.paragraph(words.QUOTED(words=rival.greeting()), quote, _QUOTE_SIZE, align=LEFT)
