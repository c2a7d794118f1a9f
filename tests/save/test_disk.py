"""Disks that are full, slow, locked or odd."""

import errno
import os
import runpy
import stat
import sys
import threading
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.save.helpers import (
    QUICK_LOSS,
    QUICK_WIN,
    VERSION_1,
    VERSION_2,
    edited,
    finish,
    on_disk,
    opened,
    play,
    profile_in,
    set_aside,
    settle,
)
from war.game.open_games import REFRESH_SECONDS
from war.save import disk, store
from war.save.folder import usual_folder

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")
# Far longer than any of these waits should take, in seconds.
FOR_EVER = 60


def failing(number):
    return Mock(side_effect=OSError(number, os.strerror(number)))


class StuckDisk:
    """Stands in for `replace_file`. It holds every write until it is let go."""

    def __init__(self, then):
        self.then, self.reached, self.let_go = then, threading.Event(), threading.Event()

    def __call__(self, path, data):
        self.reached.set()
        assert self.let_go.wait(FOR_EVER)
        self.then(path, data)


def test_a_save_that_cannot_be_read_is_never_overwritten(tmp_path, save):
    save.mkdir()
    assert "cannot be read" in play(tmp_path).take_notices()[0]
    assert save.is_dir()


@pytest.mark.parametrize("folder", ["file/below", None])
def test_without_a_folder_the_game_plays_on_and_says_so(tmp_path, folder):
    (tmp_path / "file").touch()
    session = play(folder and tmp_path / folder)
    assert session.take_notices() == [
        "Cannot save: the save folder cannot be created. You can play on."
    ]
    assert session.profile.stats.won == 1


def test_a_full_disk_is_marked_and_costs_nothing_once_there_is_room(tmp_path, save, monkeypatch):
    save.write_text(VERSION_1)
    session = opened(tmp_path)
    before = save.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(errno.ENOSPC))
        finish(session, QUICK_WIN)
        finish(session, QUICK_LOSS)
        assert session.take_notices() == ["Cannot save: the disk is full. You can play on."]
        assert (bool(session.keeper.failure), save.read_bytes()) == (True, before)
        assert session.close() == (
            "Cannot save: the disk is full. Your latest games and settings have not been saved."
        )
    assert (session.close(), bool(session.keeper.failure)) == ("", False)
    assert on_disk(tmp_path)["stats"]["played"] == 5


