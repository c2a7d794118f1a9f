"""Pads that SDL itself believes in."""

import ctypes
import random

import pygame
import pytest

from tests.labels import words_on
from tools.tour.stops import sit_down
from war.game.presets import PRESETS
from war.game.tables import COURT, Table, seated
from war.screens.set_up.players_page import AddSeat, EditName, NextColour, RemoveSeat, SwitchKind
from war.screens.set_up.presets_row import UsePreset
from war.system import sdl
from war.text.aloud import with_key, without_signs
from war.ui.commands import Command, Confirmed, Cycle

SDL = sdl._sdl
SDL.SDL_JoystickOpen.restype = ctypes.c_void_p
PEOPLE = ("Ann", "Bob")
XBOX, PS4, PS5, SWITCH = (0x45E, 0x28E), (0x54C, 0x9CC), (0x54C, 0xCE6), (0x57E, 0x2009)


class Description(ctypes.Structure):
    """The start of `SDL_VirtualJoystickDesc`, and room for the rest."""

    _fields_ = (("numbers", ctypes.c_uint16 * 8), ("rest", ctypes.c_uint64 * 12))


class VirtualPad:
    def __init__(self, game, model):
        self.game = game
        game.app.controls.pads.start()
        index = SDL.SDL_JoystickAttachVirtualEx(ctypes.byref(Description((1, 1, 6, 15, 0, *model))))
        self.joystick = ctypes.c_void_p(SDL.SDL_JoystickOpen(index))
        self.id = SDL.SDL_JoystickInstanceID(self.joystick)
        game.wait(0.05)

    def hold(self, button, down=1):
        SDL.SDL_JoystickSetVirtualButton(self.joystick, button, down)
        self.game.wait(0.05)

    def press(self, *names):
        for name in names:
            self.hold(button := getattr(pygame, f"CONTROLLER_BUTTON_{name}"))
            self.hold(button, 0)

    def tilt(self, *positions):
        for position in positions:
            SDL.SDL_JoystickSetVirtualAxis(self.joystick, 0, position)
            self.game.wait(0.05)

    def unplug(self):
        ids = [SDL.SDL_JoystickGetDeviceInstanceID(i) for i in range(SDL.SDL_NumJoysticks())]
        SDL.SDL_JoystickDetachVirtual(ids.index(self.id))
        SDL.SDL_JoystickClose(self.joystick)
        self.game.wait(0.05)


@pytest.fixture
def plug_in():
    SDL.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    yield lambda game, model=XBOX: VirtualPad(game, model)
    while SDL.SDL_JoystickDetachVirtual(0) == 0:
        pass


def who_turns(game, pad):
    """The person whose card that pad's A turns."""
    game.press("n")
    if not game.top.people:
        game.click(Confirmed(Command.NEW_GAME))
    game.settle()
    pad.press("A")
    (awaited,) = game.top.awaited
    return PEOPLE[1 - awaited]


def test_a_pad_can_be_plugged_in_played_with_and_pulled_out_at_any_time(dealt, plug_in):
    game = dealt(1)
    pad = plug_in(game)
    pad.press("A")
    game.settle()
    assert game.round == 1
    pad.press("START")
    assert "Volume" in words_on(game)
    pad.press("B", "RIGHTSHOULDER", "LEFTSHOULDER", "LEFTSHOULDER")
    assert game.session.settings.speed == 0.5
    pad.hold(pygame.CONTROLLER_BUTTON_X)
    pad.unplug()
    game.wait(6)
    assert game.round == 2

    pad = plug_in(game)
    pad.press("DPAD_DOWN")
    pad.tilt(30000, 19000, 30000, 0)
    assert game.focused.action is Command.PLAY_TO_END
    pad.press(*"A" * 15)
    assert game.title == "War - You won"


def seat_bob_alone(game, plug_in):
    """Ann's pad is there only so that Bob's takes the second seat."""
    anns, bobs = plug_in(game, PS4), plug_in(game)
    anns.press("A")
    bobs.press("A")
    anns.unplug()
    return bobs


def test_a_pad_gets_its_own_seat_back_and_after_a_relaunch_too(dealt, plug_in):
    game = dealt(1, players=PEOPLE)
    seat_bob_alone(game, plug_in).unplug()
    for _ in ("plugged in again", "relaunched"):
        pad = plug_in(game)
        assert game.notice == "Bob has the gamepad again."
        assert who_turns(game, pad) == "Bob"
        pad.unplug()
        game = dealt(1, players=PEOPLE)


