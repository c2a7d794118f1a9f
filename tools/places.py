"""What each rival's place costs to draw, beside the sunburst. It needs a display.

Usage: python -m tools.places
"""

import statistics
import time

from war.game.rivals import RIVALS
from war.screens.table.backdrop import Ground, Mood, draw_backdrop
from war.system.display import Display
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.theme import livery_named

SIZE = (1920, 1080)
FRAMES = 101


def frame_cost(display: Display, canvas: Canvas, mood: Mood) -> float:
    """In milliseconds of CPU time, on all threads."""
    started = time.process_time()
    canvas.begin()
    draw_backdrop(canvas, mood)
    canvas.render()
    display.renderer.present()
    return 1000 * (time.process_time() - started)


def compared(display: Display, canvas: Canvas, sunburst: Mood, face: str) -> str:
    """The two take turns, so that a busy machine slows both alike."""
    moods = (sunburst._replace(place=face), sunburst)
    frames = [[frame_cost(display, canvas, mood) for mood in moods] for _ in range(FRAMES)]
    place, plain = map(statistics.median, zip(*frames, strict=True))
    return f"{place:5.1f} ms, {place / plain:.2f}×"


def main() -> None:
    display = Display(SIZE, vsync=False)
    canvas = Canvas(display.renderer)
    middle, grounds = canvas.whole, (Ground(livery_named("blue")), Ground(livery_named("red")))
    whole = Mood(grounds[:1], (), middle.centre_y)
    board = Mood(grounds, (middle.centre_x,), middle.centre_y)
    print(f"{'':16}{'whole window':20}behind the front line")
    for rival in RIVALS:
        alone, half = (compared(display, canvas, mood, rival.face) for mood in (whole, board))
        print(f"{rival.face:16}{alone:20}{half}")
    canvas.close()
    display.close()


if __name__ == "__main__":
    main()
