"""The profiles: whoever is playing, large, beside all the others."""

import math
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from war.animation.moods import Expression
from war.game.contents import MOST_PROFILES
from war.game.rivals import RIVAL_BY_FACE
from war.game.seats import Character
from war.game.tables import CHALLENGER, FACES
from war.screens import words
from war.screens.destinations import Destination, Go
from war.screens.poster import Poster
from war.screens.profiles.roster import character_of, draw_icon_tile, draw_person_tile
from war.screens.question import Ask, Question
from war.screens.set_up.name_entry import NameEntry
from war.screens.tiles import GAP, draw_face
from war.text import controls
from war.text.language import Phrase
from war.ui.commands import Action, Command, Cycle, Request
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.drawing.fitting import shortened
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.stepper import cycled, stepper

_ADD = Phrase("Add", "a profile")
_RENAME = Phrase("Rename")
# Translators: the picture that stands for a player.
_FACE = Phrase("Face", "of a player")
_USUAL_FACE = Phrase("Challenger", "face")
_WHAT_FOR = Phrase("Each player has their own ladder, medals and records.")
_NEW_PLAYER = Phrase("New player")
_NEW_NAME = Phrase("What is the new player called?")
_FIRST_PLAYER = Phrase("And the first player?")
_GAMES_SO_FAR = Phrase("The games played so far will go under this name.")
_OWN_NAME = Phrase("Your games and medals stay yours.")
_DELETE = Phrase("Delete", "a profile")
_DELETE_QUESTION = Phrase("Delete this profile?")
_DELETE_MEANS = Phrase(
    "This deletes {name}, with their ladder, medals, statistics and games. It cannot be undone."
)

_FACES = ("", *FACES)
_OWN_WIDTH, _OWN_HEIGHT, _NOTE_HEIGHT = 310, 430, 44
_NAME_HEIGHT, _NAME_SIZE, _BUTTON_HEIGHT, _NOTE_SIZE = 56, 32, 42, 18
_MOST_COLUMNS, _TILE_WIDTH, _TILE_LABEL = 4, 210, 30


@dataclass(eq=False, repr=False)
class SwitchTo(Request):
    profile_id: str


class AddProfile(Request):
    pass


class RenameProfile(Request):
    pass


@dataclass(eq=False, repr=False)
class DeleteProfile(Request):
    is_sure: bool = False


class _Layout(NamedTuple):
    face: Box
    name: Box
    # For the name, the face and deleting.
    controls: list[Box]
    tiles: list[Box]
    note: Box


class ProfilesScreen(Poster):
    heading = Command.PROFILES.label
    colour = "red"

    def status(self) -> str:
        return words.PLAYING_AS(name=character_of(self.session.profile).name)

    def handle(self, action: Action) -> Destination | None:
        session, profile = self.session, self.session.profile
        match action:
            case SwitchTo(profile_id) if profile_id != profile.id:
                session.switch_to(session.contents.profile(profile_id))
            case Cycle(_, step):
                session.prefer("face", cycled(_FACES, profile.face, step))
            case RenameProfile():
                rename = partial(session.rename, profile)
                return NameEntry(self.context, profile.name, rename, _OWN_NAME)
            case AddProfile():
                return NameEntry(self.context, "", self._add, _NEW_NAME, _NEW_PLAYER)
            case DeleteProfile(is_sure=False):
                means = partial(_DELETE_MEANS, name=character_of(profile).name)
                answer = (_DELETE, DeleteProfile(is_sure=True))
                return Question(self.context, Ask(_DELETE_QUESTION, means, words.CANCEL, (answer,)))
            case DeleteProfile():
                session.delete(profile)
        return super().handle(action)

    def _add(self, name: str) -> Destination | None:
        """The newcomer is the one who is playing, with a face that nobody else has."""
        session, host = self.session, self.session.profile
        taken = [profile.face for profile in session.contents.profiles]
        session.switch_to(session.profiles.add(name))
        session.prefer("face", next(face for face in FACES if face not in taken))
        if host.name:
            return None
        rename = partial(session.rename, host)
        entry = NameEntry(self.context, "", rename, _GAMES_SO_FAR, _FIRST_PLAYER)
        self.context.stack.swap_overlays(self, entry)
        return Go.NOWHERE

    def _layout(self, body: Box, tall: bool) -> _Layout:
        main, note = body.rows([None, _NOTE_HEIGHT], GAP)
        if tall:
            own, others = main.rows([_OWN_HEIGHT, None], 2 * GAP)
        else:
            own, others = main.inset(0, GAP).columns([_OWN_WIDTH, None], 4 * GAP)
        own = own.at_most(_OWN_WIDTH, _OWN_WIDTH + _NAME_HEIGHT + 4 * _BUTTON_HEIGHT)
        face, name, *buttons = own.rows([None, _NAME_HEIGHT, *[_BUTTON_HEIGHT] * 3], GAP / 2)
        count = min(len(self.session.contents.profiles) + 1, MOST_PROFILES)
        rows = math.ceil(count / _MOST_COLUMNS)
        columns = math.ceil(count / rows)
        width = min(_TILE_WIDTH, others.width / columns)
        tiles = others.at_most(columns * width, rows * (width + _TILE_LABEL)).grid(
            columns, rows, GAP
        )
        return _Layout(face.inset(0, GAP), name, buttons, tiles, note)

    def body_buttons(self, body: Box, tall: bool) -> list[Button]:
        layout, profiles = self._layout(body, tall), self.session.contents.profiles
        rename, face, delete = layout.controls
        chosen = character_of(self.session.profile).face
        face_name = _USUAL_FACE() if chosen == CHALLENGER else RIVAL_BY_FACE[chosen].name()
        buttons = [
            Button(RenameProfile(), _RENAME(), icon="pencil", box=rename),
            *stepper("face", _FACE(), controls.LABELLED(label=_FACE(), value=face_name), face),
        ]
        if len(profiles) > 1:
            buttons.append(Button(DeleteProfile(), _DELETE(), icon="trash", box=delete))
        for profile, tile in zip(profiles, layout.tiles, strict=False):
            name = character_of(profile).name
            said = controls.CHOSEN(label=name) if profile.id == self.session.profile.id else name
            buttons.append(Button(SwitchTo(profile.id), style=Style.DRAWN, box=tile, spoken=said))
        if len(profiles) < MOST_PROFILES:
            tile = layout.tiles[len(profiles)]
            buttons.append(Button(AddProfile(), style=Style.DRAWN, box=tile, spoken=_ADD()))
        return buttons

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        layout, profiles = self._layout(body, is_tall(canvas.size)), self.session.contents.profiles
        playing = self.session.profile
        canvas.part(_draw_player, layout.face, layout.name, character_of(playing))
        for profile, tile in zip(profiles, layout.tiles, strict=False):
            canvas.part(draw_person_tile, tile, character_of(profile), profile.id == playing.id)
        if len(profiles) < MOST_PROFILES:
            canvas.part(draw_icon_tile, layout.tiles[len(profiles)], "plus", _ADD())
        canvas.paragraph(_WHAT_FOR(), layout.note, _NOTE_SIZE)


def _draw_player(canvas: Canvas, face: Box, name: Box, player: Character) -> None:
    draw_face(canvas, player, face, Expression.PLEASED)
    canvas.letters(shortened(player.name, _NAME_SIZE, name.width), name, _NAME_SIZE)