def test_a_failed_write_is_tried_again_while_the_game_sits_idle(tmp_path, monkeypatch):
    session = opened(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", failing(errno.EIO))
        finish(session, QUICK_WIN)
    session.games.step(REFRESH_SECONDS)
    settle()
    assert on_disk(tmp_path)["stats"]["won"] == 1


def test_changes_behind_a_slow_write_share_one_more_attempt(tmp_path, monkeypatch):
    session = opened(tmp_path)
    monkeypatch.setattr(disk, "replace_file", stuck := StuckDisk(then=failing(errno.EIO)))
    for speed in (0.5, 2, 4, 8):
        session.choose("speed", speed)
        stuck.reached.wait(FOR_EVER)
    stuck.let_go.set()
    settle()
    assert stuck.then.call_count == 2


def test_the_game_goes_on_while_the_disk_does_not_answer(tmp_path, monkeypatch):
    session = opened(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(disk, "replace_file", stuck := StuckDisk(then=disk.replace_file))
        session.choose("speed", 2)
        stuck.reached.wait(FOR_EVER)
        session.deal(QUICK_WIN).skip()
        session.deal(QUICK_LOSS).skip(1)
        session.games.step(REFRESH_SECONDS)
        session.keeper.refresh()
        assert (session.profile.stats.won, bool(session.keeper.failure)) == (1, False)
        patch.setattr(store, "PATIENCE", -1)
        assert session.keeper.failure
        assert "does not answer" in session.close()
    stuck.let_go.set()
    assert session.close() == ""
    later = opened(tmp_path)
    assert (later.settings.speed, later.profile.stats.won, later.games.current.round) == (2, 1, 1)


def test_a_change_made_while_the_backlog_is_applied_again_stays_in_view(tmp_path, monkeypatch):
    session = opened(tmp_path)
    monkeypatch.setattr(disk, "replace_file", stuck := StuckDisk(then=disk.replace_file))
    applying, carry_on = threading.Event(), threading.Event()
    this_thread = threading.current_thread()

    def slow_in_the_background(contents):
        if threading.current_thread() is not this_thread:
            applying.set()
            assert carry_on.wait(FOR_EVER)
        return contents

    session.keeper.change("slow", slow_in_the_background)
    assert applying.wait(FOR_EVER)
    session.choose("speed", 2)
    carry_on.set()
    assert stuck.reached.wait(FOR_EVER)
    speed_in_view = session.contents.settings.speed
    stuck.let_go.set()
    session.close()
    assert speed_in_view == 2


def test_a_held_lock_holds_up_neither_a_launch_nor_a_game(tmp_path, save, monkeypatch):
    play(tmp_path, QUICK_LOSS)
    monkeypatch.setattr(disk, "LOCK_PATIENCE", FOR_EVER)
    with disk.locked(tmp_path / "save.lock"):
        session = opened(tmp_path)
        session.deal(QUICK_WIN).skip()
        session.games.scores.reveal()
        assert (session.profile.stats.played, on_disk(tmp_path)["stats"]["played"]) == (2, 1)
        assert not session.keeper.failure
    session.close()
    assert on_disk(tmp_path)["stats"]["played"] == 2


def test_a_window_that_hangs_on_to_the_lock_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_PATIENCE", 0.01)
    with disk.locked(tmp_path / "save.lock"):
        assert "another window" in play(tmp_path).take_notices()[0]


def test_both_copies_are_synced_before_they_replace_the_old_ones(tmp_path, monkeypatch):
    steps = []
    replace = Path.replace
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(os, "fsync", lambda file: steps.append(stat.S_IFMT(os.fstat(file).st_mode)))
    monkeypatch.setattr(Path, "replace", lambda *paths: steps.append(replace(*paths).name))
    session = opened(tmp_path)
    session.choose("speed", 2)
    session.close()
    steps = [step for step in steps if step != stat.S_IFDIR]
    assert steps == [stat.S_IFREG, "save.json", stat.S_IFREG, "save.backup.json"]


def test_a_game_is_counted_once_if_only_the_second_copy_fails(tmp_path):
    (tmp_path / "save.backup.json.tmp").mkdir()
    session = opened(tmp_path)
    session.reset(everything=False)
    finish(session, QUICK_WIN)
    assert (session.close(), on_disk(tmp_path)["stats"]["played"]) == ("", 1)
    assert session.take_notices() == [
        "The game is saved, but its second copy could not be written."
    ]


def test_a_failed_repair_leaves_the_damaged_save_to_be_repaired_again(tmp_path, save):
    save.write_bytes(bad := edited(VERSION_2, "settings.speed", 3))
    (tmp_path / "save.json.tmp").mkdir()
    assert play(tmp_path, QUICK_LOSS).keeper.failure
    (tmp_path / "save.json.tmp").rmdir()
    assert (len(profile_in(tmp_path).history), set_aside(tmp_path)) == (6, [bad])


def test_a_rename_that_is_refused_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    refusals = [PermissionError(errno.EACCES, "Access is denied")] * 3
    replace = Path.replace

    def scanned(staged, target):
        if refusals:
            raise refusals.pop()
        return replace(staged, target)

    monkeypatch.setattr(disk, "RENAME_PATIENCE", FOR_EVER)
    monkeypatch.setattr(Path, "replace", scanned)
    assert (play(tmp_path).take_notices(), refusals) == ([], [])
    assert on_disk(tmp_path)["stats"]["won"] == 1


def test_a_file_system_that_cannot_sync_is_saved_to(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(errno.EINVAL))
    assert (play(tmp_path).take_notices(), on_disk(tmp_path)["stats"]["won"]) == ([], 1)


@posix_only
def test_a_file_system_that_cannot_lock_is_saved_to(tmp_path, monkeypatch):
    monkeypatch.setattr("fcntl.flock", failing(errno.ENOLCK))
    assert (play(tmp_path).take_notices(), on_disk(tmp_path)["stats"]["won"]) == ([], 1)


@posix_only
@pytest.mark.parametrize("name", ["save.json", "save.backup.json"])
@pytest.mark.parametrize("held", [VERSION_1, "damage", None], ids=["sound", "damaged", "absent"])
def test_a_symbolic_link_has_its_target_written(tmp_path, name, held):
    (tmp_path / "synced").mkdir()
    target = tmp_path / "synced" / "save.json"
    if held:
        target.write_text(held)
    (tmp_path / name).symlink_to(target)
    play(tmp_path)
    assert (tmp_path / name).is_symlink()
    assert on_disk(target.parent)["history"][0]["deal"] == QUICK_WIN


@posix_only
@pytest.mark.parametrize("can_flush", [True, False])
def test_macos_is_asked_to_flush_the_drive(tmp_path, monkeypatch, can_flush):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr("fcntl.F_FULLFSYNC", flush := 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", control := Mock() if can_flush else failing(errno.ENOTSUP))
    monkeypatch.setattr(os, "fsync", plain_sync := Mock())
    disk.replace_file(tmp_path / "file", b"data")
    assert [call.args[1] for call in control.call_args_list] == [flush, flush]
    assert plain_sync.called != can_flush


def test_the_lock_is_freed_before_its_file_is_closed(tmp_path, monkeypatch):
    module, call, unlock = (
        ("fcntl", "flock", "LOCK_UN") if os.name == "posix" else ("msvcrt", "locking", "LK_UNLCK")
    )
    system, modes = sys.modules[module], []
    monkeypatch.setattr(system, call, lambda file, mode, *_: modes.append((mode, os.fstat(file))))
    with disk.locked(tmp_path / "save.lock"):
        assert len(modes) == 1
    assert modes[1][0] == getattr(system, unlock)


@posix_only
@pytest.mark.parametrize("call", ["fcntl.flock", "os.fsync"])
@pytest.mark.parametrize("number", [45, 102])
def test_macos_has_two_ways_to_say_that_a_volume_cannot(tmp_path, monkeypatch, call, number):
    with monkeypatch.context() as as_on_macos:
        as_on_macos.setattr(errno, "ENOTSUP", 45)
        as_on_macos.setattr(errno, "EOPNOTSUPP", 102)
        macos_disk = runpy.run_path(disk.__file__)
    monkeypatch.setattr(call, failing(number))
    with macos_disk["locked"](tmp_path / "lock"):
        macos_disk["replace_file"](tmp_path / "file", b"data")
    assert (tmp_path / "file").read_bytes() == b"data"


@posix_only
@pytest.mark.parametrize(
    ("system", "variables", "parent"),
    [
        ("linux", {}, "/home/ann/.local/share"),
        ("linux", {"XDG_DATA_HOME": ""}, "/home/ann/.local/share"),
        ("linux", {"XDG_DATA_HOME": "data"}, "/home/ann/.local/share"),
        ("linux", {"XDG_DATA_HOME": "~/data"}, "/home/ann/.local/share"),
        ("linux", {"XDG_DATA_HOME": "/data/"}, "/data"),
        ("darwin", {"XDG_DATA_HOME": "/data"}, "/home/ann/Library/Application Support"),
        ("win32", {"APPDATA": "/roaming"}, "/roaming"),
        ("win32", {}, "/home/ann/AppData/Roaming"),
    ],
)
def test_the_usual_folder_is_the_systems(monkeypatch, system, variables, parent):
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", {"HOME": "/home/ann", **variables})
        patch.setattr(sys, "platform", system)
        folder = usual_folder()
    assert folder == Path(parent, "war-card-game")


def test_a_save_that_has_not_changed_is_neither_read_anew_nor_written(tmp_path, save):
    play(tmp_path)
    data, session = save.read_bytes(), opened(tmp_path)
    contents = session.keeper.contents
    session.keeper.wait()
    assert (session.keeper.contents is contents, save.read_bytes()) == (True, data)


@pytest.mark.parametrize(("linger", "threads"), [(FOR_EVER, 1), (0, 3)])
def test_one_thread_serves_every_write_until_it_is_left_idle(
    tmp_path, monkeypatch, linger, threads
):
    monkeypatch.setattr(store, "LINGER", linger)
    keeper, writers = store.Store(tmp_path), set()

    def note_the_writer(contents):
        writers.add(threading.current_thread())
        return contents

    for _ in range(3):
        keeper.change("note", note_the_writer)
        keeper._worker.wait()
        for writer in writers - {threading.current_thread()}:
            writer.join(0 if linger else FOR_EVER)
    assert len(writers - {threading.current_thread()}) == threads
