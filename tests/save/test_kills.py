"""Real processes, sharing one save and killed at random."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.save.endless_player import FAMILY
from tests.save.helpers import VERSION_1, VERSION_1_STATS, opened
from war.game.medals import medals_won
from war.game.playthrough import Playthrough
from war.game.rivals import RIVALS

CHECKOUT = Path(__file__).parents[2]

needs_sigkill = pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")


def start_player(*arguments):
    command = [sys.executable, "-S", "-m", "tests.save.endless_player", *map(str, arguments)]
    return subprocess.Popen(command, cwd=CHECKOUT, stdout=subprocess.PIPE, text=True)


def kill_a_player(folder, generator):
    """Returns the ids of the games that it said were saved."""
    with start_player(folder, 10**6, "resume") as process:
        assert process.stdout.readline()
        # Some wait for a game first, or on a slow disk no game would ever be finished.
        first = process.stdout.readline() if generator.random() < 0.25 else ""
        time.sleep(generator.uniform(0, 0.02))
        process.kill()
        return (first + process.stdout.read()).split()


def assert_every_part_agrees_with_the_history(session):
    contents = session.contents
    history, ladder = contents.history, contents.ladder
    finished = [game.id for game in history]
    solo = [game for game in history if game.deal and game.table.solo]
    wins = [game for game in solo if game.winner == 0]
    family_winners = [game.winner for game in history if game.table == FAMILY]
    assert len(finished) == len(set(finished))
    assert (contents.stats.played, contents.stats.won) == (len(solo), len(wins))
    assert session.tally(FAMILY) == tuple(map(family_winners.count, range(FAMILY.seats)))
    assert ladder.climbs * len(RIVALS) + ladder.next == sum(bool(win.table.rival) for win in wins)
    assert {*contents.medals.values(), *contents.record_games.values()} <= set(solo)
    assert session.games.current is None or session.games.current.id not in finished


@needs_sigkill
def test_200_kills_lose_nothing_and_count_nothing_twice(tmp_path):
    generator = random.Random(5)
    saved, inside_a_write = [], 0
    for _ in range(200):
        saved += kill_a_player(tmp_path, generator)
        inside_a_write += any(tmp_path.glob("*.tmp"))
        for leftover in tmp_path.glob("*.tmp"):
            leftover.write_text("half a save")

        session = opened(tmp_path)
        assert session.take_notices() == []
        assert set(saved) <= set(session.contents.finished_ids)
        assert_every_part_agrees_with_the_history(session)
    assert saved
    assert inside_a_write

    recorded = [game for game in session.profile.history if game.deal and game.table.sets_records]
    deserved = [medals_won(Playthrough.of_entry(game).game, 0) for game in recorded]
    assert session.profile.medals.keys() == set().union(*deserved)


@needs_sigkill
def test_a_kill_during_the_migration_loses_nothing(tmp_path):
    generator = random.Random(6)
    for number in range(20):
        (folder := tmp_path / str(number)).mkdir()
        (folder / "save.json").write_text(VERSION_1)
        with start_player(folder, 10**6) as process:
            assert process.stdout.readline()
            time.sleep(generator.uniform(0, 0.004))
            process.kill()
        session = opened(folder)
        assert (session.take_notices(), session.settings.speed) == ([], 2)
        assert session.profile.stats.played >= VERSION_1_STATS.played
        assert {40, 57} <= {game.round for game in session.profile.unfinished}
        assert (folder / "save.version-1.json").read_text() == VERSION_1


def test_two_processes_at_once_both_count_every_game(tmp_path):
    with start_player(tmp_path, 40) as first, start_player(tmp_path, 40) as second:
        saved = first.stdout.read().split() + second.stdout.read().split()
    contents = opened(tmp_path).contents
    assert (len(saved), sorted(contents.finished_ids)) == (80, sorted(saved))
    assert contents.stats.played == sum(game.table.solo for game in contents.history if game.deal)
