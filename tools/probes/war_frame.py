"""The whole of a war's frame, rendering included, against that of a plain picture."""

import statistics
import time
from pathlib import Path

import pygame

from tools.baseline import FULL_HD
from tools.probes.rig import WARS, Figures, TimedPuppet
from war.app import STEP
from war.engine.cards import DECK
from war.system import sdl
from war.system.display import Display, Texture
from war.ui.drawing.card_art import face_svg
from war.ui.drawing.textures import paint_svg

YARDSTICK_CARD, YARDSTICK_CARDS, YARDSTICK_ROW = (180, 252), 26, 9
# Only one step in so many is drawn, since with no graphics card a frame is slow.
STEPS_PER_FRAME = 4


class Yardstick:
    """One opaque backdrop and 26 cards, in the game's own window."""

    def __init__(self, display: Display) -> None:
        self._display = display
        renderer = display.renderer
        self._backdrop = Texture.from_surface(renderer, pygame.Surface(FULL_HD, depth=24))
        faces = (paint_svg(face_svg(card, False), *YARDSTICK_CARD) for card in DECK)
        self._cards = [Texture.from_surface(renderer, next(faces)) for _ in range(YARDSTICK_CARDS)]

    def frame(self) -> float:
        started = time.perf_counter()
        self._backdrop.draw()
        for index, card in enumerate(self._cards):
            row, column = divmod(index, YARDSTICK_ROW)
            card.draw(None, (60 + 200 * column, 120 + 280 * row, *YARDSTICK_CARD))
        sdl.present(self._display.window)
        return (time.perf_counter() - started) * 1000


def measure(folder: Path) -> Figures:
    """The median frame, from the first tie to the end of the war. The yardstick's follows each."""
    puppet = TimedPuppet(folder, rendered=True, paced=False)
    yardstick = Yardstick(puppet.app.display)
    figures: Figures = {}
    for name, war in WARS.items():
        puppet.deal(*war)
        puppet.press("a")
        while not puppet.table.frame().heat:
            puppet.app.update(STEP, [])
        puppet.picture()
        puppet.take_frames()
        game: list[float] = []
        plain: list[float] = []
        while puppet.table.frame().heat:
            puppet.update(STEPS_PER_FRAME * STEP)
            plain.append(yardstick.frame())
            game += (frame.stall + frame.rendering for frame in puppet.take_frames())
        ours, theirs = statistics.median(game), statistics.median(plain)
        figures |= {name: ours, f"{name}, yardstick": theirs, f"{name}, ratio": ours / theirs}
    del yardstick  # Its textures must not outlive the window.
    puppet.close()
    return figures
