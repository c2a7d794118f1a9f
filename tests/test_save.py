import errno
import json
import os
import threading
from pathlib import Path

import pytest

from war.engine.rules import Pickup
from war.play.session import Session
from war.save import copies, disk
from war.save.settings import Settings
from war.save.stats import Result, Stats
from war.save.store import Store

VERSION_1 = (Path(__file__).parent / "saves" / "version-1.json").read_text(encoding="utf-8")
VERSION_1_STATS = Stats(3, 2, 2, 2, best_time=9, fewest_rounds=9, longest_game=118, deepest_war=3)
QUICK_WIN, QUICK_LOSS = 29778, 22844


@pytest.fixture
def save(tmp_path):
    return tmp_path / "save.json"


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "save.backup.json"


def edited(section, **changes):
    document = json.loads(VERSION_1)
    (document[section] if section else document).update(changes)
    return json.dumps(document)


def play(folder, deal=QUICK_WIN):
    session = Session(Store(folder), {})
    session.skip_to_end(session.deal(deal))
    session.close()
    return session.store


def set_aside(folder):
    return [path.read_bytes() for path in sorted(folder.glob("save.damaged-*.json"))]


def test_the_statistics_follow_their_definitions():
    stats = Stats()
    assert (stats.win_rate, stats.best_time) == (0, None)
    for won, seconds, rounds in [(True, 90, 80), (True, 60, 120), (False, 5, 300), (True, 70, 50)]:
        stats = stats.after(Result(won, seconds, rounds, deepest_war=rounds // 100))
    assert stats == Stats(
        4, 3, 1, 2, best_time=60, fewest_rounds=50, longest_game=300, deepest_war=3
    )
    assert [Stats(played, won).win_rate for played, won in [(4, 3), (3, 2), (8, 1)]] == [75, 67, 13]


def test_only_a_bettered_record_is_a_broken_one():
    first = Stats().after(Result(True, 90, 80, 1))
    assert first.records_since(Stats()) == ()
    assert first.after(Result(False, 5, 81, 1)).records_since(first) == ("longest_game",)


def test_a_version_1_save_opens_whole(tmp_path, save):
    save.write_text(VERSION_1)
    session = Session(Store(tmp_path), {})
    assert session.stats == VERSION_1_STATS
    assert session.settings == Settings(speed=2, four_colour=True, pickup=Pickup.SHUFFLED)
    game, left = session.current, session.left
    assert (game.deal_number, game.cursor, game.seconds) == (1, 40, 20)
    assert game.game.rules.pickup is Pickup.SHUFFLED
    assert (left.deal_number, left.cursor, left.game.rules.pickup) == (
        35628,
        57,
        Pickup.WINNER_FIRST,
    )
    assert not session.store.notices


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_save_from_notepad_reads_the_same(tmp_path, save, encoding):
    save.write_bytes(VERSION_1.replace("\n", "\r\n").encode(encoding))
    store = Store(tmp_path)
    assert (store.contents.stats, list(store.notices)) == (VERSION_1_STATS, [])


def test_unknown_keys_survive(tmp_path, save, saved):
    document = json.loads(edited("stats", luck="très bien"))
    save.write_text(json.dumps(document | {"theme": {"felt": [1, None]}}))
    play(tmp_path)
    assert (saved()["stats"]["luck"], saved()["theme"]) == ("très bien", {"felt": [1, None]})
    assert saved()["stats"]["played"] == 4


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (b"", "it is empty"),
        (VERSION_1[:200].encode(), "bad JSON at line"),
        (b"\x00" * 700, "bad JSON"),
        (b'{"stats": "\xe9\xff"}', "not UTF-8"),
        (b"[1, 2]", "not a War save"),
        (b"{}", "not a War save"),
        (b"[" * 200_000, "too deeply nested"),
        (b" " * 3_000_000, "over 1,000,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_save_is_set_aside_and_the_second_copy_takes_over(
    tmp_path, save, backup, saved, damage, cause
):
    backup.write_text(VERSION_1)
    save.write_bytes(damage)
    (notice,) = Store(tmp_path).notices
    assert cause in notice
    assert "second copy takes its place" in notice
    assert set_aside(tmp_path) == [damage]
    assert saved() == json.loads(VERSION_1)


def test_damage_never_overwrites_earlier_damage(tmp_path, save, backup):
    backup.write_bytes(b"first")
    save.write_bytes(b"second")
    assert play(tmp_path).contents.stats.played == 1
    save.write_bytes(b"third")
    assert play(tmp_path).contents.stats.played == 2
    assert set_aside(tmp_path) == [b"first", b"second", b"third"]


def test_the_second_copy_is_as_current_as_the_save(tmp_path, save, backup):
    play(tmp_path)
    assert backup.read_bytes() == save.read_bytes()
    save.unlink()
    store = Store(tmp_path)
    assert store.contents.stats.won == 1
    assert "was missing" in store.notices[0]


@pytest.mark.parametrize(
    ("section", "name", "value"),
    [
        *[("stats", "played", value) for value in ("3", -1, 2.5, True, None, 10**30, [3])],
        *[("stats", "best_time", value) for value in ("fast", -2, float("nan"), float("inf"))],
        ("stats", "won", 50),
        ("stats", "streak", 3),
        ("settings", "speed", 3),
        ("settings", "speed", True),
        ("settings", "muted", 1),
        ("settings", "pickup", {}),
        ("game", "cards", "AS AS / KD"),
        ("game", "round", -1),
        ("game", "round", 4000),
        ("left_game", "round", 1531),
        ("", "stats", []),
        ("", "game", 7),
        ("", "finished", [1]),
        ("", "version", "1"),
    ],
)
def test_a_bad_value_is_named_and_costs_nothing(
    tmp_path, save, backup, saved, section, name, value
):
    backup.write_text(VERSION_1)
    save.write_text(bad := edited(section, **{name: value}))
    (notice,) = Store(tmp_path).notices
    assert f"{section}.{name}".lstrip(".") in notice
    assert saved() == json.loads(VERSION_1)
    assert set_aside(tmp_path) == [bad.encode()]


@pytest.mark.parametrize(
    ("changes", "repaired"),
    [
        ({"played": "many"}, {"played": 2}),
        ({"won": 50}, {"won": 3}),
        ({"best_time": "fast"}, {"best_time": None}),
        ({"played": 3.0}, {}),
    ],
)
def test_with_no_second_copy_a_bad_value_costs_only_itself(tmp_path, save, changes, repaired):
    save.write_text(edited("stats", **changes))
    contents = Store(tmp_path).contents
    assert contents.stats == VERSION_1_STATS._replace(**repaired)
    assert (contents.settings.speed, contents.game.round) == (2, 40)


def test_a_saved_round_past_the_end_of_its_game_is_named(tmp_path, save):
    save.write_text(edited("game", round=999_999_999))
    session = Session(Store(tmp_path), {})
    assert (session.current, session.stats) == (None, VERSION_1_STATS)
    assert "before the end of its game" in session.store.notices[0]


def test_a_save_from_a_newer_version_is_left_untouched(tmp_path, save, backup):
    save.write_text(newer := edited("", version=2, stats="another shape"))
    store = play(tmp_path)
    assert (save.read_text(), backup.exists(), set_aside(tmp_path)) == (newer, False, [])
    assert [notice for notice in store.notices if "newer version" in notice] == list(store.notices)
    assert (len(store.notices), store.contents.stats.played) == (1, 1)


def test_a_save_that_cannot_be_read_is_never_overwritten(tmp_path, save):
    save.mkdir()
    assert "cannot be read" in play(tmp_path).notices[0]
    assert save.is_dir()


@pytest.mark.parametrize("folder", ["file/below", None])
def test_without_a_folder_the_game_plays_on_and_says_so(tmp_path, folder):
    (tmp_path / "file").touch()
    store = play(folder and tmp_path / folder)
    assert [notice[:11] for notice in store.notices] == ["Cannot save"]
    assert store.contents.stats.won == 1


def test_a_full_disk_costs_nothing_once_there_is_room(tmp_path, save, saved, monkeypatch):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    save.write_text(VERSION_1)
    session = Session(Store(tmp_path), {})
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_room)
        session.skip_to_end(session.deal(QUICK_WIN))
        assert list(session.store.notices) == [
            "Cannot save: No space left on device. You can play on."
        ]
        assert save.read_text() == VERSION_1
    session.close()
    assert saved()["stats"]["played"] == 4


def test_a_failed_write_is_tried_again_while_the_game_sits_idle(tmp_path, saved, monkeypatch):
    def in_use(*_):
        raise OSError(errno.EACCES, "Access is denied")

    session = Session(Store(tmp_path), {})
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", in_use)
        session.skip_to_end(session.deal(QUICK_WIN))
    session.step(5)
    session.store._writer.shutdown()
    assert saved()["stats"]["won"] == 1


def test_changes_behind_a_slow_write_share_one_more_attempt(tmp_path, monkeypatch):
    attempts, writing, give_up = [], threading.Event(), threading.Event()

    def stuck(*_, **__):
        attempts.append(writing.set())
        give_up.wait()
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(copies, "write", stuck)
    session = Session(Store(tmp_path), {})
    for speed in (0.5, 2, 4, 8):
        session.choose("speed", speed)
        writing.wait()
    give_up.set()
    session.store._writer.shutdown()
    assert len(attempts) == 2


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_text("{")])
def test_losing_both_copies_during_a_run_costs_nothing(tmp_path, save, backup, saved, spoil):
    play(tmp_path)
    session = Session(Store(tmp_path), {})
    spoil(save)
    spoil(backup)
    session.skip_to_end(session.deal(QUICK_WIN))
    assert saved()["stats"]["played"] == 2
    assert "copy in memory" in session.store.notices[0]


