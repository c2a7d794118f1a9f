"""The menu: a button for each command that has none on the scene."""

from war.game.settings import SETTINGS
from war.screens import figures
from war.screens.overlay import GAP, Overlay
from war.text import controls
from war.text.aloud import switch_state
from war.ui.commands import LISTED_COMMANDS, Command
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas
from war.ui.widgets.buttons import Button, Style, in_grid

_LINE_HEIGHT, _LINE_SIZE = 26, 17


class Menu(Overlay):
    heading = Command.MENU.label
    sizes = ((680, 620), (616, 660))

    def buttons(self, size: Size) -> list[Button]:
        """A click on either side of the panel closes it."""
        panel, (_, height) = self.areas(size).panel, size
        sides = (Box(0, 0, panel.x, height), Box(panel.right, 0, panel.x, height))
        closers = (Button(Command.BACK, style=Style.UNSEEN, box=side) for side in sides)
        return [*super().buttons(size), *closers]

    def body_buttons(self, body: Box, tall: bool) -> list[Button]:
        settings, prompts = self.session.settings, self.context.prompts
        switches = {
            Command.MUTE: settings.muted,
            Command.SPEECH: settings.speech,
            Command.FULL_SCREEN: self.context.display.full_screen,
        }
        buttons = []
        for command in LISTED_COMMANDS:
            button = prompts.button(command, Style.ON if switches.get(command) else Style.NORMAL)
            if command in switches:
                button = button._replace(spoken=switch_state(command.label(), switches[command]))
            buttons.append(button)
        grid, _ = body.rows([None, _LINE_HEIGHT], GAP)
        return in_grid(buttons, grid, columns=2, gap=GAP / 2)

    def foot_buttons(self) -> list[Button]:
        return [*super().foot_buttons(), self.context.prompts.button(Command.QUIT)]

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        game, speed = self.context.game_at_hand, figures.speed(self.session.settings.speed)
        parts = [figures.deal_name(game.deal_number)] if game else []
        parts.append(controls.LABELLED(label=SETTINGS["speed"].title(), value=speed))
        _, line = body.rows([None, _LINE_HEIGHT])
        canvas.text(figures.BETWEEN.join(parts), line, _LINE_SIZE, canvas.theme.mist)
