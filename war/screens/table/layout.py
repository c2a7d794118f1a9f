"""Where everything on the table goes, for a window's size and the seats that are still in."""

from functools import lru_cache

from war.animation.frame import Lanes, Shape
from war.engine.cards import FEWEST_SEATS
from war.screens.table.face_to_face import face_to_face
from war.screens.table.open_hands import open_hands
from war.screens.table.places import TableLayout
from war.screens.table.scene_layout import scene_layout
from war.screens.table.side_by_side import side_by_side
from war.ui.drawing.box import Size


@lru_cache(maxsize=8)
def table_layout(size: Size, shape: Shape, lanes: Lanes) -> TableLayout:
    scene, has_gallery = scene_layout(size), len(lanes) < shape.seats
    if shape.hand:
        return open_hands(scene, shape.hand)
    if len(lanes) == FEWEST_SEATS and not scene.tall:
        return face_to_face(scene, lanes, has_gallery)
    return side_by_side(scene, lanes, has_gallery)
