"""A player who knows only what a real Speech Dispatcher was given to say."""

import re
import time

import pytest

from tests.speech_server import speech_server
from tools.puppet import Puppet
from war.app import STEP

pytestmark = pytest.mark.speech

# You win it in nine rounds, with five wars.
SHORT_GAME = 29778
PATIENCE_SECONDS = 60
MOST_PRESSES = 60
KEY = r"(?:, key |Press )(\w+)"
# pygame's names, where they are not the spoken ones.
KEY_NAMES = {"Enter": "return", "Esc": "escape"}


class Player:
    def __init__(self, game, server):
        self._game = game
        self._server = server
        self._heard_before = 0

    def hear(self, pattern):
        """Let the game run until the words since the last press match."""
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while not (match := re.search(pattern, self._words())):
            assert time.monotonic() < give_up_at, f"{pattern!r} is not in {self._words()!r}"
            self._game.wait(6 * STEP)
            time.sleep(STEP)
        return match

    def press(self, key):
        self._heard_before = len(self._server.sentences())
        self._game.press(KEY_NAMES.get(key, key.lower()))

    def move_to(self, words, key):
        """Press that key until it hears those words. Returns all that was said with them."""
        for _ in range(MOST_PRESSES):
            self.press(key)
            if words in (said := self.hear(".+")[0]):
                return said
        pytest.fail(f"never heard {words!r}")

    def type(self, text):
        self._game.type(text)

    def _words(self):
        return " ".join(self._server.sentences()[self._heard_before :])


@pytest.fixture
def sit_down(tmp_path):
    games = []
    with speech_server() as server, server.in_this_process():

        def start(deal=None):
            games.append(Puppet(tmp_path, deal, speech=True))
            return Player(games[-1], server), games[-1]

        yield start
        for game in games:
            game.close()


def test_a_whole_game_is_played_by_ear(sit_down):
    player, game = sit_down(SHORT_GAME)
    opening = player.hear(f"You have (\\d+) cards.*?{KEY}.*Say the score{KEY}")
    dealt, play, score = opening.groups()
    cards, rounds = int(dealt), 0
    while cards < 2 * int(dealt):
        player.press(play)
        rounds += 1
        cards += int(player.hear(r"You take (\d+) card")[1])
        if rounds == 3:
            player.hear("Sevens tie: this means war")
            game.settle()
            player.press(score)
            player.hear(f"Round 3. You have {cards} cards")
        game.settle()
    again = player.hear(f"You win!.* {rounds} rounds.*New game{KEY}")[1]
    assert game.saved()["stats"]["won"] == 1
    game.settle()
    player.press(again)
    player.hear(f"You have {dealt} cards")


@pytest.mark.slow
def test_a_table_is_set_and_played_by_ear(sit_down):
    player, game = sit_down()
    move, choose = player.hear(r"(\w+) goes from button to button, and (\w+) presses").groups()

    def pick(words, answer):
        player.move_to(words, move)
        player.press(choose)
        return player.hear(answer)

    pick("Play together", "Set the table")
    pick("Seat 2: Computer", "Seat 2: Person")
    done = pick("Name of seat 2", f"Done{KEY}")[1]
    player.type("Anna")
    player.hear("Anna")
    player.press(done)
    player.hear("Set the table")
    pick("Add a player", ".+")
    pick("House rules", "House rules, chosen")
    pick("Jokers:", "Jokers: Two Jokers")
    first, second = pick("Play, key", f"turn your card{KEY}. Anna, turn your card{KEY}").groups()

    assert game.title == "War - round 0, Blue 18, Anna 18, CPU 18"
    game.settle()
    player.press(first)
    assert player.hear(f"Anna, turn your card{KEY}")[1] == second
    player.press(second)
    player.hear(r"Anna: \w+.*(beats|means war)")
