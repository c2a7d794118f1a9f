from unittest.mock import Mock

import pygame
import pytest

from tests.screens.games import QUICK_WIN, WAR_FIRST, click, default_label, pixels
from tests.sweeps import sampled
from tools.saves import seasoned
from war.game.settings import SETTINGS
from war.game.stats import Stats
from war.screens.options import Options
from war.text.language import current_language
from war.ui.commands import Command, Cycle


# Speech has tests of its own.
@pytest.mark.parametrize("name", sampled(sorted(SETTINGS.keys() - {"speech"}), 2))
def test_every_value_can_be_clicked_and_is_remembered(launch, name):
    game, seen = launch(), set()
    click(game, Command.OPTIONS)
    for _ in SETTINGS[name].choices:
        click(game, Cycle(name))
        seen.add(getattr(game.session.settings, name))
    assert seen == set(SETTINGS[name].choices)
    click(game, Cycle(name, -1))
    assert game.saved()["settings"][name] == getattr(game.session.settings, name)


def test_left_and_right_change_the_focused_setting(launch):
    game = launch()
    game.press("o")
    game.focus_on(Cycle("speed"))
    game.press("right", "right", "left")
    assert game.session.settings.speed == 2


@pytest.mark.parametrize(("step", "volume"), [(1, 60), (-1, 40)])
def test_an_edited_volume_steps_to_the_choice_beside_it(launch, step, volume):
    game = launch(volume=55, muted=True)
    click(game, Command.OPTIONS, Cycle("volume", step))
    assert (game.session.settings.volume, game.session.settings.muted) == (volume, False)


@pytest.mark.slow
def test_the_four_colour_deck_changes_the_cards_on_the_table(launch):
    def green_pixels(**flags):
        game = launch("9C 2D / 8C 2H", **flags)
        game.skip_to_round(1)
        return pygame.mask.from_threshold(game.picture(), (20, 115, 60), (25, 25, 25)).count()

    assert green_pixels() < 50 < green_pixels(four_colour=True)


def test_reduced_motion_stills_a_war_that_has_already_begun(dealt, monkeypatch):
    monkeypatch.setattr("war.screens.table.particles.draw_sparks", sparks := Mock())
    game = dealt(WAR_FIRST)
    game.press("space")
    game.wait(0.5)
    game.app.draw()
    assert sparks.call_count == 1
    game.press("o")
    game.click(Cycle("reduced_motion"))
    game.app.draw()
    assert sparks.call_count == 1


@pytest.mark.parametrize(("system", "expected"), [("ja:de:fr", "de"), ("ja", "en")])
def test_the_language_follows_the_system(launch, monkeypatch, system, expected):
    locales = [{"language": code, "country": None} for code in system.split(":")]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    monkeypatch.setenv("LANGUAGE", system)
    game = launch(language="")
    assert current_language() == expected
    assert (default_label(game) == "Play") == (expected == "en")


@pytest.mark.parametrize("keys", sampled(["space", "e e", "e e r right", "escape"], 1))
def test_a_new_language_shows_at_once_as_if_it_had_always_been_in_force(launch, keys):
    def played_in(language):
        game = launch(language=language)
        game.session.reset(everything=True)
        game = launch(QUICK_WIN, language=language, reduced_motion=True)
        game.press(*keys.split())
        game.wait(5)
        return game

    expected = pixels(played_in("fr"))
    game = played_in("de")
    title, german = game.title, pixels(game)
    game.press("o")
    game.focus_on(Cycle("language"))
    game.press("left", "escape")
    game.wait(0.5)
    assert german != pixels(game) == expected
    assert game.title == title


def test_the_windows_title_stays_in_english(launch):
    game = launch(QUICK_WIN, language="ru", players=("", "", None))
    assert game.title == "War - round 0, Blue 18, Red 17, CPU 17"
    game = launch(QUICK_WIN, language="ru")
    game.press("e", "e")
    assert game.title == "War - You won"


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.slow
def test_reduced_motion_stills_the_results(launch, reduced_motion):
    game = launch(QUICK_WIN, reduced_motion=reduced_motion)
    game.finish()
    game.wait(0.5)
    before = pixels(game)
    game.wait(0.5)
    assert (pixels(game) == before) == reduced_motion


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_with_reduced_motion_a_screen_fades_in_where_it_is(launch, monkeypatch, reduced_motion):
    game = launch(reduced_motion=reduced_motion)
    shifted = Mock(wraps=game.app.canvas.shifted)
    monkeypatch.setattr(game.app.canvas, "shifted", shifted)
    game.press("o")
    game.frame(0.05)
    shifts = {call.args for call in shifted.call_args_list}
    assert (shifts == {(0, 0)}) == reduced_motion


@pytest.fixture
def options(launch, tmp_path):
    """Those of a seasoned player."""
    (tmp_path / "save.json").write_text(seasoned(), encoding="utf-8")
    game = launch()
    game.press("o")
    return game


def test_reset_asks_first_and_enter_keeps_everything(options):
    before = options.session.contents
    click(options, "Reset")
    options.press("return")
    assert (type(options.top), options.session.contents) == (Options, before)


@pytest.mark.parametrize("answer", ["Statistics", "Everything"])
def test_reset_clears_the_statistics_and_only_if_asked_the_medals_and_ladder(
    launch, options, answer
):
    options.press("+")
    click(options, "Reset", answer)
    session = launch().session
    profile = session.profile
    assert (profile.stats, list(profile.history), session.settings.speed) == (Stats(), [], 2)
    assert bool(profile.medals) == bool(profile.looks) == (answer == "Statistics")
