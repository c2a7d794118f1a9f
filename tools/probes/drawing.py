"""What a frame costs, in time and in memory."""

import resource
import statistics
import time
from functools import partial
from pathlib import Path

import pygame

from tools.baseline import FULL_HD, RESIZES
from tools.probes.rig import TRIPLE_WARS, Figures, open_game, run_frames
from tools.puppet import Puppet
from tools.saves import seasoned
from war.app import STEP
from war.engine.cards import DECK
from war.game.rivals import RIVALS
from war.game.tables import CLASSIC
from war.system import sdl
from war.system.display import Texture
from war.ui.drawing.card_art import face_svg
from war.ui.drawing.textures import paint_svg

YARDSTICK_CARD, YARDSTICK_CARDS, YARDSTICK_ROW = (180, 252), 26, 9
HALF_A_MINUTE = 1800


class Yardstick:
    """One opaque backdrop and 26 cards, in the game's own window."""

    def __init__(self, puppet: Puppet) -> None:
        self._display = puppet.app.display
        renderer = self._display.renderer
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


def triple_war(folder: Path) -> Figures:
    """The median frame of the whole round. Each is followed by one of the yardstick's."""
    figures: Figures = {}
    for name, (deal, players) in TRIPLE_WARS.items():
        puppet = open_game(folder, deal, players=players)
        run_frames(puppet, 120)
        yardstick = Yardstick(puppet)
        game: list[float] = []
        plain: list[float] = []
        puppet.press("space")
        while not puppet.table.playhead.finished:
            game += map(sum, run_frames(puppet, 1, paced=False))
            plain.append(yardstick.frame())
        ours, theirs = statistics.median(game), statistics.median(plain)
        figures |= {name: ours, f"{name}, yardstick": theirs, f"{name}, ratio": ours / theirs}
        del yardstick
        puppet.close()
    return figures


def own_work(folder: Path) -> Figures:
    """Half a minute: the title, the deal, a triple war and then autoplay."""
    figures: Figures = {}
    for name, (deal, players) in TRIPLE_WARS.items():
        puppet = open_game(folder, None, players=players)
        puppet.session.deal(deal)
        run_frames(puppet, 90, rendered=False)
        start = partial(puppet.press, "space", "a")
        frames = run_frames(puppet, HALF_A_MINUTE, start, rendered=False)
        percentiles = statistics.quantiles([frame.own_work for frame in frames], n=100)
        figures |= {f"{name}, median": percentiles[49], f"{name}, p99": percentiles[98]}
        puppet.close()
    return figures


def jitter(_: Path) -> Figures:
    """The same small task once a frame: how much of a slow frame is the machine's doing."""
    taken = []
    for _frame in range(HALF_A_MINUTE // 2):
        started = time.perf_counter()
        [(n, n / 2) for n in range(5000)].clear()
        taken.append((time.perf_counter() - started) * 1000)
        time.sleep(STEP)
    percentiles = statistics.quantiles(taken, n=100)
    return {"median": percentiles[49], "p99": percentiles[98]}


def memory(folder: Path) -> Figures:
    """The peak resident size as 200 games go by, with 100 resizes, every table and every look."""
    (folder / "save.json").write_text(seasoned(rivals_beaten=len(RIVALS)), encoding="utf-8")
    puppet = open_game(folder, 1665)
    tables = [CLASSIC, CLASSIC.with_seats(4), *(rival.choosing_table for rival in RIVALS)]
    looks = ["", *(rival.face for rival in RIVALS)]
    peaks: Figures = {}
    for game in range(2 * len(RESIZES)):
        if game % 2 == 0:
            puppet.resize(RESIZES[game // 2])
        puppet.session.choose("look", looks[game % len(looks)])
        puppet.session.deal(game + 1, tables[game % len(tables)])
        for key in ["escape", "space", "space", "space", "e", "space"]:
            puppet.press(key)
            puppet.wait(0.25)
            run_frames(puppet, 2, paced=False)
        if (game + 1) % 50 == 0:
            peaks[f"by game {game + 1}"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peaks
