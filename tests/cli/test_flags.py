from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.cli.running import MAIN
from war import __version__
from war.cli import main
from war.engine.notation import parse_piles
from war.engine.rules import Pickup, Short, War
from war.game.house_rules import HOUSE_RULES, spelled
from war.text.names import BadName


@pytest.fixture
def opened(put_in_place_of_the_game):
    """Runs the command line, and returns what it asked of the window."""
    asked = SimpleNamespace()

    def play(save_folder, flags, start, full_screen):
        vars(asked).update(folder=save_folder, flags=flags, start=start, full_screen=full_screen)

    def open_with(*arguments):
        assert main(arguments) == 0
        return asked

    put_in_place_of_the_game(play)
    return open_with


def test_with_no_flag_nothing_is_imposed_on_the_saved_settings(opened):
    assert vars(opened()) == {"folder": None, "flags": {}, "start": None, "full_screen": False}


@pytest.mark.parametrize(
    ("arguments", "flags"),
    [
        (["--mute", "--speak"], {"muted": True, "speech": True}),
        (["--lang", "uk"], {"language": "uk"}),
        (["--lang", "pt_BR.UTF-8"], {"language": "pt"}),
        (["--lang=DE"], {"language": "de"}),
        (["--players", "3"], {"players": ("", None, None)}),
        (["--players", " Zoë , CPU,Маша,<b>%s{0}"], {"players": ("Zoë", None, "Маша", "<b>%s{0}")}),
        (["--players", "cpu,cpu"], {"players": (None, None)}),
        (["--pickup", "Player-First"], {"pickup": Pickup.PLAYER_FIRST}),
        (
            ["--short", "forfeit", "--war", "everyone"],
            {"short": Short.FORFEIT, "war": War.EVERYONE},
        ),
        (["--jokers", "--no-underdog"], {"jokers": True, "underdog": False}),
        (["--limit", "999"], {"limit": 999}),
        (["--hand", "3", "--skill", " Master"], {"hand": 3, "skill": "master"}),
        (["--profile", " Zoe\u0308  B"], {"profile": "Zoë B"}),
    ],
)
def test_the_window_is_given_just_the_flags_that_were_typed(opened, arguments, flags):
    assert opened(*arguments).flags == flags


@pytest.mark.parametrize("rule", HOUSE_RULES.values(), ids=HOUSE_RULES)
def test_every_choice_of_every_house_rule_has_a_flag(opened, rule):
    for value in rule.offered:
        if isinstance(value, bool):
            flag = f"--{rule.flag}" if value else f"--no-{rule.flag}"
        else:
            flag = f"--{rule.flag}={spelled(value)}"
        assert opened(flag).flags == {rule.name: value}


def test_the_start_the_folder_and_full_screen(opened):
    asked = opened("--deal", "#1,234", "--save-dir", "simulate", "--fullscreen")
    assert (asked.start, asked.folder, asked.full_screen) == (1234, Path.cwd() / "simulate", True)
    assert opened("--cards", "A / K / Q", "--players", "3").start == parse_piles("A / K / Q")


@pytest.mark.parametrize("command", [[], ["simulate"]], ids=["play", "simulate"])
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--deal", "0"], "out of range"),
        (["--deal", "seven"], "'seven'"),
        (["--cards", "AS ZZ / KD"], "'ZZ'"),
        (["--cards", "1 2 / 3 4"], "ambiguous"),
        (["--cards", "A / K / Q / J / 10"], "4 seats at most"),
        (["--cards", "A / K", "--players", "3"], "2 piles, but --players has 3 seats"),
        (["--cards", "A / K / Q", "--players", "Ann,Bob"], "3 piles, but --players has 2 seats"),
        (["--deal", "1", "--cards", "A / K"], "not allowed with"),
        (["--players", "1"], "from 2 to 4"),
        (["--players", "5"], "from 2 to 4"),
        (["--players", ""], "from 2 to 4"),
        (["--players", "Ann Bob"], "this names 1"),
        (["--players", "a,b,c,d,e"], "this names 5"),
        (["--players", "Ann,,Bob"], "seat 2 has no name"),
        (["--players", "Ann,Wolfgang Amadeus"], "seat 2: A name can have up to 12 characters"),
        (["--lang", "de", "--players", "戦,Bob"], "seat 1: A name cannot have U+6226"),
        (["--players", "Bob,cpu, BOB"], "two people are called 'Bob'"),
        (["--hand", "4"], "'4' is not one of 0, 3, 5"),
        (["--hand", "3", "--players", "3"], "two seats only"),
        (["--hand", "5", "--cards", "A / K / Q"], "two seats only"),
        (["--head-start", "5"], "'5' is not one of 0, 1, 2, 3, 4"),
        (["--head-start", "4", "--players", "3"], "The seats are 1, 2, 3,"),
        (["--head-start", "3", "--hand", "3"], "The seats are 1, 2,"),
        (["--head-start", "1", "--cards", "A / K"], "cannot go with --cards"),
        (["--skill", "genius"], "'genius' is not one of flip, steady, sharp, master"),
        (["--stake", "5"], "'5' is not one of 3, 2, 1"),
        (["--limit", "1000"], "from 0 to 999"),
        (["--limit", "-1"], "from 0 to 999"),
        (["--limit", "2.5"], "from 0 to 999"),
        (["--deck", "54"], "--deck: '54' is not one of 52, 36, 32"),
        (["--stake", "4"], "--stake"),
        (["--pickup", "random"], "winner-first"),
        (["--war", "all"], "tied, everyone"),
        (["--lang", "ja"], "not one of en, es"),
        (["--joker"], "unrecognized"),
    ],
)
def test_a_bad_argument_exits_2_and_names_the_cause(capsys, command, arguments, cause):
    assert main(command + arguments) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert printed.out == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--save-dir", MAIN], "is not a folder"),
        (["--save-dir", ""], "is not a folder"),
        (["--profile", " "], "needs a name"),
        (["--profile", "Wolfgang Amadeus"], "up to 12 characters"),
        (["--skill", "flip,steady"], "is not one of flip, steady"),
    ],
)
def test_a_bad_argument_for_the_window_exits_2_and_names_the_cause(capsys, arguments, cause):
    assert main(arguments) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("command", [[], ["simulate"]], ids=["play", "simulate"])
def test_the_help_has_every_house_rule(capsys, command):
    with pytest.raises(SystemExit, match=r"^0$"):
        main([*command, "--help"])
    shown = capsys.readouterr().out
    assert all(f"--{rule.flag}" in shown for rule in HOUSE_RULES.values())


def test_a_profile_that_the_save_has_no_room_for_exits_2(put_in_place_of_the_game, capsys):
    def play(*_arguments):
        raise BadName("There is room for 12 profiles.")

    put_in_place_of_the_game(play)
    assert main(["--profile", "Ann"]) == 2
    assert "--profile: There is room for 12" in capsys.readouterr().err


def test_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"War {__version__}\n"
