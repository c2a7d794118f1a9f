"""The loop: its clock, when it draws, what it tells the system, and how it ends."""

import errno
import json
import os
import random
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from tests.desktop import PATIENCE
from tests.screens.games import QUICK_WIN, click, listen, pixels, rounds_played
from tests.sweeps import sampled
from tools.puppet import Puppet
from war.animation.timing import NOTICE_BRIEF
from war.app import LONGEST_REST, PAD_KEEPS_AWAKE, STEP
from war.screens.question import Question
from war.system.display import Texture
from war.system.speech import Voice
from war.ui.commands import Command, Confirmed

ROOT = Path(__file__).parent.parent
NEWER_SAVE = '{"version": 999}'


def shown(game):
    return pygame.image.tobytes(game.app.display.renderer.to_surface(), "RGB")


def test_the_same_input_gives_the_same_state_at_any_frame_rate(launch):
    # One key, or none, every sixth of a second: a moment that all three rates share.
    keys = ["space", "", "space", "p", "", "+", "a", *[""] * 20, "h", "", "h", "-", "space", "", ""]

    def state_at(rate):
        game = launch(1665, speed=1)
        for key in keys:
            game.press(*filter(None, [key]))
            for _ in range(rate // 6):
                game.update(1 / rate)
        frame = game.table.frame()
        table = (frame.time, frame.sprites, frame.standing, frame.caption.text())
        return table, game.session.games.current.seconds, rounds_played(game), game.app.controls.now

    assert state_at(30) == state_at(60) == state_at(144)


def test_a_long_stall_is_not_caught_up(launch):
    game = launch(1)
    assert game.app.moving
    game.update(30)
    assert game.app.controls.now == pytest.approx(0.25)


@pytest.mark.parametrize(
    "keys",
    sampled(["", "space", "space space", "n q", "n e", "h", "c", "n e e r space", *"btgsodx"], 3),
)
def test_nothing_is_drawn_at_rest(launch, keys):
    game = launch()
    game.press(*keys.split())
    game.settle()
    game.wait(6)
    game.picture()
    assert not any(game.frame(0.25) for _ in range(30))
    game.send(pygame.WINDOWEXPOSED)
    assert game.frame(STEP)


def test_however_slow_the_frames_the_picture_at_rest_is_up_to_date(launch):
    game, generator = launch(1, reduced_motion=True), random.Random(1)
    keys = ["space", "q", "e", "n", "u", "h", "o", "g", "c", "m", "tab", "escape", "escape"]
    for key in generator.choices(keys, k=8):
        game.press(key)
        while game.frame(0.25):
            game.app.canvas.textures.wait()
        assert shown(game) == pixels(game), key


def test_a_press_moves_the_cards_on_the_very_next_frame(dealt):
    game, table = dealt(1), pygame.Rect(0, 70, 640, 230)
    before = pygame.image.tobytes(game.picture().subsurface(table), "RGB")
    game.press("space")
    assert game.frame(1 / 144)
    assert pygame.image.tobytes(game.picture().subsurface(table), "RGB") != before


def test_nothing_is_drawn_or_heard_while_minimised_though_autoplay_goes_on(launch, monkeypatch):
    game = launch(1)
    game.press("a")
    game.send(pygame.WINDOWMINIMIZED)
    heard = listen(game, monkeypatch)
    assert not any(game.frame(0.1) for _ in range(50))
    assert (rounds_played(game) > 1, heard) == (True, [])
    game.send(pygame.WINDOWRESTORED)
    assert game.frame(STEP)
    game.wait(2)
    assert heard


def test_speech_too_is_silent_while_minimised_and_gives_the_result_afterwards(launch):
    voice = Mock(Voice, busy=False, **{"take_trouble.return_value": None})
    game = launch(QUICK_WIN, voice=voice, speech=True, speed=8)
    game.press("a")
    game.wait(0.1)
    game.send(pygame.WINDOWMINIMIZED)
    voice.reset_mock()
    game.settle()
    assert (game.title, voice.say.called) == ("War - You won", False)
    game.send(pygame.WINDOWRESTORED)
    game.wait(0.1)
    assert "You win" in voice.say.call_args_list[0].args[0]


def test_the_screen_saver_is_held_off_only_during_autoplay_or_play_by_pad(launch):
    game, may_come = launch(1, speed=0.5), pygame.display.get_allow_screensaver
    game.press("space")
    assert may_come()
    game.press("a")
    assert not may_come()
    game.send(pygame.WINDOWMINIMIZED)
    assert may_come()
    game.send(pygame.WINDOWRESTORED)
    game.press("h")
    assert may_come()
    game.press("h", "a")
    game.press_on_pad("X")
    assert not may_come()
    for _ in range(round(PAD_KEEPS_AWAKE * 4) + 1):
        game.update(0.25)
    assert may_come()


@pytest.mark.parametrize("event", [pygame.RENDER_TARGETS_RESET, pygame.RENDER_DEVICE_RESET])
def test_the_picture_comes_back_after_the_graphics_device_is_reset(dealt, event):
    game = dealt(1)
    before = pixels(game)
    game.app.display.renderer.clear()
    game.send(event)
    while game.frame(0.1):
        game.app.canvas.textures.wait()
    assert shown(game) == before


class Direct3D9:
    """As SDL's renderer: once lost, the device makes no texture until presenting resets it."""

    def __init__(self):
        self.is_lost = self.is_locked = True
        self.failures = 0

    def from_surface(self, renderer, surface):
        if self.is_lost:
            self.failures += 1
            raise pygame.error("CreateTexture(D3DPOOL_DEFAULT): DEVICELOST")
        return Texture.from_surface(renderer, surface)

    def present(self):
        if self.is_lost and not self.is_locked:
            self.is_lost = False
            pygame.event.post(pygame.Event(pygame.RENDER_TARGETS_RESET))


def run_for(game, seconds, present=lambda: None):
    """The real loop, by a made-up clock. Returns the rests that it took."""
    rests, pacer = [], Mock(events=pygame.event.get, present=present)
    pacer.rest = rests.append
    until = game.app.controls.now + seconds
    pacer.elapsed.return_value = STEP
    while game.app.controls.now < until:
        rested = len(rests)
        game.app.turn(pacer)
        game.app.canvas.textures.wait()
        pacer.elapsed.return_value = rests[-1] if len(rests) > rested else 0.1
    return rests


def test_the_picture_comes_back_after_windows_has_taken_the_graphics_device(dealt, monkeypatch):
    game, device = dealt(1), Direct3D9()
    monkeypatch.setattr("war.ui.drawing.textures.Texture", device)
    game.press("o")
    run_for(game, 1, device.present)
    assert device.failures
    device.is_locked = False
    run_for(game, 2, device.present)
    assert not device.is_lost
    assert shown(game) == pixels(game)


def test_at_rest_the_loop_sleeps_and_the_games_clock_keeps_time(dealt):
    game = dealt(1)
    game.skip_to_round(1)
    run_for(game, 1)
    before = game.session.games.current.seconds
    assert set(run_for(game, 10)) == {LONGEST_REST}
    assert game.session.games.current.seconds - before == pytest.approx(10, abs=2 * STEP)


def test_a_notice_and_a_held_key_do_not_wait_for_the_end_of_a_rest(dealt):
    game = dealt(1)
    game.press("m")
    run_for(game, NOTICE_BRIEF - 0.2)
    assert game.notice
    run_for(game, 0.3)
    assert not game.notice
    game.key(pygame.KEYDOWN, "space")
    assert LONGEST_REST not in run_for(game, 3)
    assert game.round > 1


def fill_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "full")))


