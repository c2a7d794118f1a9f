"""Every scene and overlay, in the states most worth looking at, and how to get to each."""

from tools.tour import board, ladder, records, results, tactics, title, typing_panels

STOPS = tuple(
    stop
    for part in (title, board, tactics, results, ladder, records, typing_panels)
    for stop in part.STOPS
)
STOP_NAMED = {stop.name: stop for stop in STOPS}
