"""Real processes, sharing one save and killed at random."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.save.endless_player import FAMILY, NAMES
from tests.save.helpers import SAMPLES, opened, tally
from war.game.medals import ALL_STARS, CHAMPION, medals_won
from war.game.playthrough import Playthrough

CHECKOUT = Path(__file__).parents[2]

needs_sigkill = pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")


def start_player(*arguments):
    command = [sys.executable, "-S", "-m", "tests.save.endless_player", *map(str, arguments)]
    return subprocess.Popen(command, cwd=CHECKOUT, stdout=subprocess.PIPE, text=True)


def with_two_profiles(folder):
    session = opened(folder)
    session.rename(session.profile, NAMES[0])
    session.profiles.add(NAMES[1])
    session.close()


def kill_two_players(folder, generator):
    """Returns the lines in which they said what was saved. They may share a profile, and a game."""
    names = generator.choices(NAMES, k=2)
    players = [start_player(folder, name, 10**6, "resume") for name in names]
    said = ""
    for player in players:
        assert player.stdout.readline()
    for player in players:
        with player:
            # Some wait for a write first, or on a slow disk no game would ever be finished.
            said += player.stdout.readline() if not said or generator.random() < 0.5 else ""
            time.sleep(generator.uniform(0, 0.02))
            assert player.poll() is None
            player.kill()
            said += player.stdout.read()
    return said.splitlines()


def assert_nothing_is_lost(session, lines):
    profiles = session.contents.profiles
    finished = {game.id for profile in profiles for game in profile.history}
    moves = {game.id: game.moves.hex() for profile in profiles for game in profile.bookmarks}
    for game_id, _, said in (line.partition(" ") for line in lines):
        assert game_id in finished or (said != "over" and moves[game_id].startswith(said))
    assert not finished & moves.keys()


def assert_every_part_agrees_with_the_history(session):
    for profile in session.contents.profiles:
        solo = [game for game in profile.history if game.deal and game.table.solo]
        wins = [game for game in solo if game.winner == 0]
        tactics = [game for game in solo if game.table.rules.hand and not game.table.rival]
        winners = [game.winner for game in profile.history if game.table == FAMILY]
        assert len(profile.history) == len(set(profile.finished_ids)) == profile.games_finished
        assert (profile.stats.played, profile.stats.won) == (len(solo), len(wins))
        assert sum(stats.played for stats in profile.tactics.values()) == len(tactics)
        assert tally(session, FAMILY) == tuple(map(winners.count, range(FAMILY.seats)))
        beaten = {game.table.rival for game in wins if game.table.rules.hand and game.table.rival}
        assert set(profile.choosing_ladder.beaten) == beaten


def assert_every_medal_is_kept(profile):
    deserved = set()
    for game in (game for game in profile.history if game.deal):
        seat = 0 if game.table.solo else profile.seat_at(game.table)
        deserved.update(medals_won(Playthrough.of_entry(game).story, seat, game.table))
    assert profile.medals.keys() - {CHAMPION, ALL_STARS} == deserved


@needs_sigkill
@pytest.mark.parametrize("kills", [2, pytest.param(200, marks=pytest.mark.slow)])
def test_kills_lose_nothing_and_count_nothing_twice(tmp_path, kills):
    generator, lines = random.Random(5), []
    with_two_profiles(tmp_path)
    for _ in range(kills // 2):
        lines += kill_two_players(tmp_path, generator)
        for leftover in tmp_path.glob("*.tmp"):
            leftover.write_text("half a save")
        session = opened(tmp_path)
        assert session.take_notices() == []
        assert_nothing_is_lost(session, lines)
        assert_every_part_agrees_with_the_history(session)
    assert lines
    for profile in session.contents.profiles:
        assert_every_medal_is_kept(profile)


@needs_sigkill
@pytest.mark.slow
@pytest.mark.parametrize("version", [1, 2])
def test_a_kill_during_the_migration_loses_nothing(tmp_path, version):
    generator = random.Random(6)
    for number in range(20):
        (folder := tmp_path / str(number)).mkdir()
        (folder / "save.json").write_bytes(data := SAMPLES[version].encode())
        with start_player(folder, "", 10**6) as process:
            assert process.stdout.readline()
            time.sleep(generator.uniform(0, 0.004))
            process.kill()
        session = opened(folder)
        assert (session.take_notices(), session.settings.speed) == ([], 2)
        assert session.profile.stats.played >= 3
        assert {40, 57} <= {game.round for game in session.profile.unfinished}
        assert (folder / f"save.version-{version}.json").read_bytes() == data


@pytest.mark.slow
def test_two_processes_at_once_both_count_every_game(tmp_path):
    games = 40
    with_two_profiles(tmp_path)
    with (
        start_player(tmp_path, NAMES[0], games) as first,
        start_player(tmp_path, NAMES[1], games) as second,
    ):
        lines = (first.stdout.read() + second.stdout.read()).splitlines()
    session = opened(tmp_path)
    assert len({line for line in lines if line.endswith("over")}) == 2 * games
    assert_nothing_is_lost(session, filter(None, lines))
    assert_every_part_agrees_with_the_history(session)
