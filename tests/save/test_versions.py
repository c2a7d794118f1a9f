"""Every version's saves open whole. Those of version 1 were written by the release."""

import json

import pytest

from tests.save.helpers import (
    ABSENT,
    FIXTURES,
    SAMPLES,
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
    piles_of,
    play,
    profile_in,
    set_aside,
    tally,
)
from tests.sweeps import sampled
from war.engine.notation import parse_piles
from war.engine.rules import STANDARD, Pickup, Rules
from war.game.entries import Entry
from war.game.ladder import Ladder
from war.game.medals import CHAMPION
from war.game.placement import Placement
from war.game.playthrough import Playthrough
from war.game.rivals import RIVAL_BY_FACE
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
    game, left = session.games.current, session.games.earlier_game()
    assert (game.deal_number, game.round, game.seconds, game.table) == (1, 40, 20, shuffled)
    assert (left.deal_number, left.round, left.seconds, left.table) == (35628, 57, 71.25, CLASSIC)
    assert session.take_notices() == []


@pytest.mark.parametrize("name", AS_RELEASED)
def test_version_1_games_go_on_as_in_the_release(tmp_path, save, name):
    save.write_bytes((FIXTURES / name).read_bytes())
    opened(tmp_path).close()
    session = opened(tmp_path)
    for expected in AS_RELEASED[name]:
        piles = piles_of(session.games.current)
        game = finish(session)
        assert {"piles": piles, "rounds": game.round, "winner": game.outcome.winner} == expected
        session.games.earlier_game()


@pytest.mark.parametrize("name", AS_RELEASED)
def test_stats_and_settings_stay_where_version_1_had_them(tmp_path, save, name):
    save.write_bytes(data := (FIXTURES / name).read_bytes())
    assert opened(tmp_path).take_notices() == []
    old, new = json.loads(data), on_disk(tmp_path)
    assert (new["version"], new["stats"]) == (3, old["stats"])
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
    profile = session.profile
    players = (
        Player(False, "green", "queen-hearts", "Zoë"),
        Player(False, "purple", name="Миша"),
        Player(True, "red"),
    )
    family = Table(players, Rules(deck=36, underdog=True))
    window = Placement(-40, 60, 1280, 720, maximised=True)
    quick_win = Entry("45ed78214ddb", 1798258893, 29778, None, CLASSIC, 0, 9, 9)
    assert session.take_notices() == []
    assert profile.stats == Stats(3, 3, 3, 3, 9, 9, 154, 3)
    assert session.settings == Settings(speed=2, language="ru", table=family, window=window)
    assert (profile.look, profile.chooses) == ("jack-clubs", False)
    assert (profile.ladder, tally(session, family)) == (Ladder(1, ("jack-clubs",)), (2, 0, 0))
    assert [game.deal for game in profile.history] == [None, 6, 5, 1, 10, 29778]
    assert profile.history[0].cards == parse_piles("AS XR / KD 2C")
    assert (profile.history[1].table, profile.history[3].table.rival) == (family, "jack-clubs")
    assert (len(profile.medals), profile.medals["lightning"]) == (7, quick_win)
    assert [profile.record_games[name].deal for name in GAME_RECORDS] == [29778, 29778, 10, 29778]
    assert [game.round for game in profile.unfinished] == [40, 57, 1]
    assert piles_of(session.games.current).startswith(
        "5D 4C 6S 6C 2C 3D 9H AH 9D 3C 10H 7D KS XB 3S 5S 7C /"
    )


@pytest.mark.parametrize("name", ["version-2.json", "version-2-full.json", "version-3.json"])
def test_every_value_is_written_back_where_it_was(tmp_path, save, name):
    save.write_bytes(data := (FIXTURES / name).read_bytes())
    assert opened(tmp_path).take_notices() == []
    old, new = json.loads(data), on_disk(tmp_path)
    for key in old.keys() - {"version", "written", "writers", "seal", "profiles"}:
        assert new[key] == (new[key] | old[key] if key in ("settings", "ladder") else old[key])


def test_a_version_3_save_opens_whole(tmp_path, save):
    save.write_bytes(VERSION_3.encode())
    session = opened(tmp_path)
    zoe, misha = session.contents.profiles
    sharp = TACTICS_TABLE._replace(skill="sharp")
    assert session.take_notices() == []
    assert session.settings.table == sharp
    assert session.settings.pad_seats == {"#,bob": ("", "Xbox Controller")}
    assert (zoe.name, zoe.face, zoe.look, zoe.taught) == (
        "Zoë",
        "queen-hearts",
        "jack-clubs",
        ("lead",),
    )
    assert (zoe.stats[:2], zoe.tactics) == ((6, 3), {"sharp": Stats(played=1)})
    assert zoe.choosing_ladder == Ladder(1, ("jack-clubs",), feats={"jack-clubs": (2,)})
    assert zoe.flipping_ladder == zoe.choosing_ladder._replace(losses={"jack-diamonds": 1})
    assert (zoe.history[1].table.for_children, zoe.history[3].table.rules.tilt) == (True, 1)
    assert [game.deal for game in zoe.bookmarks] == [9, 6, *range(48, 39, -1)]
    game = session.games.current
    assert (game.table, game.round, len(game.game.moves), repr(game.game.moves[0])) == (
        sharp,
        4,
        15,
        "3C",
    )
    assert (misha.name, [game.deal for game in misha.listed]) == ("Миша", [11, 10, 8, 7])
    for entry in (*zoe.history, *misha.history):
        assert Playthrough.of_entry(entry).entry == entry


