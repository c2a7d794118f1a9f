"""Output that has nowhere good to go."""

import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from tests.cli.running import MAIN, PATIENCE, posix_only, python
from tests.sweeps import sampled
from war.cli import main
from war.system.graphics import NoDisplayError

ONE_GAME = ["simulate", "--deal", "1", "--json"]
MANY_GAMES = ["simulate", "--games", "2000", "--limit", "1", "--json"]
needs_a_full_device = pytest.mark.skipif(
    sys.platform != "linux" or not Path("/dev/full").exists(), reason="needs /dev/full"
)


def in_a_shell(arguments, redirection):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", sys.executable, MAIN, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


@needs_a_full_device
@pytest.mark.parametrize("arguments", sampled([ONE_GAME, MANY_GAMES, ["--help"], ["--version"]], 1))
def test_a_full_disk_gets_one_line(arguments):
    done = in_a_shell(arguments, ">/dev/full")
    assert done.returncode == 1
    assert done.stderr == "War cannot write its output: No space left on device.\n"


@posix_only
@pytest.mark.parametrize(
    "redirection",
    [
        *sampled(["2>&-", "2>&- <&-"], 1),
        pytest.param("2>/dev/full", marks=[needs_a_full_device, pytest.mark.slow]),
    ],
)
def test_without_standard_error_the_result_and_the_status_are_the_same(redirection):
    done = in_a_shell(MANY_GAMES, redirection)
    assert (done.returncode, json.loads(done.stdout)["games"]) == (0, 2000)
    done = in_a_shell(["--deal", "0"], redirection)
    assert (done.returncode, done.stdout) == (2, "")


def test_a_reader_that_has_left_gets_no_complaint():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        command = [sys.executable, MAIN, *ONE_GAME]
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_broken_pipe_as_windows_reports_it(capsys, monkeypatch, tmp_path):
    class BrokenPipe(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with BrokenPipe((tmp_path / "pipe").open("wb"), "utf-8") as pipe, monkeypatch.context() as on:
        on.setattr(sys, "stdout", pipe)
        assert main(ONE_GAME) == 1
    assert capsys.readouterr().err == ""


def test_a_name_that_the_console_cannot_show_costs_no_result():
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = python(MAIN, "simulate", "--deal", "1", "--players", "Zoë,cpu", env=ascii_only)
    assert done.stdout.startswith("Zo\\xeb wins after 118 rounds")


@pytest.fixture
def without_a_console(monkeypatch):
    """Runs the command line as a double click does. Returns its status and its message boxes."""

    def run(*arguments):
        boxes = []
        with monkeypatch.context() as on:
            on.setattr(pygame.display, "message_box", lambda _title, text, **_: boxes.append(text))
            on.setattr(sys, "stdout", None)
            on.setattr(sys, "stderr", None)
            try:
                return main(arguments), boxes
            except SystemExit as end:
                return end.code, boxes

    return run


@pytest.mark.parametrize("arguments", sampled([ONE_GAME, MANY_GAMES, ["--help"], ["--version"]], 1))
def test_with_no_console_nothing_crashes(without_a_console, arguments):
    assert without_a_console(*arguments) == (0, [])


@pytest.mark.parametrize("command", [[], ["simulate"]], ids=["play", "simulate"])
def test_with_no_console_a_bad_flag_shows_a_box(without_a_console, command):
    status, (box,) = without_a_console(*command, "--limit", "soon")
    assert status == 2
    assert "from 0 to 999, not 'soon'" in box


def test_with_no_console_a_window_that_cannot_open_shows_a_box(
    without_a_console, monkeypatch, tmp_path
):
    def fail():
        raise NoDisplayError("no matching render driver")

    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr("war.system.graphics.start_graphics", fail)
    monkeypatch.setattr("war.system.memory.tune_for_loading", lambda: None)
    status, (box,) = without_a_console()
    assert status == 1
    assert box.startswith("War cannot open a window: no matching render driver.")


def test_a_frozen_program_started_as_a_worker_does_not_read_the_flags():
    script = f"""if True:
        import multiprocessing, runpy, sys
        multiprocessing.freeze_support = lambda: sys.exit("a worker")
        sys.frozen = True
        sys.argv[1:] = ["--multiprocessing-fork"]
        runpy.run_path({MAIN!r}, run_name="__main__")
    """
    assert python("-c", script, cwd=Path(MAIN).parent).stderr == "a worker\n"
