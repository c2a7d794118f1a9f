"""Saves that were edited by hand, damaged or replaced."""

import json
import math
from pathlib import Path

import pytest

from tests.save.helpers import (
    ABSENT,
    QUICK_LOSS,
    QUICK_WIN,
    SAMPLES,
    SLOW_WIN,
    TACTICS_TABLE,
    VERSION_1,
    VERSION_1_STATS,
    VERSION_2,
    VERSION_3,
    contents_of,
    edited,
    finish,
    on_disk,
    opened,
    play,
    profile_in,
    set_aside,
    settle,
)
from tests.sweeps import sampled
from war.game.open_games import REFRESH_SECONDS
from war.save.spelling import packed, unpacked


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The contents of each version's sample."""
    folders = {version: tmp_path_factory.mktemp("sound") for version in SAMPLES}
    for version, folder in folders.items():
        (folder / "save.json").write_bytes(SAMPLES[version].encode())
    return {version: contents_of(folder) for version, folder in folders.items()}


@pytest.mark.parametrize("version", sampled(SAMPLES, 1))
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_save_from_notepad_reads_the_same(tmp_path, save, sound, version, encoding):
    save.write_bytes(SAMPLES[version].replace("\n", "\r\n").encode(encoding))
    session = opened(tmp_path)
    assert (session.contents, session.take_notices()) == (sound[version], [])


def test_unknown_keys_survive_a_migration(tmp_path, save):
    document = json.loads(edited(VERSION_1, "stats.luck", "très bien"))
    document["game"]["note"] = "mine"
    save.write_text(json.dumps(document | {"theme": {"felt": [1, None]}}))
    play(tmp_path)
    saved = on_disk(tmp_path)
    assert (saved["stats"]["luck"], saved["theme"]) == ("très bien", {"felt": [1, None]})
    assert (saved["stats"]["played"], saved["unfinished"][0]["note"]) == (4, "mine")


def test_unknown_keys_survive_in_every_part(tmp_path, save):
    parts = [
        *("settings", "settings.window", "stats", "tactics.sharp", "ladder", "choosing_ladder"),
        *("tallies[0]", "unfinished[1]", "shelved[0]", "history[2]", "medals.victory", "tactics"),
        *("record_games", "record_games.best_time", "profiles[0]", "profiles[0].stats"),
    ]
    data = VERSION_3
    for part in parts:
        data = edited(data, f"{part}.note", "très \ud800 bien")
    games = unpacked(json.loads(data)["profiles"][0]["history"])
    data = edited(data, "current", None)
    save.write_bytes(edited(data, "profiles[0].history", packed([games[0] | {"note": "mine"}])))
    for name in ("Zoë", "Миша"):
        finish(session := opened(tmp_path, profile=name), QUICK_LOSS)
        assert session.take_notices() == []
    saved = on_disk(tmp_path)
    assert json.dumps(saved).count('"note": "tr\\u00e8s \\ud800 bien"') == len(parts)
    assert unpacked(saved["profiles"][0]["history"])[1]["note"] == "mine"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (b"", "it is empty"),
        (VERSION_1[:200].encode(), "bad JSON at line"),
        (b"\x00" * 700, "bad JSON"),
        (b'{"stats": "\xe9\xff"}', "not UTF-8"),
        (b"[1, 2]", "not a War save"),
        (b"{}", "not a War save"),
        (b"[" * 200_000, "not a War save"),
        (b" " * 3_000_000, "larger than 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.parametrize("version", sampled(SAMPLES, 1))
def test_a_damaged_save_is_set_aside_and_the_second_copy_takes_over(
    tmp_path, save, backup, sound, version, damage, cause
):
    backup.write_bytes(SAMPLES[version].encode())
    save.write_bytes(damage)
    about_damage, about_file = opened(tmp_path).take_notices()
    assert cause in about_damage
    assert "second copy takes its place" in about_damage
    assert about_file == "The damaged file is kept as save.damaged-1.json."
    assert set_aside(tmp_path) == [damage]
    backup.unlink()
    assert contents_of(tmp_path) == sound[version]


def test_damage_never_overwrites_earlier_damage(tmp_path, save, backup):
    save.write_bytes(b"first")
    backup.write_bytes(b"other")
    assert play(tmp_path, QUICK_WIN).profile.stats.played == 1
    save.write_bytes(b"third")
    assert play(tmp_path, QUICK_LOSS).profile.stats.played == 2
    assert set_aside(tmp_path) == [b"first", b"other", b"third"]


def test_the_second_copy_is_as_current_as_the_save(tmp_path, save, backup):
    play(tmp_path)
    assert backup.read_bytes() == save.read_bytes()
    save.unlink()
    session = opened(tmp_path)
    assert session.profile.stats.won == 1
    assert session.take_notices() == ["save.json was missing. The second copy takes its place."]


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_text("{")])
def test_losing_both_copies_during_a_run_costs_nothing(tmp_path, save, backup, spoil):
    play(tmp_path)
    session = opened(tmp_path)
    spoil(save)
    spoil(backup)
    finish(session, QUICK_LOSS)
    assert (on_disk(tmp_path)["stats"]["played"], len(on_disk(tmp_path)["history"])) == (2, 2)
    assert "copy in memory" in session.take_notices()[0]


