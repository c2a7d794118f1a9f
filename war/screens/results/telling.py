"""The words round the podium: who won, and the story of it."""

from war.animation.easing import pop
from war.screens.results.layout import GAP, ResultsLayout
from war.screens.results.report import Report
from war.screens.table.scene_layout import SLIDE
from war.ui.drawing import lettering, running_text, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.drawing.colour import Colour
from war.ui.drawing.fitting import headline_lines, shortened, shortened_text

# In seconds.
VERDICT_POP = 0.4

# The first of these that fits.
_VERDICT_SIZES, _VERDICT_SPACING = (72, 66, 60, 52, 46, 40, 34, 28), 1.46
# The accents above capitals need more room than anything that hangs below them.
_VERDICT_DROP = 5
_MATCH_SIZE, _STORY_SIZE, _NOTE_SIZE = 24, 28, 18
_BAND_ALPHA = 0.6
_TAG_HEIGHT, _TAG_SIZE, _TAG_PADDING = 32, 17, 16


def draw_verdict(canvas: Canvas, box: Box, verdict: str, colour: Colour, arrived: float) -> None:
    lines, size = headline_lines(
        verdict, _VERDICT_SIZES, box.width - 4 * GAP, box.height / _VERDICT_SPACING
    )
    with canvas.faded(arrived):
        for line, row in zip(lines, box.rows([None] * len(lines), GAP), strict=True):
            fitted = shortened(line, size, row.width)
            canvas.headline(fitted, row.moved(0, _VERDICT_DROP), size, colour, zoom=pop(arrived))


def draw_telling(canvas: Canvas, layout: ResultsLayout, report: Report) -> None:
    theme = canvas.theme
    if report.match:
        canvas.headline(report.match, layout.match, _MATCH_SIZE, theme.paper)
    if report.stars:
        # A rival's place is too busy to read small words on.
        band = Box(
            0, layout.story.y, canvas.size[0], layout.credit.bottom - layout.story.y + GAP / 2
        )
        canvas.fill(band.inset(-SLIDE, 0), theme.night, _BAND_ALPHA)
    _draw_story(canvas, layout.story, report)
    for note, row, colour in (
        (report.length, layout.length, theme.paper),
        (report.credit, layout.credit, theme.gold_lit),
    ):
        if note:
            canvas.text(shortened_text(note, _NOTE_SIZE, row.width), row, _NOTE_SIZE, colour)


def _draw_story(canvas: Canvas, box: Box, report: Report) -> None:
    """The winner's name leads it, on a tag like the one that takes a round at the table."""
    if report.story_of and report.winner is not None:
        width = lettering.width_of(report.story_of, _TAG_SIZE) + 2 * _TAG_PADDING
        if is_tall(canvas.size):
            tag, box = box.rows([_TAG_HEIGHT, None])
        else:
            whole = width + GAP + running_text.width_of(report.story, _STORY_SIZE)
            tag, box = box.at_most(whole + 1).columns([width, None], GAP)
        tag = tag.at_most(width, _TAG_HEIGHT)
        shapes.plate(canvas, tag, canvas.theme.liveries[report.winner].bright)
        canvas.letters(report.story_of, tag, _TAG_SIZE, canvas.theme.ink)
    canvas.text(report.story, box, _STORY_SIZE)
