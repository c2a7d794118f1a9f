"""Who plays the children's game, and who has the head start. Pictures say it all."""

from dataclasses import dataclass

from war.animation.moods import Expression
from war.game.house_rules import HOUSE_RULES
from war.game.presets import CHILDRENS_RULES
from war.game.seats import Cast
from war.game.tables import Table, seated
from war.screens import words
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.overlay import STRAY_KEYS
from war.screens.poster import Poster
from war.screens.table.backdrop import Ground, Mood
from war.screens.tiles import GAP, draw_badge, draw_face, draw_rule_picture, draw_tick, draw_tile
from war.text import controls
from war.text.aloud import spoken, with_key
from war.text.language import Phrase
from war.ui.commands import Action, Command, Request
from war.ui.drawing.artwork import RULE_ASPECT
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.drawing.theme import livery_named
from war.ui.widgets.buttons import Button, Style, in_row

_AGAINST_THE_COMPUTER = Phrase("Against the computer")
_TWO_PEOPLE = Phrase("Two people")
_NO_HEAD_START = Phrase("No head start")

# The friendliest of the court.
_COMPUTERS_FACE = "jack-hearts"
_HEAD_START_HEIGHT, _TALL_HEAD_START_HEIGHT, _START_HEIGHT, _START_PADDING = 170, 210, 76, 80
_WIDEST_HEAD_START, _LABEL_HEIGHT, _LABEL_SIZE, _SMALL_LABEL_SIZE = 290, 44, 22, 17
_BADGE_SHARE, _FACE_SHARE, _SOLE_PICTURE_SHARE = 0.4, 0.66, 0.9


@dataclass(eq=False, repr=False)
class SeatPeople(Request):
    count: int


@dataclass(eq=False, repr=False)
class Favour(Request):
    """The seat with the head start, counted from 1, or 0 for none."""

    head_start: int


def childrens_table(people: int, head_start: int = 0) -> Table:
    rules = CHILDRENS_RULES._replace(head_start=head_start if head_start <= people else 0)
    if people > 1:
        return Table(seated(["", ""]), rules, for_children=True)
    table = Table(seated(["", None]), rules, for_children=True)
    return table.with_player(1, face=_COMPUTERS_FACE)


class ChildrensWayIn(Poster):
    heading = Command.CHILDREN.label
    keys_by_place = STRAY_KEYS

    def __init__(self, context: Context) -> None:
        """It opens as the last children's game was set."""
        super().__init__(context)
        tables = (game.table for game in self.session.profile.listed)
        last = next((table for table in tables if table.for_children), childrens_table(1))
        self.table = childrens_table(len(last.people), last.rules.head_start)

    def announcement(self) -> str:
        start = self._start_button()
        return spoken(self.heading(), with_key(start.label, start.key), words.HOW_TO_MOVE())

    def handle(self, action: Action) -> Destination | None:
        match action:
            case SeatPeople(count):
                self.table = childrens_table(count, self.table.rules.head_start)
            case Favour(head_start):
                self.table = childrens_table(len(self.table.people), head_start)
            case Command.PLAY:
                games = self.session.games
                if not (games.can_continue and games.current and games.current.table == self.table):
                    self.session.deal(table=self.table)
                return Go.BOARD
        return super().handle(action)

    def _start_button(self) -> Button:
        return self.context.prompts.button(Command.PLAY, Style.PRIMARY, words.PLAY())

    def _tiles(self, body: Box, tall: bool) -> list[tuple[SeatPeople | Favour, str, Box]]:
        """Each choice, with its name and its place."""
        who, head_starts, _ = _rows(body, tall)
        alone, together = who.grid(*((1, 2) if tall else (2, 1)), 2 * GAP)
        cast, title = self.session.cast(self.table), HOUSE_RULES["head_start"].title()
        names = [_NO_HEAD_START()]
        names += [controls.LABELLED(label=title, value=cast[s].name) for s in self.table.people]
        row = head_starts.at_most(len(names) * _WIDEST_HEAD_START).grid(len(names), 1, GAP)
        return [
            (SeatPeople(1), _AGAINST_THE_COMPUTER(), alone),
            (SeatPeople(2), _TWO_PEOPLE(), together),
            *((Favour(seat), name, row[seat]) for seat, name in enumerate(names)),
        ]

    def _is_chosen(self, choice: Action) -> bool:
        return choice in (SeatPeople(len(self.table.people)), Favour(self.table.rules.head_start))

    def body_buttons(self, body: Box, tall: bool) -> list[Button]:
        buttons = [
            Button(
                choice,
                style=Style.DRAWN,
                box=box,
                spoken=controls.CHOSEN(label=name) if self._is_chosen(choice) else name,
            )
            for choice, name, box in self._tiles(body, tall)
        ]
        *_, start = _rows(body, tall)
        return [*buttons, *in_row([self._start_button()], start, padding=_START_PADDING)]

    def foot_buttons(self) -> list[Button]:
        return [self.context.prompts.button(Command.BACK, Style.QUIET)]

    def mood(self, canvas: Canvas) -> Mood:
        grounds = tuple(Ground(livery_named(player.colour)) for player in self.table.players)
        return Mood(grounds, (canvas.whole.centre_x,), canvas.whole.centre_y)

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        for choice, name, box in self._tiles(body, is_tall(canvas.size)):
            is_chosen = self._is_chosen(choice)
            canvas.part(draw_tile, box, is_chosen)
            if isinstance(choice, SeatPeople):
                cast = self.session.cast(childrens_table(choice.count))
                canvas.part(_draw_pair, box, name, cast, is_chosen)
            else:
                cast = self.session.cast(self.table)
                canvas.part(_draw_head_start, box, name, cast, choice.head_start)
            if is_chosen:
                canvas.part(draw_tick, box)


def _rows(body: Box, tall: bool) -> list[Box]:
    head_starts = _TALL_HEAD_START_HEIGHT if tall else _HEAD_START_HEIGHT
    return body.inset(0, GAP).rows([None, head_starts, _START_HEIGHT], 2 * GAP)


def _draw_pair(canvas: Canvas, tile: Box, name: str, cast: Cast, is_chosen: bool) -> None:
    faces, label = tile.inset(2 * GAP, GAP).rows([None, _LABEL_HEIGHT])
    expression = Expression.PLEASED if is_chosen else Expression.CALM
    for seat, box in enumerate(faces.inset(0, GAP).fitting(2).grid(2, 1, GAP)):
        draw_face(canvas, cast[seat], box, expression, looks_left=seat > 0)
        if cast[seat].computer:
            side = box.width * _BADGE_SHARE
            draw_badge(canvas, "computer", Box(box.right - side, box.bottom - side, side, side))
    canvas.text(name, label, _LABEL_SIZE)


def _draw_head_start(canvas: Canvas, tile: Box, name: str, cast: Cast, head_start: int) -> None:
    picture, label = tile.inset(GAP, GAP).rows([None, _LABEL_HEIGHT])
    canvas.paragraph(name, label, _SMALL_LABEL_SIZE)
    if not head_start:
        draw_rule_picture(canvas, "head-start-off", picture.scaled(_SOLE_PICTURE_SHARE))
        return
    aces = picture.fitting(RULE_ASPECT)
    draw_rule_picture(canvas, "head-start-on", aces)
    # The child's own face stands in for the one in the picture.
    side = aces.height * _FACE_SHARE
    face = Box(aces.centre_x - side / 2, aces.bottom - side + GAP / 2, side, side)
    draw_face(canvas, cast[head_start - 1], face, Expression.TRIUMPHANT)
