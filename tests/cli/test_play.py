"""The real game, started from the command line."""

import json
import os
import select
import shutil
import signal
import subprocess
import sys

import pytest

from tests.cli.running import CHECKOUT, MAIN, PATIENCE, posix_only, python
from tests.sweeps import sampled


@pytest.mark.parametrize(
    ("pygame_source", "remedy"),
    [
        (None, 'pip install "pygame-ce'),
        ("", "pip uninstall -y pygame"),
        ("IS_CE = 1\nclass version: ver, vernum = '2.4.1', (2, 4, 1)", "pygame-ce 2.4.1"),
        ("IS_CE = 1\nclass version: ver, vernum = '3.0.0', (3, 0, 0)", "pygame-ce 3.0.0"),
    ],
    ids=["none", "plain", "old", "new"],
)
def test_the_wrong_pygame_gets_one_message_with_the_remedy(tmp_path, pygame_source, remedy):
    if pygame_source is not None:
        (tmp_path / "pygame.py").write_text(pygame_source)
    done = python("-S", MAIN, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert done.returncode == 1
    assert remedy in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_one_message_and_no_hang(tmp_path):
    done = python(MAIN, "--save-dir", str(tmp_path), env={"XDG_RUNTIME_DIR": str(tmp_path)})
    assert done.returncode == 1
    assert done.stderr.startswith("War cannot open a window")
    assert len(done.stderr.splitlines()) == 1


# Presses Space, and says where it runs from once the window's title shows the round.
PLAY_A_ROUND = """
import sys, threading, time
import pygame
from war import cli

class Window(pygame.Window):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        threading.Thread(target=self.play_a_round, daemon=True).start()

    def play_a_round(self):
        self.wait_for("round 0")
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            space = {"key": pygame.K_SPACE, "scancode": pygame.KSCAN_SPACE, "unicode": " "}
            pygame.event.post(pygame.Event(kind, space, mod=0))
        self.wait_for("round 1")
        print(cli.__file__, flush=True)

    def wait_for(self, words):
        while words not in self.title:
            time.sleep(0.02)

pygame.Window = Window
sys.exit(cli.main(sys.argv[1:]))
"""


@posix_only
@pytest.mark.parametrize("stop", sampled([signal.SIGINT, signal.SIGTERM], 1))
def test_it_runs_from_an_odd_path_and_a_signal_saves_and_quits(tmp_path, stop):
    home = tmp_path / "Мои игры 戦争"
    for name in ("war", "assets"):
        shutil.copytree(CHECKOUT / name, home / name)
    saves = home / "сохранения"
    with subprocess.Popen(
        [sys.executable, "-c", PLAY_A_ROUND, "--deal", "7", "--save-dir", str(saves)],
        cwd="/",
        env=os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONPATH": str(home)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            assert select.select([process.stdout], [], [], PATIENCE)[0], "no round was played"
            assert process.stdout.readline().startswith(str(home))
            process.send_signal(stop)
            assert process.communicate(timeout=PATIENCE) == ("", "")
        finally:
            process.kill()
    assert process.returncode == 0
    (game,) = json.loads((saves / "save.json").read_bytes())["unfinished"]
    assert (game["deal"], game["round"]) == (7, 1)
