"""The save stays small, and the game never writes what it cannot read."""

import json
import time

import pytest

from tests.save.helpers import (
    QUICK_LOSS,
    QUICK_WIN,
    VERSION_2,
    contents_of,
    finish,
    fullest_contents,
    opened,
    play,
    write_contents,
)
from war.engine.notation import parse_piles
from war.game.contents import Contents
from war.game.ladder import Ladder
from war.game.limits import LARGEST
from war.game.rivals import RIVALS
from war.game.stats import Stats
from war.game.tables import Table, seated
from war.game.tallies import Tally
from war.save.save_file import MAX_BYTES


def test_the_fullest_save_is_under_100_kb_and_opens_whole(tmp_path, save):
    write_contents(tmp_path, fullest_contents())
    assert contents_of(tmp_path) == fullest_contents()
    assert save.stat().st_size < 100_000


def test_the_history_keeps_the_last_200_games_and_medals_keep_theirs(tmp_path):
    write_contents(tmp_path, full := fullest_contents())
    history = (contents := play(tmp_path, QUICK_LOSS).contents).history
    assert (len(history), history[0].deal, history[1:]) == (200, QUICK_LOSS, full.history[:-1])
    assert contents.medals == full.medals


def test_typed_games_push_out_only_typed_games(tmp_path):
    session = play(tmp_path)
    for _ in range(12):
        session.begin_typed(parse_piles("A / K"))
        finish(session)
    contents = contents_of(tmp_path)
    assert [game.deal for game in contents.history] == [None] * 10 + [QUICK_WIN]
    assert len(contents.finished_ids) == 13


def test_whatever_grows_stops_where_it_can_still_be_read(tmp_path):
    full = Contents(
        stats=Stats(LARGEST, LARGEST, LARGEST, LARGEST),
        ladder=Ladder(next=len(RIVALS) - 1, climbs=LARGEST),
        tallies=(Tally({"Ann": LARGEST, "Bo": 0}, {}),),
    )
    write_contents(tmp_path, full)
    session = opened(tmp_path)
    session.deal(QUICK_WIN).seconds = LARGEST
    finish(session)
    finish(session, QUICK_WIN, Table(seated(["Ann", "Bo"])))
    assert any(finish(session, deal, RIVALS[-1].table).credit.rival_beaten for deal in range(1, 99))
    reopened = opened(tmp_path)
    assert (reopened.contents, reopened.take_notices()) == (session.contents, [])
    assert (reopened.stats.played, reopened.contents.ladder.climbs) == (LARGEST, LARGEST)


@pytest.mark.parametrize("now", [-5.0, 1e12])
def test_a_wild_clock_writes_a_save_that_can_be_read(tmp_path, monkeypatch, now):
    monkeypatch.setattr(time, "time", lambda: now)
    play(tmp_path)
    reopened = opened(tmp_path)
    assert (len(reopened.contents.history), reopened.take_notices()) == (1, [])


def test_a_save_that_would_grow_too_large_to_read_is_not_written(tmp_path, save):
    document = json.loads(VERSION_2) | {"padding": ""}
    document["padding"] = "x" * (MAX_BYTES - len(json.dumps(document, separators=(",", ":"))))
    save.write_text(data := json.dumps(document, separators=(",", ":")))
    assert "would be too large" in play(tmp_path, QUICK_LOSS).close()
    assert save.read_text() == data
