"""Renders the game for review, and the README's pictures. The animation needs ImageMagick.

Usage: python -m tools.pictures FOLDER [LANGUAGE]  every screen at five sizes, the deck, and strips
       python -m tools.pictures --readme           the pictures in docs/pictures
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from tools.puppet import go_headless
from tools.tour import STOP_NAMED, STOPS
from tools.tour.stops import FAMILY, SIZES, Stop, route
from tools.tour.tactics import film_a_war
from war.engine.cards import ACE, JOKERS, LOWEST_RANK, Card, Suit
from war.game.tables import COLOURS
from war.text.language import ENGLISH, LANGUAGES
from war.ui.drawing.card_art import back_svg, face_svg
from war.ui.drawing.textures import paint_svg
from war.ui.drawing.theme import theme_for

README_PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
README_STOPS = (
    "title",
    "board-war-won",
    "rivals",
    "duel-war",
    "board-four-awaited",
    "results-duel",
)
STRIP_SIZE = (854, 480)
ANIMATION_DELAY = 6  # In hundredths of a second.


class Clip(NamedTuple):
    deal: int
    rounds: range
    # The seconds between frames.
    interval: float
    flags: dict[str, Any] = {}  # noqa: RUF012


STRIPS = {
    "round": Clip(1, range(2, 3), 1 / 15),
    "triple-war": Clip(1665, range(1, 2), 0.4),
    "captured-ace": Clip(49, range(1, 2), 0.25),
    "comeback": Clip(19, range(13, 18), 0.6),
    "seat-out": Clip(3, range(13, 14), 0.2, FAMILY),
}


def screenshot(stop: Stop, size: tuple[int, int], language: str = ENGLISH) -> pygame.Surface:
    with tempfile.TemporaryDirectory() as folder:
        puppet = stop.visit(Path(folder), size, language=language)
        picture = puppet.picture()
        puppet.close()
    return picture


def film(clip: Clip, size: tuple[int, int]) -> Iterator[pygame.Surface]:
    """Its rounds, played one after the other."""
    stop = Stop("", clip.deal, route(after_round=clip.rounds[0] - 1), clip.flags)
    with tempfile.TemporaryDirectory() as folder:
        puppet = stop.visit(Path(folder), size)
        for _ in clip.rounds:
            puppet.press("space")
            while puppet.table.moving:
                puppet.wait(clip.interval)
                yield puppet.picture()
        puppet.close()


def sheet(pictures: Sequence[pygame.Surface], columns: int) -> pygame.Surface:
    width, height = (side + 6 for side in pictures[0].size)
    whole = pygame.Surface((width * columns, height * -(-len(pictures) // columns)))
    whole.fill(theme_for().slate)
    for index, picture in enumerate(pictures):
        whole.blit(picture, (index % columns * width + 3, index // columns * height + 3))
    return whole


def deck_sheet(four_colour: bool) -> pygame.Surface:
    svgs = []
    for suit in Suit:
        svgs += [face_svg(Card.of(rank, suit), four_colour) for rank in range(LOWEST_RANK, ACE + 1)]
        svgs += [face_svg(JOKERS[suit % len(JOKERS)], four_colour), back_svg(COLOURS[suit])]
    return sheet([paint_svg(svg, 200, 280) for svg in svgs], columns=len(svgs) // len(Suit))


def for_review(folder: Path, language: str = ENGLISH) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pygame.image.save(deck_sheet(four_colour=False), folder / "deck.png")
    pygame.image.save(deck_sheet(four_colour=True), folder / "deck-four-colour.png")
    for name, clip in STRIPS.items():
        frames = list(film(clip, STRIP_SIZE))
        pygame.image.save(sheet(frames, columns=5), folder / f"strip-{name}.png")
    for width, height in SIZES:
        for stop in STOPS:
            picture = screenshot(stop, (width, height), language)
            pygame.image.save(picture, folder / f"{width}x{height}-{stop.name}.png")


def for_readme() -> None:
    README_PICTURES.mkdir(parents=True, exist_ok=True)
    for stop in (STOP_NAMED[name] for name in README_STOPS):
        # Drawn at twice the size, since the headless renderer does not smooth what it rotates.
        picture = pygame.transform.smoothscale(screenshot(stop, (2560, 1440)), (1280, 720))
        pygame.image.save(picture, README_PICTURES / f"{stop.name}.jpg")
    with tempfile.TemporaryDirectory() as folder:
        for number, frame in enumerate(film_a_war((1280, 720), ANIMATION_DELAY / 100)):
            small = pygame.transform.smoothscale(frame, (800, 450))
            pygame.image.save(small, Path(folder) / f"{number:03}.png")
        frames = sorted(Path(folder).iterdir())
        palette = Path(folder) / "palette.png"
        convert(*frames[::8], "-append", "+dither", "-colors", "128", "-unique-colors", palette)
        convert(
            *["-delay", str(ANIMATION_DELAY)],
            *frames,
            *["+dither", "-remap", str(palette), "-layers", "optimize"],
            README_PICTURES / "war.gif",
        )


def convert(*arguments: str | Path) -> None:
    subprocess.run(["convert", *arguments], check=True)


if __name__ == "__main__":
    go_headless()
    match sys.argv[1:]:
        case ["--readme"]:
            for_readme()
        case [folder] if not folder.startswith("-"):
            for_review(Path(folder))
        case [folder, language] if language in LANGUAGES:
            for_review(Path(folder), language)
        case _:
            sys.exit(__doc__)
