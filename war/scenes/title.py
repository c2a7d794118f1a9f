"""The title: the name, a way in, the statistics and the keys."""

import math
from functools import lru_cache
from typing import NamedTuple

from war.drawing import shapes
from war.drawing.box import Box, Size
from war.drawing.canvas import Canvas
from war.drawing.card_art import face_svg
from war.drawing.card_painter import Spot, draw_turning
from war.engine.cards import ACE, JACK, KING, QUEEN, Card, Suit
from war.motion.easing import ease_in_out, ease_out, lerp, overshoot, progress
from war.motion.timing import TITLE_ALIVE, TITLE_ENTRANCE, TITLE_SETTLE
from war.play.commands import Action, Command
from war.scenes.footer import draw_console, footer
from war.scenes.screen import Go, Scene, Stage
from war.table.backdrop import Mood
from war.table.layout import page
from war.text import words
from war.text.side import Side
from war.widgets.buttons import Button, Style, button, draw_keys, in_row
from war.widgets.tiles import draw_tiles, statistic_tiles

_LOGO_ASPECT = 900 / 420
_KEYS = (Command.PLAY, Command.PLAY_TO_END, Command.AUTOPLAY, Command.NEW_GAME, Command.FULL_SCREEN)
_HANDS = (
    (Card.of(JACK, Suit.CLUBS), Card.of(QUEEN, Suit.DIAMONDS), Card.of(ACE, Suit.SPADES)),
    (Card.of(JACK, Suit.DIAMONDS), Card.of(QUEEN, Suit.SPADES), Card.of(KING, Suit.HEARTS)),
)


class _Layout(NamedTuple):
    logo: Box
    # The front card of the player's hand; the opponent's mirrors it.
    hand: Spot
    status: Box
    start: Box
    others: Box
    stats: Box
    keys: Box


@lru_cache(maxsize=4)
def _layout(size: Size) -> _Layout:
    frame = page(size, button_rows=0)
    body = frame.body.inset(0, 14).at_most(1300, 1150 if frame.tall else 800)
    hero, status, start, others, _, stats, keys = body.rows(
        [None, 26, 62, 44, 4, 160 if frame.tall else 76, 62], gap=8
    )
    if frame.tall:
        logo, cards = hero.rows([min(hero.width / _LOGO_ASPECT, hero.height * 0.48), None])
        width = min(cards.height / 1.75, hero.width * 0.255)
        hand = Spot(cards.centre_x - width * 0.6, cards.centre_y, width)
        logo = logo.at_most(logo.height * _LOGO_ASPECT)
    else:
        logo_width = min(hero.width * 0.53, hero.height * _LOGO_ASPECT)
        logo = hero.at_most(logo_width, logo_width / _LOGO_ASPECT)
        width = min((hero.width - logo_width) / 3.75, hero.height / 1.9)
        hand = Spot(logo.x - width * 0.5, hero.centre_y + 26, width)
    return _Layout(logo, hand, status, start, others, stats.at_most(900), keys)


class Title(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        calm = self.session.settings.reduced_motion
        self._age = TITLE_ENTRANCE if calm else 0.0
        self._since_input = 0.0
        # A clock that slows to a stop, so that everything it drives comes to rest gently.
        self._sway = 0.0

    @property
    def window_title(self) -> str:
        return "War"

    @property
    def moving(self) -> bool:
        return self._age < TITLE_ENTRANCE or self._liveliness > 0

    @property
    def _liveliness(self) -> float:
        if self.session.settings.reduced_motion:
            return 0
        return 1 - ease_in_out(progress(self._since_input, TITLE_ALIVE, TITLE_SETTLE))

    def stir(self) -> None:
        self._since_input = 0.0

    def step(self, seconds: float) -> Go | None:
        self._age += seconds
        self._sway += seconds * self._liveliness
        self._since_input += seconds
        return None

    def handle(self, action: Action) -> Go | None:
        if action is not Command.PLAY:
            return None
        if not self.session.can_continue:
            self.session.deal()
        return Go.BOARD

    def buttons(self, size: Size) -> list[Button]:
        layout, resuming = _layout(size), self.session.can_continue
        start = button(Command.PLAY, Style.PRIMARY, "Continue" if resuming else "Start")
        others = [Command.NEW_GAME] * resuming + [Command.CHOOSE_DEAL, Command.QUIT]
        return [
            *in_row([start], layout.start, padding=80),
            *in_row([button(command) for command in others], layout.others),
            *footer(page(size, button_rows=0), self.stage.switches),
        ]

    def notice_area(self, size: Size) -> Box:
        return _layout(size).keys

    def mood(self, canvas: Canvas, ahead: float) -> Mood:
        sway = self._sway + ahead * self._liveliness
        return Mood(centre_y=_layout(canvas.size).logo.centre_y / canvas.size[1], spin=sway / 5)

    def draw(self, canvas: Canvas, ahead: float) -> None:
        layout, frame = _layout(canvas.size), page(canvas.size, button_rows=0)
        entrance = progress(self._age + ahead, 0, TITLE_ENTRANCE)
        sway = self._sway + ahead * self._liveliness
        self._draw_hands(canvas, layout.hand, entrance, sway)
        zoom = lerp(0.4, 1, overshoot(progress(entrance, 0, 0.45)))
        logo = layout.logo.scaled(zoom).moved(0, 4 * math.sin(sway * 1.7))
        canvas.picture(shapes.artwork("logo.svg"), logo, sharp_at=layout.logo[2:])

        canvas.text(self._status(), layout.status, 20)
        draw_tiles(
            canvas, statistic_tiles(self.session.stats), layout.stats, 3 if frame.tall else 6
        )
        if not self.stage.notices.current:
            lines = (_KEYS[:2], _KEYS[2:]) if frame.tall else (_KEYS,)
            for number, row in enumerate(layout.keys.rows([None] * len(lines))):
                canvas.part(draw_keys, "" if number else "In the game:", lines[number], row)
        draw_console(canvas, frame.console.y)

    def _status(self) -> str:
        current = self.session.current
        if current is None or not self.session.can_continue:
            return "High card wins. A tie means war."
        if current.outcome:
            return "Continue to see how your game ends."
        # No counts: the player may have left before the last round's cards had shown them.
        return f"{words.deal_name(current.deal_number)}, round {current.cursor:,}"

    def _draw_hands(self, canvas: Canvas, front: Spot, entrance: float, sway: float) -> None:
        """Each side's cards fly in from its edge, fan out and turn over."""
        four_colour = self.session.settings.four_colour
        middle = canvas.size[0] / 2
        for side, outwards in zip(Side, (-1, 1), strict=True):
            for index, card in enumerate(_HANDS[side]):
                behind = len(_HANDS[side]) - 1 - index
                arrived = ease_out(progress(entrance, 0.08 * index, 0.45))
                reach = middle - front.x + behind * front.width * 0.33 + (1 - arrived) * middle
                spot = Spot(
                    middle + outwards * reach,
                    front.y
                    + behind**2 * front.width * 0.05
                    + 5 * math.sin(sway * 2 + index + side * 2),
                    front.width,
                    outwards * (5 + behind * (9 + math.sin(sway * 1.3))),
                )
                turn = ease_in_out(progress(entrance, 0.45 + 0.1 * index, 0.35))
                draw_turning(canvas, face_svg(card, four_colour), side, spot, turn)
