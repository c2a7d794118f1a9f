"""The menu: the few things that are wanted most, and one step further all the rest."""

from war.game.settings import SETTINGS
from war.screens import figures, words
from war.screens.destinations import Destination
from war.screens.overlay import Areas, Overlay, draw_veil
from war.screens.table.scene_layout import SLIDE
from war.screens.tiles import GAP
from war.text import controls
from war.text.aloud import BETWEEN, switch_state
from war.text.language import Phrase
from war.ui.commands import Action, Command, Request
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas, Quad, is_tall
from war.ui.drawing.lettering import SLANT
from war.ui.drawing.theme import livery_named
from war.ui.widgets.buttons import Button, Style, in_grid

_LETTERS_FLIP = Phrase("In the children's game, every letter flips a card. Esc opens this menu.")
# Translators: these two head groups of commands.
_YOUR_GAMES, _SOUND_AND_SCREEN = Phrase("Your games"), Phrase("Sound and screen")
_THE_REST = (
    (
        words.WAYS_TO_PLAY,
        (
            *(Command.TACTICS, Command.RIVALS, Command.CHILDREN),
            *(Command.SET_TABLE, Command.CHOOSE_DEAL),
        ),
    ),
    (
        _YOUR_GAMES,
        (
            *(Command.STATISTICS, Command.PROFILES, Command.EARLIER_GAME),
            *(Command.COPY_DEAL, Command.SAY_SCORE),
        ),
    ),
    (
        _SOUND_AND_SCREEN,
        (Command.FULL_SCREEN, Command.MUTE, Command.SPEECH, Command.SLOWER, Command.FASTER),
    ),
)

_VEIL_ALPHA, _EDGE, _BAND_MARGIN = 0.6, 10, 40
_HEAD_HEIGHT, _HEADING_SIZE, _NOTE_HEIGHT = 76, 48, 64
_GOLD_HEIGHT, _GROUP_HEIGHT, _GROUP_SIZE, _NOTE_SIZE = 66, 36, 19, 17


class ShowTheRest(Request):
    pass


class _MenuPage(Overlay):
    def make_buttons(self, size: Size) -> list[Button]:
        """A click anywhere outside the panel closes it."""
        panel, (width, height) = self.areas(size).panel, size
        outside = (
            Box(0, 0, panel.x, height),
            Box(panel.right, 0, width - panel.right, height),
            Box(0, 0, width, panel.y),
            Box(0, panel.bottom, width, height - panel.bottom),
        )
        closers = (Button(Command.BACK, style=Style.UNSEEN, box=box) for box in outside)
        return [*self.own_buttons(size), *closers]

    def own_buttons(self, size: Size) -> list[Button]:
        return super().make_buttons(size)

    def button_for(self, command: Command, style: Style = Style.NORMAL) -> Button:
        button = self.context.prompts.button(command, style)
        return button._replace(key="") if self.is_above_children else button


class Menu(_MenuPage):
    """A band that leans across the scene, as the front line does."""

    heading = Command.MENU.label
    sizes = ((440, 560), (440, 560))

    def status(self) -> str:
        return _LETTERS_FLIP() if self.is_above_children else ""

    def handle(self, action: Action) -> Destination | None:
        if action == ShowTheRest():
            self.context.stack.swap_overlays(MoreMenu(self.context))
        return super().handle(action)

    def areas(self, size: Size) -> Areas:
        panel = Box(0, 0, *size).at_most(*self.sizes[is_tall(size)])
        head, body, note = panel.inset(_BAND_MARGIN, 0).rows(
            [_HEAD_HEIGHT, None, _NOTE_HEIGHT], GAP
        )
        return Areas(panel, _leaning(head, size), body, _leaning(note, size))

    def notice_area(self, size: Size) -> Box:
        return self.areas(size).foot.inset(-_BAND_MARGIN, 0)

    def own_buttons(self, size: Size) -> list[Button]:
        game = self.context.stack.scene.playthrough
        games = self.session.games
        is_in_play = game is not None and game is games.current and games.can_continue
        label = words.KEEP_PLAYING() if is_in_play else ""
        way_out = Command.TITLE if game else Command.STATISTICS
        buttons = [
            self.context.prompts.button(Command.BACK, Style.PRIMARY, label)._replace(icon=""),
            *map(self.button_for, (Command.NEW_GAME, Command.HELP, Command.OPTIONS, way_out)),
            Button(ShowTheRest(), words.MORE(), icon="more"),
        ]
        rows = self.areas(size).body.rows([_GOLD_HEIGHT, *[None] * (len(buttons) - 1)], GAP)
        return [item.at(_leaning(row, size)) for item, row in zip(buttons, rows, strict=True)]

    def draw_ground(self, canvas: Canvas, areas: Areas) -> None:
        canvas.part(_draw_band, areas, self.heading())

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        game = self.context.stack.scene.playthrough
        note = self.status() or (figures.deal_name(game.deal_number) if game else "")
        canvas.paragraph(note, self.areas(canvas.size).foot, _NOTE_SIZE, canvas.theme.mist)