BAD_VALUES = [
    *[(1, "stats.played", value) for value in ("3", -1, 2.5, True, None, 10**30, [3])],
    *[(1, "stats.best_time", value) for value in ("fast", -2, math.nan, math.inf)],
    (1, "stats.won", 50),
    (1, "stats.streak", 3),
    (1, "settings.speed", 3),
    (1, "settings.speed", True),
    (1, "settings.muted", 1),
    (1, "settings.pickup", {}),
    (1, "game.cards", "AS AS / KD"),
    (1, "game.deal", "one"),
    (1, "game.id", ABSENT),
    (1, "game.round", -1),
    (1, "left_game.round", ABSENT),
    (1, "stats", []),
    (1, "game", 7),
    (1, "finished[0]", 1),
    (1, "version", "1"),
    (2, "written", "today"),
    (2, "current", 7),
    (2, "settings.limit", 1000),
    (2, "settings.language", "xx"),
    (2, "settings.players", ["blue"]),
    (2, "settings.players", ["blue: 中", "red"]),
    (2, "settings.players", ["blue XX", "red"]),
    (2, "settings.players", ["blue", "jack-clubs"]),
    (2, "settings.players", ["blue", "cpu jack-clubs JC"]),
    (2, "settings.players", ["blue", "cpu blue"]),
    (2, "settings.players", ["blue QH", "red QH"]),
    (2, "settings.window.width", -1),
    (2, "ladder.next", 12),
    (2, "ladder.beaten[0]", None),
    (2, "tallies[0].people", {"Zoë": -1, "Миша": 0}),
    (2, "unfinished[2].cards", "AC / KC"),
    (2, "history", {}),
    (2, "history[1]", "gone"),
    (2, "history[1].winner", 4),
    (2, "history[4].stake", 0),
    (2, "history[4].when", 10**12),
    (2, "medals.victory.deal", 0),
    (2, "record_games.best_time", None),
    (3, "name", "thirteen long"),
    (3, "settings.look", "nobody"),
    (3, "settings.stake", 5),
    (3, "settings.pad_seats", ["one"]),
    (3, "tactics.sharp.won", 2),
    (3, "ladder.final", [2]),
    (3, "choosing_ladder.feats.jack-clubs[0]", 3),
    (3, "unfinished[0].moves", "?"),
    (3, "history[0].hand", 3),
    (3, "history[1].head_start", 3),
    (3, "history[1].rival", "jack-clubs"),
    (3, "history[6].skill", "cheat"),
    (3, "profiles[0].id", ABSENT),
    (3, "profiles[0].stats.played", -1),
    (3, "profiles[0].history", "not packed"),
]


@pytest.mark.parametrize(
    ("version", "place", "value"),
    sampled(BAD_VALUES, 15, name=lambda case: repr(case[:2] if case[2] is ABSENT else case)),
)
def test_a_bad_value_is_named_and_costs_nothing(
    tmp_path, save, backup, sound, version, place, value
):
    backup.write_bytes(SAMPLES[version].encode())
    save.write_bytes(bad := edited(SAMPLES[version], place, value))
    notice, _ = opened(tmp_path).take_notices()
    assert place.removesuffix("0]") in notice
    assert notice.endswith("The second copy takes its place.")
    assert set_aside(tmp_path) == [bad]
    backup.unlink()
    assert contents_of(tmp_path) == sound[version]


@pytest.mark.parametrize(
    ("name", "value", "repaired"),
    [("played", "many", 2), ("won", 50, 3), ("best_time", "fast", None), ("played", 3.0, 3)],
)
def test_with_no_second_copy_a_bad_figure_costs_only_itself(
    tmp_path, save, sound, name, value, repaired
):
    save.write_bytes(edited(VERSION_1, f"stats.{name}", value))
    stats = VERSION_1_STATS._replace(**{name: repaired})
    assert profile_in(tmp_path) == sound[1].profiles[0]._replace(stats=stats)


