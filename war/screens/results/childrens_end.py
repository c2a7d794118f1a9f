"""The end of a children's game: two happy faces, their cards, and one big button."""

from war.animation.cues import Cue
from war.animation.easing import ease_out, pop, progress
from war.animation.moods import Expression
from war.animation.timing import CELEBRATION
from war.engine.cards import Seat
from war.game.playthrough import Playthrough
from war.screens import window_title, words
from war.screens.board.children import CHILDRENS_KEYS
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.end_scene import EndScene
from war.screens.menu import Menu
from war.screens.results.report import verdict_on
from war.screens.results.telling import VERDICT_POP, draw_verdict
from war.screens.table.backdrop import Ground, Mood
from war.screens.table.particles import draw_confetti
from war.screens.table.scene_layout import scene_layout
from war.text.aloud import spoken, with_key
from war.text.controls import LABELLED
from war.text.language import Phrase
from war.ui.commands import Action, Command
from war.ui.drawing import artwork
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.card_painter import Spot, draw_back
from war.ui.drawing.portraits import draw_portrait
from war.ui.input.targets import Device
from war.ui.widgets.buttons import Button, in_row

_PLAY_AGAIN = Phrase("Play again")
# Translators: said to two children, or to a child and the computer, whoever has won.
_WELL_PLAYED = Phrase("Well played, both of you!")

_WIDEST, _MARGIN, _GAP = 1100, 18, 10
_VERDICT, _CARDS, _PRAISE, _BUTTON, _MENU = 106, 92, 40, 84, 38
_COUNT_SIZE, _PRAISE_SIZE, _BUTTON_PADDING = 52, 26, 90
# Shares of the winner's face.
_LARGEST_FACE, _SMALLER_FACE, _TOKEN = 360, 0.82, 0.42
# A fan has one card for so many that are held, each so many degrees on from the last.
_CARDS_IN_ONE, _FAN_STEP, _FAN_SPREAD, _FAN_CARD = 4, 4, 11, 54
_SPINS = 3


class ChildrensEnd(EndScene):
    playthrough: Playthrough
    keys_by_place = CHILDRENS_KEYS

    def __init__(self, context: Context, playthrough: Playthrough, fanfare: bool) -> None:
        super().__init__(context)
        self.playthrough = playthrough
        self._winner = playthrough.story.winner
        self._fanfare = fanfare

    @property
    def window_title(self) -> str:
        return window_title.result(self.playthrough.table, self._winner)

    def announcement(self) -> str:
        counts = zip(self.cast, self.playthrough.game.counts[-1], strict=True)
        menu = self._menu_button()
        return spoken(
            verdict_on(self._winner, self.cast),
            *(LABELLED(label=player.name, value=words.CARDS(count)) for player, count in counts),
            _WELL_PLAYED(),
            self.way_on(self._again_button()),
            with_key(menu.label, menu.key),
        )

    def enter(self) -> None:
        self.session.games.scores.reveal()
        if self._fanfare:
            # Nobody is played a sad tune.
            self.context.sound(Cue.VICTORY)

    def go_on(self) -> Destination:
        self.context.controls.release_all()
        self.session.deal(table=self.playthrough.table)
        return Go.BOARD

    def handle(self, action: Action) -> Destination | None:
        if action is Command.BACK:
            return Menu(self.context)
        return self.go_on() if action is Command.NEW_GAME else super().handle(action)

    def _again_button(self) -> Button:
        return self.main_button(Command.NEW_GAME, _PLAY_AGAIN(), "again")

    def _menu_button(self) -> Button:
        prompts = self.context.prompts
        menu = prompts.button(Command.MENU)
        return (
            menu if prompts.device is Device.PAD else menu._replace(key=prompts.key(Command.BACK))
        )

    def make_buttons(self, size: Size) -> list[Button]:
        *_, again, menu = _rows(size)
        return [
            *in_row([self._again_button()], again, padding=_BUTTON_PADDING),
            *in_row([self._menu_button()], menu),
        ]

    def mood(self, canvas: Canvas, ahead: float) -> Mood:
        _, faces, *_ = _rows(canvas.size)
        spin = _SPINS * ease_out(self.age_shown(ahead) / CELEBRATION)
        grounds = tuple(map(Ground, canvas.theme.liveries))
        return Mood(grounds, (canvas.size[0] / 2,), faces.centre_y, spin=spin)

    def draw(self, canvas: Canvas, ahead: float) -> None:
        verdict, faces, cards, praise, _, _ = _rows(canvas.size)
        theme, age = canvas.theme, self.age_shown(ahead)
        arrived = progress(age, 0, VERDICT_POP)
        if age < CELEBRATION:
            draw_confetti(canvas, age, theme.liveries[self._winner or 0].bright, praise)
        places = zip(faces.columns([None, None]), cards.columns([None, None]), strict=True)
        for seat, (face, fan) in enumerate(places):
            self._draw_face(canvas, face, seat, pop(arrived))
            canvas.part(_draw_cards, fan, seat, self.playthrough.game.counts[-1][seat])
        canvas.part(draw_verdict, verdict, verdict_on(self._winner, self.cast), theme.gold, arrived)
        canvas.text(_WELL_PLAYED(), praise, _PRAISE_SIZE)

    def _draw_face(self, canvas: Canvas, area: Box, seat: Seat, zoom: float) -> None:
        """The winner holds a cup. The other smiles too, and has a star."""
        player, has_won = self.cast[seat], seat == self._winner
        side = min(*area.size, _LARGEST_FACE) * (1 if has_won else _SMALLER_FACE)
        face = Box(area.centre_x - side / 2, area.bottom - side, side, side)
        mood = Expression.TRIUMPHANT if has_won else Expression.PLEASED
        livery = canvas.theme.liveries[seat]
        draw_portrait(
            canvas, player.face, livery, face, mood, seat == 1, zoom=zoom, crowned=player.crowned
        )
        size = side * _TOKEN
        token = Box(face.right - size if seat else face.x, face.bottom - size, size, size)
        if has_won:
            canvas.picture(artwork.medal("victory"), token.scaled(zoom), sharp_at=token.size)
        else:
            star = token.scaled(0.8)
            canvas.picture(artwork.icon("star"), star.scaled(1.22), canvas.theme.night)
            canvas.picture(artwork.icon("star"), star, canvas.theme.gold)


def _rows(size: Size) -> list[Box]:
    body = Box(0, 0, *size).inset(0, _MARGIN).at_most(min(_WIDEST, scene_layout(size).body.width))
    tallest = (
        _VERDICT
        + _CARDS
        + _PRAISE
        + _BUTTON
        + _MENU
        + 5 * _GAP
        + min(body.width / 2, _LARGEST_FACE)
    )
    heights = [_VERDICT, None, _CARDS, _PRAISE, _BUTTON, _MENU]
    return body.at_most(body.width, tallest).rows(heights, _GAP)


def _draw_cards(canvas: Canvas, area: Box, seat: Seat, count: int) -> None:
    """More cards make a wider fan, for those who cannot read the figure yet."""
    livery, shown = canvas.theme.liveries[seat], -(-count // _CARDS_IN_ONE)
    width = _FAN_CARD + shown * _FAN_SPREAD
    fan, figure = area.at_most(width + 2 * _COUNT_SIZE).columns([width, None])
    for index in range(shown):
        offset = index - (shown - 1) / 2
        spot = Spot(
            fan.centre_x + offset * _FAN_SPREAD, fan.centre_y, _FAN_CARD, offset * _FAN_STEP
        )
        draw_back(canvas, livery, spot)
    canvas.headline(str(count), figure, _COUNT_SIZE, canvas.theme.paper)
