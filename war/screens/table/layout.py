"""Where everything on the table goes, for a window's size and the seats that are still in."""

from functools import lru_cache

from war.animation.frame import Lanes
from war.engine.cards import FEWEST_SEATS
from war.screens.table.face_to_face import face_to_face
from war.screens.table.places import TableLayout
from war.screens.table.scene_layout import scene_layout
from war.screens.table.side_by_side import side_by_side
from war.ui.drawing.box import Size


@lru_cache(maxsize=8)
def table_layout(size: Size, lanes: Lanes) -> TableLayout:
    scene = scene_layout(size)
    if len(lanes) == FEWEST_SEATS and not scene.tall:
        return face_to_face(scene, lanes)
    return side_by_side(scene, lanes)