@pytest.mark.parametrize(
    ("version", "entry", "key", "value"),
    [
        (1, "left_game", ".round", ABSENT),
        (1, "left_game", ".stake", 9),
        (2, "history[2]", ".deal", ABSENT),
        (2, "history[2]", ".players", ["blue: thirteen long", "red"]),
        (2, "history[0]", "", 7),
        (2, "unfinished[1]", ".pickup", "sideways"),
        (2, "medals.victory", ".rounds", 0),
        (2, "record_games.longest_game", ".id", None),
        (2, "tallies[0]", ".people", []),
        (2, "finished[0]", "", 1),
        (3, "history[6]", ".moves", ABSENT),
        (3, "shelved[0]", ".round", "two"),
        (3, "profiles[0]", "", None),
    ],
)
def test_with_no_second_copy_a_bad_entry_costs_only_itself(tmp_path, version, entry, key, value):
    bad, without = tmp_path / "bad", tmp_path / "without"
    for folder, place, new in [(bad, entry + key, value), (without, entry, ABSENT)]:
        folder.mkdir()
        (folder / "save.json").write_bytes(edited(SAMPLES[version], place, new))
    session = opened(bad)
    notice, _ = session.take_notices()
    assert entry + key in notice
    assert notice.endswith("That entry was left out.")
    assert session.contents == contents_of(without)


def test_a_misspelt_rival_costs_no_other(tmp_path, save):
    save.write_bytes(edited(VERSION_2, "ladder.beaten", ["jack-clubs", "jak", "jack-hearts"]))
    assert profile_in(tmp_path).ladder.beaten == ("jack-clubs", "jack-hearts")


def test_a_list_with_a_bad_entry_is_not_replaced_by_a_shorter_one(tmp_path, save, backup):
    backup.write_bytes(edited(edited(VERSION_1, "game", None), "left_game", None))
    save.write_bytes(edited(VERSION_1, "game.id", ABSENT))
    session = opened(tmp_path)
    assert session.take_notices()[0] == "In save.json, game.id is missing. That entry was left out."
    assert [game.deal for game in session.profile.unfinished] == [35628]


def test_of_several_faults_the_notice_names_the_loss(tmp_path, save):
    save.write_bytes(edited(edited(VERSION_2, "settings.speed", 3), "history[0].id", ABSENT))
    assert opened(tmp_path).take_notices()[0] == (
        "In save.json, history[0].id is missing. That entry was left out."
    )


def test_a_notice_quotes_a_strange_key_briefly_and_in_ascii(tmp_path, save):
    save.write_bytes(edited(VERSION_2, "medals.\0\ud800" + "中" * 5000, 1))
    notice = opened(tmp_path).take_notices()[0]
    assert (notice.isascii(), notice.isprintable(), len(notice) < 150) == (True, True, True)


@pytest.mark.parametrize(
    ("place", "rounds", "last_round"),
    [("game", 999_999_999, 278), ("game", 4000, 278), ("left_game", 1531, 1531)],
)
def test_a_saved_round_past_the_end_of_its_game_is_named(tmp_path, save, place, rounds, last_round):
    save.write_bytes(edited(VERSION_1, f"{place}.round", rounds))
    session = opened(tmp_path)
    game = session.games.resume(json.loads(VERSION_1)[place]["id"])
    session.games.step(0)
    session.close()
    (notice,) = session.take_notices()
    assert "past the end of its game" in notice
    assert (game.round, session.profile.stats) == (last_round - 1, VERSION_1_STATS)
    assert profile_in(tmp_path).bookmark(game.id).round == last_round - 1


@pytest.mark.parametrize("replaced", [["save.json"], ["save.json", "save.backup.json"]])
def test_an_older_save_put_in_place_does_not_destroy_the_newer(tmp_path, save, replaced):
    session = opened(tmp_path)
    finish(session, QUICK_WIN)
    older = save.read_bytes()
    finish(session, QUICK_LOSS)
    newer = save.read_bytes()
    for name in replaced:
        (tmp_path / name).write_bytes(older)
    finish(session, SLOW_WIN)
    assert set_aside(tmp_path, "newer") == [newer]
    assert session.take_notices() == [
        "The save was replaced by an older one. The newer is kept as save.newer-1.json."
    ]
    assert [game.deal for game in profile_in(tmp_path).history] == [SLOW_WIN, QUICK_WIN]


def test_an_idle_window_notices_an_older_save(tmp_path, save):
    session = play(tmp_path)
    save.write_text(VERSION_1)
    session.games.step(REFRESH_SECONDS)
    settle()
    assert "replaced by an older one" in session.take_notices()[0]


def test_a_version_1_save_put_in_place_between_runs_is_older_too(tmp_path, save, backup, sound):
    backup.write_bytes(VERSION_2.encode())
    save.write_text(VERSION_1)
    contents = contents_of(tmp_path)
    assert set_aside(tmp_path, "newer") == [VERSION_2.encode()]
    assert contents == sound[1]


def test_a_clock_that_is_put_back_does_not_make_a_save_look_older(tmp_path, save):
    save.write_bytes(edited(VERSION_2, "written", 30_000_000_000))
    watching = opened(tmp_path)
    play(tmp_path, QUICK_LOSS)
    watching.keeper.wait()
    assert (watching.take_notices(), len(watching.profile.history)) == ([], 7)