class MoreMenu(_MenuPage):
    heading = words.MORE
    sizes = ((920, 520), (600, 780))

    def body_buttons(self, body: Box, tall: bool) -> list[Button]:
        buttons, (groups, _) = [], _groups(body, tall)
        for (_, commands), (_, area) in zip(_THE_REST, groups, strict=True):
            group = [self._button_or_switch(command) for command in commands]
            buttons += in_grid(group, area, columns=2 if tall else 1, gap=GAP / 2)
        return buttons

    def _button_or_switch(self, command: Command) -> Button:
        settings = self.session.settings
        is_on = {
            Command.MUTE: settings.muted,
            Command.SPEECH: settings.speech,
            Command.FULL_SCREEN: self.context.display.full_screen,
        }.get(command)
        if is_on is None:
            return self.button_for(command)
        button = self.button_for(command, Style.ON if is_on else Style.NORMAL)
        return button._replace(spoken=switch_state(command.label(), is_on))

    def foot_buttons(self) -> list[Button]:
        return [*super().foot_buttons(), self.button_for(Command.QUIT)]

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        groups, line = _groups(body, is_tall(canvas.size))
        for (title, _), (box, _) in zip(_THE_REST, groups, strict=True):
            canvas.text(title(), box, _GROUP_SIZE, canvas.theme.chosen_lit)
        game, speed = self.context.game_at_hand, figures.speed(self.session.settings.speed)
        parts = [figures.deal_name(game.deal_number)] if game else []
        parts.append(controls.LABELLED(label=SETTINGS["speed"].title(), value=speed))
        canvas.text(BETWEEN.join(parts), line, _NOTE_SIZE, canvas.theme.mist)


def _groups(body: Box, tall: bool) -> tuple[list[list[Box]], Box]:
    """Each group's title and buttons, and the line beneath them all."""
    area, line = body.rows([None, _GROUP_HEIGHT])
    shares = [None] * len(_THE_REST)
    groups = area.rows(shares, GAP) if tall else area.columns(shares, GAP)
    return [group.rows([_GROUP_HEIGHT, None]) for group in groups], line


def _leaning(box: Box, size: Size) -> Box:
    return box.moved(_lean(box.centre_y, size), 0)


def _lean(y: float, size: Size) -> float:
    return SLANT * (size[1] / 2 - y)


def _strip(left: float, right: float, size: Size) -> Quad:
    top, bottom = -SLIDE, size[1] + SLIDE
    above, below = _lean(top, size), _lean(bottom, size)
    return (
        (left + above, top),
        (right + above, top),
        (right + below, bottom),
        (left + below, bottom),
    )


def _draw_band(canvas: Canvas, areas: Areas, heading: str) -> None:
    left, right, size = areas.panel.x, areas.panel.right, canvas.size
    draw_veil(canvas, _VEIL_ALPHA)
    canvas.quads([_strip(left - _EDGE, left, size)], livery_named("blue").bright)
    canvas.quads([_strip(right, right + _EDGE, size)], livery_named("red").bright)
    canvas.quads([_strip(left, right, size)], canvas.theme.ink)
    canvas.headline(heading, areas.head, _HEADING_SIZE, canvas.theme.gold)