def test_both_copies_are_synced_before_they_replace_the_old_ones(tmp_path, monkeypatch):
    steps = []
    monkeypatch.setattr(os, "fsync", lambda _: steps.append("sync"))
    replace = Path.replace
    monkeypatch.setattr(Path, "replace", lambda *paths: steps.append(replace(*paths).name))
    session = Session(Store(tmp_path), {})
    session.choose("speed", 2)
    session.close()
    for name in ("save.backup.json", "save.json"):
        assert steps[: steps.index(name)][-1] == "sync"


def test_a_window_that_hangs_on_to_the_lock_does_not_hang_this_one(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_PATIENCE", 0.01)
    with disk.locked(tmp_path):
        assert "Another window" in play(tmp_path).notices[0]


def test_two_windows_count_each_others_games_and_keep_each_others_settings(tmp_path, saved):
    first, second = Session(Store(tmp_path), {}), Session(Store(tmp_path), {})
    first.choose("speed", 4)
    second.choose("four_colour", True)
    for session, deal in [(first, QUICK_LOSS), (second, QUICK_WIN), (first, QUICK_WIN)]:
        session.skip_to_end(session.deal(deal))
    first.close()
    second.close()
    assert (saved()["stats"]["played"], saved()["stats"]["streak"]) == (3, 2)
    assert (saved()["settings"]["speed"], saved()["settings"]["four_colour"]) == (4, True)


def test_a_game_resumed_in_two_windows_counts_once(tmp_path, save, saved):
    save.write_text(VERSION_1)
    first, second = Session(Store(tmp_path), {}), Session(Store(tmp_path), {})
    first.skip_to_end(first.current)
    second.play_round(second.current)
    second.step(10)
    second.store.wait()
    assert saved()["game"] is None
    second.skip_to_end(second.current)
    assert saved()["stats"]["played"] == 4


def under_way(session, rounds, deal=None):
    game = session.deal(deal) if deal else session.current
    for _ in range(rounds):
        session.play_round(game)
    session.step(5)
    session.store.wait()


def test_a_game_finished_in_one_window_leaves_the_other_windows_game_in_the_save(tmp_path, saved):
    first, second = Session(Store(tmp_path), {}), Session(Store(tmp_path), {})
    under_way(first, 500, deal=35628)
    under_way(second, 1, deal=QUICK_WIN)
    second.skip_to_end(second.current)
    second.close()
    assert (saved()["game"], saved()["left_game"]["round"]) == (None, 500)
    first.close()
    assert (saved()["game"]["round"], saved()["left_game"]) == (500, None)


def test_a_window_that_is_behind_does_not_turn_a_shared_game_back(tmp_path, save, saved):
    save.write_text(VERSION_1)
    first, second = Session(Store(tmp_path), {}), Session(Store(tmp_path), {})
    under_way(first, 10)
    under_way(second, 1)
    second.close()
    assert saved()["game"]["round"] == 50
