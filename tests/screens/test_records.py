"""The statistics, the medals and the history."""

from unittest.mock import Mock

import pygame
import pytest

from tests.desktop import eventually
from tests.labels import words_on
from tests.screens.games import QUICK_WIN, click, is_on_board, rounds_played
from tests.screens.reading import read
from tools.saves import play_through, seasoned
from war.game.medals import MEDALS as MEDAL_BY_ID
from war.game.playthrough import Playthrough
from war.game.presets import TACTICS
from war.game.session import Session
from war.game.stats import GAME_RECORDS
from war.game.tables import CLASSIC
from war.save.store import Store
from war.screens.book import TurnTo
from war.screens.records.history_page import Open
from war.screens.records.medals_page import WatchMedal
from war.screens.records.statistics_page import WatchRecord
from war.screens.set_up.players_page import AddSeat
from war.ui.commands import Scroll

MEDALS, HISTORY = TurnTo(1), TurnTo(2)


@pytest.fixture
def records(launch, tmp_path):
    """A game that is not begun, under the records of a seasoned player."""
    (tmp_path / "save.json").write_text(seasoned(), encoding="utf-8")
    game = launch(1)
    game.press("s")
    return game


def assert_replays_and_comes_back(game, action, entry):
    page = game.top.page
    click(game, action)
    game.press("end")
    assert ("replay" in game.title, game.table.playthrough.id) == (True, entry.id)
    assert game.table.standing.rounds == entry.rounds
    assert game.table.playthrough.outcome.winner == entry.winner
    game.press("escape")
    assert game.top.page is page


def test_every_record_and_medal_opens_its_game(records):
    before = records.session.profile
    for name in GAME_RECORDS:
        assert_replays_and_comes_back(records, WatchRecord(name), before.record_games[name])
    click(records, MEDALS)
    assert before.medals
    for medal, entry in list(before.medals.items())[:2]:
        assert_replays_and_comes_back(records, WatchMedal(medal), entry)
    assert records.session.profile.stats == before.stats
    records.press("escape")
    assert records.title == "War - round 0, you 26, CPU 26"


@pytest.mark.slow
def test_the_history_pages_through_every_game_by_key_button_and_wheel(records):
    click(records, HISTORY)
    history, listed = records.session.profile.history, []
    turns = [
        lambda: records.press("page down"),
        lambda: click(records, Scroll(1)),
        lambda: records.send(pygame.MOUSEWHEEL, x=0, y=-1),
    ]
    for turn in turns * 3:
        listed += [item.action for item in records.buttons if isinstance(item.action, Open)]
        turn()
    assert list(dict.fromkeys(listed)) == [Open(entry.id) for entry in history]
    assert_replays_and_comes_back(records, listed[-1], history[-1])


def test_the_focus_comes_back_to_the_game_that_was_watched(records):
    click(records, HISTORY)
    row = Open(records.session.profile.history[2].id)
    records.focus_on(row)
    records.press("return", "escape")
    assert records.app.controls.focus == row


def test_a_table_that_is_changed_above_a_replay_is_there_on_coming_back(records):
    click(records, HISTORY, Open(records.session.profile.history[0].id))
    records.press("t")
    click(records, AddSeat())
    records.press("escape", "escape", "escape")
    assert (is_on_board(records), records.table.game.seats) == (True, 3)


def test_an_unfinished_game_is_continued_from_the_history(launch):
    game = launch(1)
    game.skip_to_round(4)
    title, left = game.title, game.session.games.current
    game.press("n")
    game.skip_to_round(1)
    game.press("n", "s")
    click(game, HISTORY, Open(left.id))
    assert (is_on_board(game), game.title) == (True, title)
    game.press("space")
    assert rounds_played(game) == 5


def test_the_history_has_the_round_that_was_just_played(dealt):
    game = dealt(1)
    game.press("space", "s")
    click(game, HISTORY)
    assert "Round 1" in words_on(game)


def test_every_medal_is_named_and_says_how_to_win_it(records):
    click(records, MEDALS)
    shown = ""
    for _ in range(3):
        shown += read(records)
        records.press("page down")
    for medal in MEDAL_BY_ID.values():
        assert f"{medal.name()} {medal.feat()}" in shown


def test_tactics_is_counted_and_listed_by_skill(launch):
    game = launch()
    play_through(game.session, 1, CLASSIC._replace(rules=TACTICS, skill="flip"))
    won = int(game.session.profile.history[0].winner == 0)
    game.press("s")
    assert f"Flip Won {won} of 1 Steady —" in read(game)
    click(game, HISTORY)
    assert "Tactics: Flip" in read(game)


def test_the_history_plays_no_game_again_in_order_to_list_it(records, monkeypatch):
    monkeypatch.setattr(Playthrough, "_played_again", played_again := Mock())
    click(records, HISTORY)
    records.settle()
    assert "Page 1 of" in read(records)
    played_again.assert_not_called()


def test_the_eleventh_unfinished_game_is_continued_from_the_history(launch):
    game = launch()
    for number in range(1, 13):
        game.session.deal(number).skip(rounds=1)
    game.press("s")
    click(game, HISTORY, Scroll(1))
    click(game, [item.action for item in game.buttons if isinstance(item.action, Open)][-1])
    assert (game.session.games.current.deal_number, game.round) == (1, 1)


def test_the_figures_are_fresh_when_the_records_open(launch, tmp_path):
    game, other = launch(), Session(Store(tmp_path), {})
    game.store.wait()
    play_through(other, QUICK_WIN, CLASSIC)
    other.close()
    assert game.session.profile.stats.played == 0
    game.press("s")
    # No time passes in the game, so it is not the idle checkpoint that reads the save.
    eventually(lambda: game.session.profile.stats.played, 1)
