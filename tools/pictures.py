"""Renders the game for review, and the README's pictures. The animation needs ImageMagick.

Usage: python -m tools.pictures FOLDER   every screen at five sizes, the deck, and frame strips
       python -m tools.pictures --readme  the pictures in docs/pictures
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import pygame

from tools.puppet import go_headless
from tools.tour import SIZES, STOPS, Stop, keys
from war.drawing.card_art import back_svg, face_svg
from war.drawing.gallery import paint_svg
from war.drawing.palette import SLATE
from war.engine.cards import ACE, Card, Suit
from war.text.side import Side

README_PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
README_STOPS = ("title", "board-war-won", "board-triple-war", "results-victory")
STRIP_SIZE = (854, 480)
ANIMATION_DELAY = 5  # In hundredths of a second.


def screenshot(stop: Stop, size: tuple[int, int]) -> pygame.Surface:
    with tempfile.TemporaryDirectory() as folder:
        puppet = stop.visit(Path(folder), size)
        picture = puppet.picture()
        puppet.close()
    return picture


def film(
    deal: int, rounds: range, size: tuple[int, int], interval: float
) -> Iterator[pygame.Surface]:
    """A frame every `interval` seconds of those rounds, played one after the other."""
    with tempfile.TemporaryDirectory() as folder:
        puppet = Stop("", deal, keys(after_round=rounds[0] - 1)).visit(Path(folder), size)
        for _ in rounds:
            puppet.press("space")
            while puppet.director.moving:
                puppet.wait(interval)
                yield puppet.picture()
        puppet.close()


def sheet(pictures: Sequence[pygame.Surface], columns: int) -> pygame.Surface:
    width, height = (side + 6 for side in pictures[0].size)
    whole = pygame.Surface((width * columns, height * -(-len(pictures) // columns)))
    whole.fill(SLATE)
    for index, picture in enumerate(pictures):
        whole.blit(picture, (index % columns * width + 3, index // columns * height + 3))
    return whole


def deck_sheet(four_colour: bool) -> pygame.Surface:
    svgs = []
    for suit in Suit:
        svgs += [face_svg(Card.of(rank, suit), four_colour) for rank in range(2, ACE + 1)]
        svgs.append(back_svg(Side(suit % 2)))
    return sheet([paint_svg(svg, 200, 280) for svg in svgs], columns=14)


def for_review(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pygame.image.save(deck_sheet(four_colour=False), folder / "deck.png")
    pygame.image.save(deck_sheet(four_colour=True), folder / "deck-four-colour.png")
    for name, deal, interval in (("round", 1, 1 / 15), ("triple-war", 1665, 0.3)):
        frames = list(film(deal, range(1, 2), STRIP_SIZE, interval))
        pygame.image.save(sheet(frames, columns=5), folder / f"strip-{name}.png")
    for width, height in SIZES:
        for stop in STOPS:
            picture = screenshot(stop, (width, height))
            pygame.image.save(picture, folder / f"{width}x{height}-{stop.name}.png")


def for_readme() -> None:
    README_PICTURES.mkdir(parents=True, exist_ok=True)
    for stop in (stop for stop in STOPS if stop.name in README_STOPS):
        # Drawn at twice the size, since the headless renderer does not smooth what it rotates.
        picture = pygame.transform.smoothscale(screenshot(stop, (2560, 1440)), (1280, 720))
        pygame.image.save(picture, README_PICTURES / f"{stop.name}.jpg")
    with tempfile.TemporaryDirectory() as folder:
        for number, frame in enumerate(
            film(29778, range(2, 4), (1280, 720), ANIMATION_DELAY / 100)
        ):
            small = pygame.transform.smoothscale(frame, (640, 360))
            pygame.image.save(small, Path(folder) / f"{number:03}.png")
        frames = sorted(Path(folder).iterdir())
        palette = Path(folder) / "palette.png"
        convert(*frames[::8], "-append", "+dither", "-colors", "96", "-unique-colors", palette)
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
        case _:
            sys.exit(__doc__)
