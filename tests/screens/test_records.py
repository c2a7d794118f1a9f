"""The statistics, the medals and the history."""

import pygame
import pytest

from tests.desktop import eventually
from tests.screens.games import QUICK_WIN, click, listen, rounds_played
from tools.saves import play_through, seasoned
from war.animation.cues import Cue
from war.app import STEP
from war.game.session import Session
from war.game.stats import GAME_RECORDS, Stats
from war.game.tables import CLASSIC
from war.save.store import Store
from war.screens.board.board import Board
from war.screens.book import TurnTo
from war.screens.records.history_page import Open
from war.screens.records.medals_page import MedalsPage, WatchMedal
from war.screens.records.records import AskToReset, Records, Reset
from war.screens.records.statistics_page import WatchRecord
from war.screens.replay import Replay
from war.screens.results.results import ShowMedals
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
    while game.stack.is_waiting:
        game.wait(STEP)
    game.press("end")
    assert (type(game.top), game.table.playthrough.id) == (Replay, entry.id)
    assert game.table.standing.rounds == entry.rounds
    assert game.table.playthrough.outcome.winner == entry.winner
    game.press("escape")
    assert game.top.page is page


def test_every_record_and_medal_opens_its_game(records):
    before = records.session.contents
    for name in GAME_RECORDS:
        assert_replays_and_comes_back(records, WatchRecord(name), before.record_games[name])
    click(records, MEDALS)
    assert before.medals
    for medal, entry in before.medals.items():
        assert_replays_and_comes_back(records, WatchMedal(medal), entry)
    assert records.session.profile.stats == before.stats
    records.press("escape")
    assert records.title == "War - round 0, you 26, CPU 26"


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
    assert (type(records.top), records.table.game.seats) == (Board, 3)


def test_an_unfinished_game_is_continued_from_the_history(launch):
    game = launch(1)
    game.skip_to_round(4)
    title, left = game.title, game.session.games.current
    game.press("n")
    game.skip_to_round(1)
    game.press("n", "s")
    click(game, HISTORY, Open(left.id))
    assert (type(game.top), game.title) == (Board, title)
    game.press("space")
    assert rounds_played(game) == 5


def test_a_new_medal_shows_on_the_results_once_and_never_before(dealt, monkeypatch):
    game = dealt(QUICK_WIN)
    heard = listen(game, monkeypatch)
    game.press("e")
    while isinstance(game.top, Board):
        assert (game.session.profile.medals, game.notice, Cue.MEDAL in heard) == ({}, "", False)
        game.wait(0.1)
    game.settle()
    assert {medal.id for medal in game.top.report.medals} == game.session.profile.medals.keys()
    click(game, ShowMedals())
    assert isinstance(game.top.page, MedalsPage)
    game.press("escape", "r", "escape")
    game.wait(3)
    assert heard.count(Cue.MEDAL) == heard.count(Cue.VICTORY) == 1


def test_reset_asks_first_and_enter_keeps_everything(records):
    before = records.session.contents
    click(records, AskToReset())
    records.press("return")
    assert (type(records.top), records.session.contents) == (Records, before)


@pytest.mark.parametrize("everything", [False, True])
def test_reset_clears_the_statistics_and_only_if_asked_the_medals_and_ladder(
    launch, records, everything
):
    records.press("+")
    click(records, AskToReset(), Reset(everything))
    assert (type(records.top), records.session.profile.stats) == (Records, Stats())
    session = launch().session
    contents = session.contents
    assert (contents.stats, contents.history, session.settings.speed) == (Stats(), (), 2)
    assert bool(contents.medals) == bool(contents.ladder.beaten) == (not everything)


def test_the_figures_are_fresh_when_the_records_open(launch, tmp_path):
    game, other = launch(), Session(Store(tmp_path), {})
    game.store.wait()
    play_through(other, QUICK_WIN, CLASSIC)
    other.close()
    assert game.session.profile.stats.played == 0
    game.press("s")
    # No time passes in the game, so it is not the idle checkpoint that reads the save.
    eventually(lambda: game.session.profile.stats.played, 1)
