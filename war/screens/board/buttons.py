"""What can be pressed on the board: its row of controls, and the cards themselves."""

from collections.abc import Sequence
from functools import lru_cache

from war.animation.frame import Lanes, Shape
from war.engine.cards import FEWEST_SEATS, Seat
from war.game.settings import SPEEDS
from war.screens import figures
from war.screens.console import console_buttons
from war.screens.table.layout import table_layout
from war.screens.words import AUTOPLAY
from war.text.aloud import switch_state
from war.text.language import Phrase
from war.ui.commands import Command, PickCard, TurnCard
from war.ui.drawing.box import Box, Size
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.prompts import Prompts


@lru_cache(maxsize=2)
def control_buttons(
    size: Size,
    prompts: Prompts,
    has_company: bool,
    autoplay_speed: float | None,
    offers_skip: bool,
    play_label: Phrase = Command.PLAY.label,
) -> Sequence[Button]:
    play = prompts.button(
        Command.PLAY, Style.NORMAL if offers_skip else Style.PRIMARY, play_label()
    )
    if has_company:
        # With company, a pad's A turns only its own card.
        play = play._replace(key=prompts.key(Command.PLAY))
    to_end = prompts.button(Command.PLAY_TO_END, Style.PRIMARY if offers_skip else Style.NORMAL)
    auto = prompts.button(Command.AUTOPLAY)
    auto = auto._replace(spoken=switch_state(AUTOPLAY(), bool(autoplay_speed)))
    auto = auto._replace(widest_label=f"{auto.label} {figures.speed(min(SPEEDS))}")
    if autoplay_speed:
        auto = auto._replace(label=f"{auto.label} {figures.speed(autoplay_speed)}", style=Style.ON)
    others = [auto, prompts.button(Command.NEW_GAME), prompts.button(Command.MENU)]
    return console_buttons(size, [play, to_end], others)


@lru_cache(maxsize=2)
def table_buttons(
    size: Size, shape: Shape, lanes: Lanes, people: tuple[Seat, ...], awaited: tuple[Seat, ...]
) -> Sequence[Button]:
    """A person's pile or awaited card turns that card. The others in play turn everyone's."""
    places = table_layout(size, shape, lanes).lanes
    own = [(seat, places[seat].pile_box) for seat in lanes if seat in people]
    own += [(seat, places[seat].duel.box) for seat in awaited]
    middle = [places[seat].duel.box for seat in lanes]
    if len(middle) == FEWEST_SEATS:
        left, right = middle
        middle = [Box(left.x, left.y, right.right - left.x, left.height)]
    return [
        *(Button(TurnCard(seat), style=Style.UNSEEN, box=box) for seat, box in own),
        *(Button(Command.PLAY, style=Style.UNSEEN, box=box) for box in middle),
    ]


@lru_cache(maxsize=2)
def hand_buttons(size: Size, shape: Shape, seat: Seat) -> Sequence[Button]:
    """Each reaches down over its card's key."""
    lane = table_layout(size, shape, tuple(range(shape.seats))).lanes[seat]
    boxes = (lane.hand_box(place, shape.hand) for place in range(shape.hand))
    return [
        Button(
            PickCard(place), style=Style.UNSEEN, box=box._replace(height=lane.tray.bottom - box.y)
        )
        for place, box in enumerate(boxes)
    ]
