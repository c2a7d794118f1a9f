"""Every version's saves open whole. Those of version 1 were written by the release."""

import json

import pytest

from tests.save.helpers import (
    ABSENT,
    FIXTURES,
    VERSION_1,
    VERSION_1_STATS,
    VERSION_2,
    contents_of,
    edited,
    finish,
    on_disk,
    opened,
    play,
    set_aside,
    work_out,
)
from war.engine.notation import format_piles, parse_piles
from war.engine.rules import STANDARD, Pickup, Rules
from war.game.entries import Entry
from war.game.ladder import Ladder
from war.game.placement import Placement
from war.game.settings import Settings
from war.game.stats import GAME_RECORDS, Stats
from war.game.tables import CLASSIC, Player, Table

# For each save's two games: the piles that the release resumed with, and how it ended them.
AS_RELEASED = json.loads((FIXTURES / "games-as-released.json").read_bytes())


def test_a_version_1_save_opens_whole(tmp_path, save):
    save.write_text(VERSION_1)
    session = opened(tmp_path)
    shuffled = CLASSIC._replace(rules=Rules(pickup=Pickup.SHUFFLED))
    assert session.profile.stats == VERSION_1_STATS
    assert session.settings == Settings(speed=2, four_colour=True, table=shuffled)
    game, left = session.games.current, session.games.take_back()
    assert (game.deal_number, game.round, game.seconds, game.table) == (1, 40, 20, shuffled)
    assert (left.deal_number, left.round, left.seconds, left.table) == (35628, 57, 71.25, CLASSIC)
    assert session.take_notices() == []


@pytest.mark.parametrize("name", AS_RELEASED)
def test_version_1_games_go_on_as_in_the_release(tmp_path, save, name):
    save.write_bytes((FIXTURES / name).read_bytes())
    opened(tmp_path).close()
    session = opened(tmp_path)
    for expected in AS_RELEASED[name]:
        piles = format_piles(work_out(session, session.games.current).position)
        game = finish(session)
        assert {"piles": piles, "rounds": game.round, "winner": game.outcome.winner} == expected
        session.games.take_back()


@pytest.mark.parametrize("name", AS_RELEASED)
def test_stats_and_settings_stay_where_version_1_had_them(tmp_path, save, name):
    save.write_bytes(data := (FIXTURES / name).read_bytes())
    assert opened(tmp_path).take_notices() == []
    old, new = json.loads(data), on_disk(tmp_path)
    assert (new["version"], new["stats"]) == (2, old["stats"])
    assert new["settings"].items() >= old["settings"].items()
    assert new["finished"] == old["finished"][::-1]


def test_the_version_1_file_is_kept_once_as_it_was(tmp_path, save, backup):
    save.write_bytes(data := VERSION_1.encode("utf-16"))
    play(tmp_path)
    save.write_bytes(edited(VERSION_1, "stats.played", 7))
    backup.unlink()
    play(tmp_path)
    assert [path.read_bytes() for path in tmp_path.glob("save.version-*")] == [data]


def test_a_version_2_save_opens_whole(tmp_path, save):
    save.write_bytes(VERSION_2.encode())
    session = opened(tmp_path)
    contents = session.contents
    players = (
        Player(False, "green", "queen-hearts", "Zoë"),
        Player(False, "purple", name="Миша"),
        Player(True, "red"),
    )
    family = Table(players, Rules(deck=36, underdog=True))
    window = Placement(-40, 60, 1280, 720, maximised=True)
    quick_win = Entry("45ed78214ddb", 1798258893, 29778, None, CLASSIC, 0, 9, 9)
    assert session.take_notices() == []
    assert contents.stats == Stats(3, 3, 3, 3, 9, 9, 154, 3)
    assert session.settings == Settings(
        speed=2, language="ru", look="jack-clubs", table=family, window=window
    )
    assert (contents.ladder, session.tally(family)) == (Ladder(1, ("jack-clubs",)), (2, 0, 0))
    assert [game.deal for game in contents.history] == [None, 6, 5, 1, 10, 29778]
    assert contents.history[0].cards == parse_piles("AS XR / KD 2C")
    assert (contents.history[1].table, contents.history[3].table.rival) == (family, "jack-clubs")
    assert (len(contents.medals), contents.medals["lightning"]) == (7, quick_win)
    assert [contents.record_games[name].deal for name in GAME_RECORDS] == [29778, 29778, 10, 29778]
    assert [game.round for game in contents.unfinished] == [40, 57, 1]
    assert (
        session.games.current.position[0]
        == parse_piles("5D 4C 6S 6C 2C 3D 9H AH 9D 3C 10H 7D KS XB 3S 5S 7C / KD")[0]
    )


def test_a_version_2_save_is_written_back_the_same(tmp_path, save):
    save.write_bytes(VERSION_2.encode())
    opened(tmp_path)
    assert on_disk(tmp_path) | {"written": 0} == json.loads(VERSION_2) | {"written": 0}


@pytest.mark.parametrize("place", ["settings.pickup", "game.pickup"])
def test_a_rule_that_is_missing_has_its_standard_value(tmp_path, save, place):
    save.write_bytes(edited(VERSION_1, place, ABSENT))
    session = opened(tmp_path)
    tables = {"settings.pickup": session.settings.table, "game.pickup": session.games.current.table}
    assert (tables[place].rules, session.take_notices()) == (STANDARD, [])


@pytest.mark.parametrize("version", [ABSENT, None, True, 0, 1.5, "2"])
@pytest.mark.parametrize("sample", [VERSION_1, VERSION_2], ids=["1", "2"])
def test_a_save_whose_version_is_lost_opens_whole(tmp_path, sample, version):
    for name, data in [("sound", sample.encode()), ("lost", edited(sample, "version", version))]:
        (tmp_path / name).mkdir()
        (tmp_path / name / "save.json").write_bytes(data)
    assert contents_of(tmp_path / "lost") == contents_of(tmp_path / "sound")
    assert (tmp_path / "lost" / "save.version-1.json").exists() == (sample == VERSION_1)


def test_version_1_cards_that_are_not_their_deals_go_on_as_typed_cards(tmp_path, save):
    save.write_bytes(edited(VERSION_1, "game.deal", 2))
    game = opened(tmp_path).current
    assert game.deal_number is None
    assert format_piles(game.position) == AS_RELEASED["version-1.json"][0]["piles"]


def test_a_save_from_a_newer_version_is_left_untouched(tmp_path, save, backup):
    save.write_text(newer := '{"version": 3, "stats": "another shape"}')
    session = play(tmp_path)
    assert (save.read_text(), backup.exists(), set_aside(tmp_path)) == (newer, False, [])
    (notice,) = session.take_notices()
    assert "newer version" in notice
    assert (session.keeper.failure, session.profile.stats.played) == (True, 1)


def test_a_full_version_2_save_opens_whole_and_its_games_go_on_as_in_the_release(tmp_path, save):
    save.write_bytes(data := (FIXTURES / "version-2-full.json").read_bytes())
    session = opened(tmp_path)
    assert session.take_notices() == []
    assert on_disk(tmp_path) | {"written": 0} == json.loads(data) | {"written": 0}
    released = json.loads((FIXTURES / "version-2-full-as-released.json").read_bytes())
    for game_id, expected in released.items():
        piles = format_piles(work_out(session, session.games.resume(game_id)).position)
        game = finish(session)
        assert {"piles": piles, "rounds": game.round, "winner": game.outcome.winner} == expected