def test_an_unplugged_pads_seat_moves_up_when_one_before_it_is_removed(dealt, plug_in):
    game = dealt(1, players=(None, *PEOPLE))
    seat_bob_alone(game, plug_in).unplug()
    game.press("t")
    game.wait(0.5)
    game.click("Remove seat 1")
    game.press("space")
    pad = plug_in(game)
    assert game.notice == "Bob has the gamepad again."
    assert who_turns(game, pad) == "Bob"


def seats_turned_by(game, pad):
    """In the next round, which is then played out."""
    game.settle()
    pad.press("A")
    turned = set(game.top.people) - set(game.top.awaited)
    game.press("space")
    game.settle()
    return turned


@pytest.mark.parametrize(
    ("change", "seat_in_the_next_game"), [(RemoveSeat(0), 1), (SwitchKind(2), 0)], ids=repr
)
def test_a_game_under_way_keeps_its_pads_when_the_table_is_changed(
    dealt, plug_in, change, seat_in_the_next_game
):
    game = dealt(1, players=("Ann", "Bob", "Cy"))
    pads = [plug_in(game), plug_in(game, PS4), plug_in(game, SWITCH)]
    assert [seats_turned_by(game, pad) for pad in pads] == [{0}, {1}, {2}]
    pads[0].unplug()
    game.press("t")
    game.wait(0.5)
    game.click(change)
    game.press("escape")
    assert seats_turned_by(game, pads[2]) == {2}
    game.press("t", "space")
    assert seats_turned_by(game, pads[2]) == {seat_in_the_next_game}


def seat_three_and_remove_the_first(game, plug_in, models):
    # A flag's table is not saved, and a relaunch must find this one.
    game.session.choose("players", game.session.settings.table.players)
    pads = [plug_in(game, model) for model in models]
    assert [seats_turned_by(game, pad) for pad in pads] == [{0}, {1}, {2}]
    game.press("t")
    game.wait(0.5)
    game.click(RemoveSeat(0))
    return pads


@pytest.mark.parametrize("leaving_by", [["escape"], []], ids=["the game", "the set-up"])
def test_both_seatings_outlast_a_relaunch_and_a_new_name(launch, dealt, plug_in, leaving_by):
    models = (XBOX, PS4, SWITCH)
    game = dealt(1, players=("Ann", "Bob", "Cy"), profile="Cy")
    pads = seat_three_and_remove_the_first(game, plug_in, models)
    game.press(*leaving_by)
    for pad in pads:
        pad.unplug()
    game = launch(profile="Cy")
    game.session.rename(game.session.profile, "Cyd")
    game.press("space")
    pads = [plug_in(game, model) for model in models]
    assert [seats_turned_by(game, pad) for pad in reversed(pads)] == [{2}, {1}, {0}]
    game.press("t", "space")
    assert [seats_turned_by(game, pad) for pad in reversed(pads[1:])] == [{1}, {0}]


def test_a_look_at_the_set_up_takes_no_pad_from_a_game_at_another_table(launch, plug_in):
    game = launch()
    sit_down(game, 1, Table(seated(PEOPLE)))
    anns, bobs = plug_in(game), plug_in(game, PS4)
    assert [seats_turned_by(game, pad) for pad in (anns, bobs)] == [{0}, {1}]
    anns.unplug()
    game.press("t", "escape")
    assert seats_turned_by(game, bobs) == {1}


def test_a_rematch_at_another_table_keeps_its_pads(launch, plug_in):
    game = launch()
    sit_down(game, 1, Table(seated(PEOPLE)))
    bobs = seat_bob_alone(game, plug_in)
    game.press("t", "escape")
    assert who_turns(game, bobs) == "Bob"


@pytest.mark.parametrize("relaunches", [False, True])
def test_an_earlier_game_has_its_pads_still_after_a_deal_at_a_new_table(
    launch, dealt, plug_in, relaunches
):
    models = (XBOX, PS4, SWITCH)
    game = dealt(1, players=("Ann", "Bob", "Cy"))
    pads = seat_three_and_remove_the_first(game, plug_in, models)
    game.press("space")
    assert seats_turned_by(game, pads[2]) == {1}
    if relaunches:
        for pad in pads:
            pad.unplug()
        game = launch()
        pads = [plug_in(game, model) for model in models]
    game.press("u")
    assert [seats_turned_by(game, pad) for pad in reversed(pads)] == [{2}, {1}, {0}]