def test_a_hand_edit_while_the_window_is_open_is_kept(tmp_path, save):
    session = opened(tmp_path)
    finish(session, QUICK_WIN)
    save.write_bytes(edited(save.read_bytes(), "stats.played", 50))
    finish(session, QUICK_LOSS)
    assert (on_disk(tmp_path)["stats"]["played"], session.take_notices()) == (51, [])


@pytest.mark.parametrize("game", ["unfinished[0]", "history[6]"])
@pytest.mark.parametrize(
    "spoil",
    [lambda moves: moves[::-1], lambda moves: moves[:-2], lambda moves: moves + moves[-1]],
    ids=["backwards", "cut short", "one more"],
)
def test_moves_that_do_not_make_their_game_are_damage(tmp_path, save, sound, game, spoil):
    section, index = game.rstrip("]").split("[")
    saved = json.loads(VERSION_3)[section][int(index)]
    save.write_bytes(bad := edited(VERSION_3, f"{game}.moves", spoil(saved["moves"])))
    session = opened(tmp_path)
    assert session.take_notices()[0] == (
        f"In save.json, {game}.moves is not a legal way to play that game. That entry was left out."
    )
    assert session.profile.listed == [g for g in sound[3].profiles[0].listed if g.id != saved["id"]]
    assert set_aside(tmp_path) == [bad]


def test_one_changed_letter_in_a_save_that_the_game_wrote_is_found(tmp_path, save):
    game = finish(opened(tmp_path), 5, TACTICS_TABLE)
    moves = on_disk(tmp_path)["history"][0]["moves"].encode()
    save.write_bytes(save.read_bytes().replace(moves, moves[1:2] + moves[1:]))
    session = opened(tmp_path)
    assert ".moves is not a legal way" in session.take_notices()[0]
    assert session.profile.history == (game.entry,)


def test_the_notice_quotes_the_value(tmp_path, save):
    save.write_bytes(edited(VERSION_2, "settings.speed", "fast"))
    assert opened(tmp_path).take_notices()[0] == (
        'In save.json, settings.speed cannot be "fast". The value was reset.'
    )


@pytest.mark.parametrize("place", ["stats", "stats.best_time", "ladder.beaten", "profiles"])
def test_what_is_missing_comes_from_the_second_copy(tmp_path, save, backup, sound, place):
    backup.write_bytes(VERSION_3.encode())
    save.write_bytes(edited(VERSION_3, place, ABSENT))
    session = opened(tmp_path)
    assert (session.contents, session.take_notices()) == (sound[3], [])


def test_a_profile_that_was_copied_by_hand_is_one_more_profile(tmp_path, save):
    (original,) = json.loads(VERSION_3)["profiles"]
    save.write_bytes(edited(VERSION_3, "profiles", [original, original | {"name": "Ann"}]))
    finish(opened(tmp_path, profile="Ann"), QUICK_WIN)
    assert [each.stats.played for each in contents_of(tmp_path).profiles] == [6, 1, 2]


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("history[0]", ABSENT),
        ("unfinished[3]", ABSENT),
        ("medals.victory", ABSENT),
        ("ladder.beaten", []),
        ("choosing_ladder.beaten", []),
        ("profiles[0].history", []),
        ("profiles", []),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_later_save_that_holds_less_does_not_destroy_the_fuller(
    tmp_path, save, backup, place, value
):
    backup.write_bytes(VERSION_3.encode())
    save.write_bytes(edited(edited(VERSION_3, place, value), "written", 2_000_000_000))
    assert opened(tmp_path).take_notices() == [
        "The save has lost some games. The fuller one is kept as save.fuller-1.json."
    ]
    assert set_aside(tmp_path, "fuller") == [VERSION_3.encode()]


@pytest.mark.parametrize("synced", [["save.json"], ["save.json", "save.backup.json"]])
def test_a_sync_from_another_machine_does_not_destroy_this_ones_games(tmp_path, save, synced):
    finish(session := opened(tmp_path), QUICK_WIN)
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (elsewhere / "save.json").write_bytes(save.read_bytes())
    finish(session, SLOW_WIN)
    ours = save.read_bytes()
    play(elsewhere, QUICK_LOSS)
    for name in synced:
        (tmp_path / name).write_bytes((elsewhere / "save.json").read_bytes())
    session.keeper.wait()
    assert (len(session.take_notices()), set_aside(tmp_path, "*")) == (1, [ours])


def test_a_kill_between_the_two_copies_of_a_reset_is_no_loss(tmp_path, backup):
    session = play(tmp_path)
    before = backup.read_bytes()
    session.reset(everything=True)
    session.close()
    backup.write_bytes(before)
    assert (opened(tmp_path).take_notices(), set_aside(tmp_path, "*")) == ([], [])