@pytest.mark.parametrize(
    ("ladder", "rival", "chooses"),
    [
        ({}, "", True),
        ({"next": 1}, "", False),
        ({"climbs": 1}, "", False),
        ({}, "jack-clubs", False),
    ],
)
def test_only_a_player_with_no_progress_moves_to_the_choosing_ladder(
    tmp_path, save, ladder, rival, chooses
):
    save.write_bytes(edited(edited(VERSION_2, "ladder", ladder), "unfinished[1].rival", rival))
    assert profile_in(tmp_path).chooses is chooses


def test_an_old_game_against_a_rival_is_offered_at_its_old_table(tmp_path, save):
    save.write_bytes((FIXTURES / "version-2-full.json").read_bytes())
    game = opened(tmp_path).challenge(RIVAL_BY_FACE["king-hearts"])
    assert (game.deal_number, game.round, game.table.seats) == (78, 12, 4)


def test_a_crown_from_version_2_has_its_medal(tmp_path, save):
    save.write_bytes(edited((FIXTURES / "version-2-full.json").read_bytes(), "ladder.climbs", 1))
    assert profile_in(tmp_path).medals[CHAMPION].table.rival == "king-spades"


def test_every_name_that_version_2_accepted_opens(tmp_path, save):
    codes = [*range(0x21, 0x7F), *range(0xC0, 0x17F), *range(0x400, 0x460)]
    letters = "".join(chr(code) for code in codes if chr(code) not in "÷ĸŉ")
    letters += "ȘșȚțҐґӘәҒғҚқҢңӨөҰұҮүҺһ‘’‚“”„«»‹›–—−¡¿·…ºª½"
    names = [letters[start : start + 12] for start in range(0, len(letters), 12)]
    game = json.loads(VERSION_2)["history"][1]
    games = [game | {"players": [f"blue: {name}", f"red: {name}"]} for name in names]
    save.write_bytes(
        edited(edited(VERSION_2, "history", games), "settings.players", games[0]["players"])
    )
    session = opened(tmp_path)
    assert session.take_notices() == []
    assert [game.table.players[1].name for game in session.profile.history] == names


@pytest.mark.parametrize("place", ["settings.pickup", "game.pickup"])
def test_a_rule_that_is_missing_has_its_standard_value(tmp_path, save, place):
    save.write_bytes(edited(VERSION_1, place, ABSENT))
    session = opened(tmp_path)
    tables = {"settings.pickup": session.settings.table, "game.pickup": session.games.current.table}
    assert (tables[place].rules, session.take_notices()) == (STANDARD, [])


@pytest.mark.parametrize("version", [ABSENT, *sampled([None, True, 0, 1.5, "2"], 1, repr)])
@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_a_save_whose_version_is_lost_opens_whole(tmp_path, sample, version):
    for name, data in [("sound", sample.encode()), ("lost", edited(sample, "version", version))]:
        (tmp_path / name).mkdir()
        (tmp_path / name / "save.json").write_bytes(data)
    assert contents_of(tmp_path / "lost") == contents_of(tmp_path / "sound")
    assert (tmp_path / "lost" / "save.version-1.json").exists() == (sample == VERSION_1)


def test_version_1_cards_that_are_not_their_deals_go_on_as_typed_cards(tmp_path, save):
    save.write_bytes(edited(VERSION_1, "game.deal", 2))
    game = opened(tmp_path).games.current
    assert game.deal_number is None
    assert piles_of(game) == AS_RELEASED["version-1.json"][0]["piles"]


def test_a_save_from_a_newer_version_is_left_untouched(tmp_path, save, backup):
    save.write_text(newer := '{"version": 4, "stats": "another shape"}')
    session = play(tmp_path)
    assert (save.read_text(), backup.exists(), set_aside(tmp_path)) == (newer, False, [])
    (notice,) = session.take_notices()
    assert "newer version" in notice
    assert (bool(session.keeper.failure), session.profile.stats.played) == (True, 1)


def test_a_full_version_2_save_opens_whole_and_its_games_go_on_as_in_the_release(tmp_path, save):
    save.write_bytes((FIXTURES / "version-2-full.json").read_bytes())
    session = opened(tmp_path)
    assert session.take_notices() == []
    for entry in session.profile.history:
        replay = Playthrough.of_entry(entry)
        assert (replay.round, replay.outcome.winner) == (entry.rounds, entry.winner)
    released = json.loads((FIXTURES / "version-2-full-as-released.json").read_bytes())
    for game_id, expected in released.items():
        piles = piles_of(session.games.resume(game_id))
        game = finish(session)
        assert {"piles": piles, "rounds": game.round, "winner": game.outcome.winner} == expected