def test_a_seat_given_to_the_computer_and_taken_back_keeps_its_pad_in_the_game(dealt, plug_in):
    game = dealt(1, players=PEOPLE)
    bobs = seat_bob_alone(game, plug_in)
    game.press("t")
    game.wait(0.5)
    game.click(SwitchKind(1))
    game.click(SwitchKind(1))
    game.press("escape")
    assert seats_turned_by(game, bobs) == {1}
    assert who_turns(game, bobs) == "Bob"


def seats_of(game, pads):
    return [game.app.controls.pads.seats.get(pad.id) for pad in pads]


def give_everyone_a_pad(game, plug_in):
    people = game.top.people
    pads = [plug_in(game, model) for model in (XBOX, PS4, SWITCH, PS5)[: len(people)]]
    assert [seats_turned_by(game, pad) for pad in pads] == [{seat} for seat in people]
    return pads


@pytest.mark.parametrize(
    "players", [(None, *PEOPLE), ("Ann", None, "Bob"), (None, "", None, "")], ids=repr
)
@pytest.mark.parametrize("way", ["preset", "rule"])
def test_pads_move_up_with_their_people_when_tactics_sends_the_computers_away(
    dealt, plug_in, players, way
):
    game = dealt(1, players=players)
    pads = give_everyone_a_pad(game, plug_in)
    game.press("t")
    game.wait(0.5)
    if way == "rule":
        game.click("House rules")
    game.click(UsePreset(PRESETS[1]) if way == "preset" else Cycle("hand", 1))
    game.press("space")
    assert (game.table.game.seats, seats_of(game, pads)) == (2, [0, 1])


def test_people_with_no_names_keep_their_pads_in_a_game_while_the_table_is_reordered(
    dealt, plug_in
):
    game = dealt(1, players=("", "", ""))
    pads = give_everyone_a_pad(game, plug_in)
    game.press("t")
    game.wait(0.5)
    for change in (RemoveSeat(0), AddSeat(), SwitchKind(2)):
        game.click(change)
    assert seats_of(game, pads) == [None, 0, 1]
    game.press("escape")
    assert seats_of(game, pads) == [0, 1, 2]


def test_people_with_no_names_keep_their_pads_when_they_swap_colours(dealt, plug_in):
    game = dealt(1, players=("", ""))
    pads = give_everyone_a_pad(game, plug_in)
    game.press("t")
    game.wait(0.5)
    game.click(NextColour(0))
    game.press("escape")
    assert seats_of(game, pads) == [0, 1]
    game.press("t", "space")
    assert ([each.name for each in game.top.cast], seats_of(game, pads)) == (
        ["Red", "Blue"],
        [0, 1],
    )


def test_a_table_that_the_set_up_only_passes_through_keeps_its_pads(dealt, plug_in):
    game = dealt(1, players=("", ""))
    pads = give_everyone_a_pad(game, plug_in)
    game.press("t")
    game.wait(0.5)
    # The third new colour makes the table Blue and Red again, with Red's pad in the first seat.
    for change in (AddSeat(), SwitchKind(2), RemoveSeat(0), *[NextColour(0)] * 4):
        game.click(change)
    game.press("escape")
    assert seats_of(game, pads) == [0, 1]
    assert len(game.session.settings.pad_seats) == 2


def test_an_unplugged_pad_is_not_promised_to_whoever_had_it_before(dealt, plug_in):
    game = dealt(1, players=PEOPLE)
    for pad in give_everyone_a_pad(game, plug_in):
        pad.unplug()
    game = dealt(1, players=("Cy", "Bob"))
    game.press("t")
    game.wait(0.5)
    bobs = plug_in(game, XBOX)
    bobs.press("A")
    bobs.unplug()
    game.click(EditName(0))
    game.wait(0.5)
    game.press("backspace", "backspace")
    game.type("Ann")
    game.press("return")
    assert seats_of(game, [plug_in(game, XBOX)]) == [1]


def test_a_pad_that_returns_in_the_set_up_is_told_by_the_set_ups_seats(dealt, plug_in):
    game = dealt(1, players=("Ann", "Bob", "Cy"))
    seat_three_and_remove_the_first(game, plug_in, (XBOX, PS4, SWITCH))[1].unplug()
    plug_in(game, PS4)
    assert game.notice == "Bob has the gamepad again."


def test_a_guest_who_becomes_a_profile_in_mid_game_unseats_no_pad(dealt, plug_in):
    game = dealt(1, players=PEOPLE)
    bobs = seat_bob_alone(game, plug_in)
    game.press("b")
    game.session.rename(game.session.profile, "Bob")
    game.press("escape")
    assert seats_turned_by(game, bobs) == {1}


