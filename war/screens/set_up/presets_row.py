"""The ready-made games, with the computer's skill beside Tactics."""

from dataclasses import dataclass

from war.game.presets import PRESETS, TACTICS, Preset
from war.game.skill_words import SKILL, SKILL_WORDS
from war.game.tables import Table
from war.screens import figures
from war.screens.tiles import GAP, draw_badge, draw_rule_picture, draw_tick, draw_tile
from war.text import controls
from war.text.aloud import spoken
from war.ui.commands import Request
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.widgets.buttons import Button, Style

ROW_HEIGHT = 150
_LABEL_HEIGHT, _LABEL_SIZE, _SMALL_SIZE, _BADGE = 44, 18, 15, 22
_SKILL_PLACE = [preset.rules for preset in PRESETS].index(TACTICS) + 1


@dataclass(eq=False, repr=False)
class UsePreset(Request):
    preset: Preset


class NextSkill(Request):
    pass


def preset_buttons(area: Box, tall: bool, table: Table) -> list[Button]:
    (tiles, skill_tile), skill = _tiles(area, tall), SKILL_WORDS[table.skill]
    buttons = []
    for preset, tile in zip(PRESETS, tiles, strict=True):
        is_chosen = preset.rules == table.rules
        name = controls.CHOSEN(label=preset.name()) if is_chosen else preset.name()
        said = spoken(name, figures.house_rules(preset.rules))
        buttons.append(Button(UsePreset(preset), style=Style.DRAWN, box=tile, spoken=said))
    said = spoken(controls.LABELLED(label=SKILL(), value=skill.name()), skill.meaning())
    buttons.insert(
        _SKILL_PLACE, Button(NextSkill(), style=Style.DRAWN, box=skill_tile, spoken=said)
    )
    return buttons


def draw_presets(canvas: Canvas, area: Box, table: Table) -> None:
    tiles, skill_tile = _tiles(area, is_tall(canvas.size))
    for preset, tile in zip(PRESETS, tiles, strict=True):
        is_chosen = preset.rules == table.rules
        # Tactics and its skill share a tile.
        right = skill_tile.right if preset.rules == TACTICS else tile.right
        ground = tile._replace(width=right - tile.x)
        draw_tile(canvas, ground, is_chosen)
        picture, label = _parts(tile)
        draw_rule_picture(canvas, preset.picture, picture)
        canvas.paragraph(preset.name(), label, _LABEL_SIZE)
        if is_chosen:
            draw_tick(canvas, ground)
    _draw_skill(canvas, skill_tile, table.skill)


def _tiles(area: Box, tall: bool) -> tuple[list[Box], Box]:
    """The presets', and the skill's."""
    rows = 2 if tall else 1
    tiles = area.grid((len(PRESETS) + 1) // rows, rows, GAP)
    skill = tiles.pop(_SKILL_PLACE)
    return tiles, skill


def _parts(tile: Box) -> list[Box]:
    return tile.inset(GAP, GAP).rows([None, _LABEL_HEIGHT])


def _draw_skill(canvas: Canvas, tile: Box, skill: str) -> None:
    picture, label = _parts(tile)
    draw_rule_picture(canvas, f"skill-{skill}", picture.scaled(0.9))
    upper, name = label.rows([None, None])
    _, title, badge = upper.columns([_BADGE / 2, None, _BADGE])
    canvas.text(SKILL(), title, _SMALL_SIZE, canvas.theme.mist)
    canvas.text(SKILL_WORDS[skill].name(), name, _LABEL_SIZE)
    draw_badge(canvas, "right", badge.fitting(1))