def test_a_mark_stays_up_for_as_long_as_saving_fails(launch, monkeypatch, saved):
    game = launch(QUICK_WIN)
    game.store.wait()
    with monkeypatch.context() as full:
        fill_the_disk(full)
        game.press("e", "e")
        game.store.wait()
        game.wait(0.1)
        assert "disk is full" in game.notice
        game.wait(20)
        game.store.wait()
        marked = pixels(game)
        assert game.notice == ""
    assert saved(game)["stats"]["won"] == 1
    assert game.frame(STEP)
    assert pixels(game) != marked


def test_a_macs_cmd_q_comes_twice_and_still_asks_while_saving_fails(tmp_path, capsys):
    (tmp_path / "save.json").write_text(NEWER_SAVE)
    game = Puppet(tmp_path, QUICK_WIN)
    game.finish()
    game.store.wait()
    game.wait(0.1)
    cmd_q = {"key": pygame.K_q, "scancode": pygame.KSCAN_Q, "mod": pygame.KMOD_LGUI}
    game.send(pygame.KEYDOWN, unicode="q", **cmd_q)
    game.send(pygame.QUIT)
    was_asked = isinstance(game.top, Question) and not game.has_quit
    click(game, Confirmed(Command.QUIT))
    game.close()
    assert (was_asked, game.has_quit) == (True, True)
    assert capsys.readouterr().err.count("have not been saved") == 1


def test_the_title_is_drawn_before_the_other_screens_are_imported():
    script = "import sys, war.app; print(*sys.modules)"
    done = subprocess.run((sys.executable, "-c", script), cwd=ROOT, capture_output=True, text=True)
    later = ("shortcuts", "overlay", "board", "results", "records", "set_up", "ladder", "help")
    assert "war.screens.routes" in done.stdout.split()
    assert not {f"war.screens.{name}" for name in later} & set(done.stdout.split())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals")
@pytest.mark.parametrize("name", sampled(["SIGHUP", "SIGTERM", "SIGINT"], 1))
def test_a_signal_ends_the_game_with_a_last_save(tmp_path, name):
    """The game is given a round and then the signal, too soon for any checkpoint between them."""
    script = f"""
import signal, sys, pygame
from war.app import App
from war.cli import main
update = App.update
def play_a_round(app, elapsed, events):
    if app.session.games.current.round:
        signal.raise_signal(signal.{name})
    space = pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, scancode=44, mod=0, unicode=" ")
    update(app, elapsed, [] if app.session.games.current.round else [space])
App.update = play_a_round
sys.exit(main())
"""
    command = (sys.executable, "-c", script, "--deal", "1", "--save-dir", tmp_path)
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, "")
    (unfinished,) = json.loads((tmp_path / "save.json").read_bytes())["unfinished"]
    assert unfinished["round"] == 1