@pytest.mark.parametrize("hand", [0, 3])
def test_a_pad_with_no_seat_plays_no_card_and_is_told_why(dealt, plug_in, hand):
    game = dealt(1, players=PEOPLE, hand=hand)
    for model in (XBOX, PS4):
        plug_in(game, model).press("A")
        game.settle()
    moves = len(game.table.game.moves)
    game.wait(1)
    plug_in(game, SWITCH).press("A")
    assert game.notice == "Every seat already has a gamepad."
    game.settle()
    assert len(game.table.game.moves) == moves


def test_a_new_colour_moves_no_pad(dealt, plug_in):
    game = dealt(1, players=PEOPLE)
    game.press("space", "t")
    game.wait(0.5)
    game.click(NextColour(1))
    game.press("escape")
    assert who_turns(game, seat_bob_alone(game, plug_in)) == "Bob"


def test_spare_pads_that_join_in_the_set_up_have_those_seats_in_the_game(dealt, plug_in):
    game = dealt(1, players=("Ann", "Bob", "Cy"))
    for models, leaving_by in (((XBOX, PS4), "space"), ((PS5, SWITCH), "escape")):
        pads = [plug_in(game, model) for model in models]
        game.press("t")
        game.wait(0.5)
        for pad in pads:
            pad.press("A")
        game.press(leaving_by)
        assert [seats_turned_by(game, pad) for pad in reversed(pads)] == [{2}, {1}]
        for pad in pads:
            pad.unplug()


def test_a_pad_whose_seat_went_to_the_computer_can_join_again(launch, plug_in):
    game = launch()
    pad = plug_in(game)
    for _ in range(2):
        game.press("t")
        game.wait(0.5)
        pad.press("A")
        assert game.session.settings.table.people == (0, 1)
        game.click(SwitchKind(1))
        game.press("escape")


def test_other_players_do_not_inherit_a_seat(dealt, plug_in):
    game = dealt(1, players=PEOPLE)
    seat_bob_alone(game, plug_in).unplug()
    game = dealt(2, players=("Bob", "Cy"))
    assert seats_turned_by(game, plug_in(game)) == {0}


def test_another_pad_stands_in_for_the_missing_one_and_not_for_the_keyboard(dealt, plug_in):
    game = dealt(1, players=PEOPLE)
    bobs = seat_bob_alone(game, plug_in)
    bobs.unplug()
    assert who_turns(game, plug_in(game, SWITCH)) == "Bob"


@pytest.mark.parametrize(
    ("model", "keys"),
    [(XBOX, "X Y LB Back"), (PS4, "□ ∆ L1 Share"), (PS5, "□ ∆ L1 Create"), (SWITCH, "X Y L −")],
    ids=["Xbox", "PS4", "PS5", "Switch"],
)
def test_prompts_show_what_is_printed_on_the_pad(launch, plug_in, model, keys):
    game = launch(1)
    plug_in(game, model).press("DPAD_DOWN")
    commands = (Command.PLAY, Command.AUTOPLAY, Command.SLOWER, Command.HELP)
    assert list(map(game.app.context.prompts.key, commands)) == keys.split()


def test_a_pads_symbols_are_spoken_by_name():
    assert without_signs(with_key("Speed 2×", "×")) == "Speed 2, key Cross"


@pytest.mark.parametrize("seed", range(12))
def test_no_run_of_changes_in_the_set_up_gives_a_pad_to_another_player(launch, plug_in, seed):
    """Faces tell the players apart here, since no change but a new face touches them."""
    chance, game = random.Random(seed), launch()
    names = chance.sample(["", "", "Ann", "Bob", None, None], 4)
    players = tuple(p._replace(face=face) for p, face in zip(seated(names), COURT, strict=False))
    game.session.choose("players", players)
    game.press("space")
    pads = give_everyone_a_pad(game, plug_in)
    in_the_game = seats_of(game, pads)
    faces = {pad.id: COURT[seat] for pad, seat in zip(pads, in_the_game, strict=True)}
    game.press("t")
    game.wait(0.5)
    for _ in range(12):
        kinds = (AddSeat, NextColour, RemoveSeat, SwitchKind, UsePreset)
        game.click(chance.choice([b.action for b in game.buttons if isinstance(b.action, kinds)]))
        seats, players = game.app.controls.pads.seats, game.session.settings.table.players
        # A pad that has lost its seat may get it back, if the same company is made up again.
        faces = {pad: face for pad, face in faces.items() if pad in seats}
        assert {pad: players[seats[pad]].face for pad in faces} == faces
    game.press("escape")
    assert seats_of(game, pads) == in_the_game
