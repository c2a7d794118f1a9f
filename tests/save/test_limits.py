"""The save stays small, and the game never writes what it cannot read."""

import json
import shutil
import time
from unittest.mock import Mock

import pytest

from tests.save.helpers import (
    QUICK_LOSS,
    QUICK_WIN,
    TACTICS_TABLE,
    VERSION_2,
    choose_cards,
    contents_of,
    finish,
    opened,
    play,
    profile_in,
    win,
    write_contents,
)
from tools.full_save import full_contents
from war.engine.notation import parse_piles
from war.game.contents import Contents
from war.game.ladder import Ladder
from war.game.limits import LARGEST
from war.game.profile import Profile
from war.game.rivals import RIVALS
from war.game.stats import Stats
from war.game.tables import Table, seated
from war.game.tallies import Tally
from war.save import reading, writing
from war.save.copies import MAX_BYTES


@pytest.fixture(scope="module")
def full_folder(tmp_path_factory):
    write_contents(folder := tmp_path_factory.mktemp("full"), full_contents())
    return folder


def test_twelve_full_profiles_fit_in_what_older_releases_accept(full_folder):
    assert (full_folder / "save.json").stat().st_size < 900_000
    assert contents_of(full_folder) == full_contents()


def test_a_launch_and_a_move_open_no_other_profiles_games(full_folder, tmp_path, monkeypatch):
    shutil.copytree(full_folder, tmp_path, dirs_exist_ok=True)
    unpacked = Mock(wraps=reading.unpacked)
    for module in (reading, writing):
        monkeypatch.setattr(module, "unpacked", unpacked)
    session = opened(tmp_path)
    choose_cards(session.deal(5, TACTICS_TABLE), 1)
    assert (session.close(), unpacked.called) == ("", False)


@pytest.mark.slow
def test_every_game_of_a_full_profile_passes_the_check_of_an_edited_save(full_folder, tmp_path):
    (tmp_path / "save.json").write_bytes((full_folder / "save.json").read_bytes() + b" ")
    session = opened(tmp_path)
    assert (session.contents, session.take_notices()) == (full_contents(), [])


def test_long_games_push_out_only_the_oldest_games_that_have_moves():
    full = full_contents().profiles[0]
    long_games = [game for game in full.history if game.moves]
    newcomer = long_games[0]._replace(id="new")
    kept = full.with_entry(newcomer)
    assert [game for game in kept.history if game.moves] == [newcomer, *long_games[:-1]]
    assert (kept.unfinished, kept.medals) == (full.unfinished, full.medals)


def test_the_history_keeps_the_last_200_games_and_medals_keep_theirs(tmp_path):
    write_contents(tmp_path, Contents(profiles=(full := full_contents().profiles[0],)))
    play(tmp_path, QUICK_LOSS)
    history, medals = (profile := profile_in(tmp_path)).history, profile.medals
    assert (len(history), history[0].deal, history[1:]) == (200, QUICK_LOSS, full.history[:-1])
    assert medals == full.medals


def test_typed_games_push_out_only_typed_games(tmp_path):
    session = play(tmp_path)
    for _ in range(12):
        session.begin_typed(parse_piles("A / K"))
        finish(session)
    profile = profile_in(tmp_path)
    assert [game.deal for game in profile.history] == [None] * 10 + [QUICK_WIN]
    assert len(profile.finished_ids) == 13


def test_whatever_grows_stops_where_it_can_still_be_read(tmp_path):
    full = Profile(
        stats=Stats(LARGEST, LARGEST, LARGEST, LARGEST),
        flipping_ladder=Ladder(next=len(RIVALS) - 1, climbs=LARGEST, final=(1, 0)),
        chooses=False,
        games_finished=LARGEST,
    )
    tallies = (Tally({"Ann": LARGEST, "Bo": 0}, {}), Tally({"ann": LARGEST, "Bo": 0}, {}))
    write_contents(tmp_path, Contents(profiles=(full,), tallies=tallies))
    session = opened(tmp_path)
    session.deal(QUICK_WIN).seconds = LARGEST
    finish(session)
    finish(session, QUICK_WIN, Table(seated(["Ann", "Bo"])))
    assert win(session, RIVALS[-1].flipping_table()).credit.rival_beaten
    reopened = opened(tmp_path)
    assert (reopened.contents, reopened.take_notices()) == (session.contents, [])
    assert (reopened.profile.stats.played, reopened.profile.ladder.climbs) == (LARGEST, LARGEST)


@pytest.mark.parametrize("now", [-5.0, 1e12])
def test_a_wild_clock_writes_a_save_that_can_be_read(tmp_path, monkeypatch, now):
    monkeypatch.setattr(time, "time", lambda: now)
    play(tmp_path)
    reopened = opened(tmp_path)
    assert (len(reopened.profile.history), reopened.take_notices()) == (1, [])


def test_a_save_that_would_grow_too_large_to_read_is_not_written(tmp_path, save):
    document = json.loads(VERSION_2) | {"padding": ""}
    document["padding"] = "x" * (MAX_BYTES - len(json.dumps(document, separators=(",", ":"))))
    save.write_text(data := json.dumps(document, separators=(",", ":")))
    assert "would be too large" in play(tmp_path, QUICK_LOSS).close()
    assert save.read_text() == data
