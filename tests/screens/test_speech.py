"""The game with the eyes shut, heard through a voice that takes as long as a real one."""

import re
import sys
from dataclasses import dataclass

import pygame
import pytest

from tests.desktop import eventually
from tests.sweeps import sampled
from tools.puppet import Puppet
from tools.tour import STOPS
from tools.tour.stops import FAMILY, FOUR_SEATS, TWO_PEOPLE
from war.app import STEP
from war.system.speech import Trouble
from war.system.speech_back_end import seconds_to_say
from war.text.aloud import clocks_in_words, with_key, without_signs
from war.ui.commands import Command

# You win it in nine rounds. The third is a war, and the last a triple war.
SHORT_GAME = 29778
OPENS_WITH_A_WAR = 34
UNSPEAKABLE = re.compile(r"[·—×½#]|key [<>]|Pg(Up|Dn)|(?<!\d{4}, )\b\d+:\d\d")


@dataclass
class Said:
    text: str
    at: float
    is_cut_off: bool = False


class Ear:
    """Stands in for the voice, by the game's clock."""

    def __init__(self, trouble=None):
        self.game = None
        self.said = []
        self._fails_with, self._trouble = trouble, None
        self._quiet_at = 0.0

    @property
    def now(self):
        return self.game.app.controls.now if self.game else 0.0

    @property
    def busy(self):
        return self.now < self._quiet_at

    def say(self, text, interrupt):
        if self.busy and self.game:
            assert interrupt, "words were piled up in the voice"
            self.said[-1].is_cut_off = True
        self.said.append(Said(text, self.now))
        self._quiet_at = self.now + seconds_to_say(text)

    def start(self):
        self._trouble = self._fails_with

    def take_trouble(self):
        trouble, self._trouble = self._trouble, None
        return trouble

    def use_language(self, code):
        pass

    def close(self):
        pass

    def words(self, since=0):
        return " ".join(said.text for said in self.said[since:])

    def hear_out(self):
        """Wait for stillness and silence, skipping the time that the voice takes."""
        self.game.settle()
        while self.busy:
            self._quiet_at = self.now
            self.game.wait(STEP)

    def after(self, *keys):
        """All that is said in answer to those keys."""
        since = len(self.said)
        self.game.press(*keys)
        self.hear_out()
        return self.words(since)

    def at_once(self, key):
        since = len(self.said)
        self.game.press(key)
        return self.words(since)

    def tab_to(self, words):
        answers = (self.at_once("tab") for _ in self.game.buttons)
        return next(answer for answer in answers if words in answer)


@pytest.fixture
def listen(launch):
    def start(deal=None, trouble=None, speech=True, **flags):
        ear = Ear(trouble)
        ear.game = launch(deal, voice=ear, speech=speech, **flags)
        ear.hear_out()
        return ear

    return start


def test_the_first_launch_says_what_to_press(listen):
    ear = listen()
    assert ear.words() == (
        "War. High card wins. A tie means war. Play, key Space. Help, key H. "
        "Tab goes from button to button, and Enter presses one."
    )
    assert ear.after("space").endswith("Press Space, or click your pile. Say the score, key W.")


def test_k_is_heard_to_switch_speech_on_and_off(listen):
    ear = listen(SHORT_GAME, speech=False)
    assert ear.after("space") == ""
    assert ear.after("k") == (
        "Speech: On. Round 1. You have 27 cards. Rose Queen has 25 cards. Play round, key Space."
    )
    assert ear.after("k") == "Speech: Off."
    assert ear.after("space", "w", "tab") == ""


def test_a_whole_game_is_told_in_order(listen):
    ear = listen(SHORT_GAME)
    rounds = [ear.after("space") for _ in range(9)]
    assert rounds[0] == "Ace beats Four. You take 1 card."
    assert rounds[2] == "Sevens tie: this means war. Queen beats Eight. You take 5 cards."
    assert all(words.count("You take") == 1 for words in rounds)
    assert re.search(r"means war.* as well.* as well.* beats .*You win!.*key Space\.$", rounds[-1])
    assert not any(said.is_cut_off for said in ear.said)


def test_nothing_is_said_before_the_cards_show_it(listen):
    ear = listen(OPENS_WITH_A_WAR)
    ear.game.press("space")
    for words, faces in (("Sixes tie", 2), ("Six beats Five", 4)):
        while words not in ear.words():
            assert ear.game.app.moving
            ear.game.wait(STEP)
        assert sum(sprite.turn == 1 for sprite in ear.game.table.frame().sprites) >= faces


def test_the_score_does_not_give_away_a_war(listen):
    ear = listen(OPENS_WITH_A_WAR)
    ear.game.press("space")
    ear.game.wait(1)
    assert ear.at_once("w") == "You have 26 cards. Fire King has 26 cards."


def test_each_person_is_called_by_name_and_key(listen):
    ear = listen(OPENS_WITH_A_WAR, **TWO_PEOPLE)
    both = "Blue, turn your card, key Q. Red, turn your card, key L."
    assert both in ear.words()
    assert ear.after("q") == "Blue: Six. Red, turn your card, key L."
    assert ear.after("q") == "Red, turn your card, key L."
    assert ear.after("l") == f"Red: Six. Sixes tie: this means war. {both}"
    assert ear.after("w").endswith(both)
    assert ear.after("h", "escape").endswith(both)


def test_someone_who_has_turned_is_not_asked_to(listen):
    ear = listen(SHORT_GAME, **TWO_PEOPLE)
    since = len(ear.said)
    ear.game.press("q")
    ear.game.wait(0.6)
    ear.after("l")
    assert ear.words(since) == "Blue: Ace. Red: Four. Ace beats Four. Blue takes 1 card."


def test_at_four_seats_every_card_is_named(listen):
    ear = listen(52, **FAMILY)
    assert ear.after("q").startswith("Zoë: Queen. Sly Jack: Five. Миша, turn your card, key L.")
    assert ear.after("l") == "Миша: Five. Green, turn your card, key V."
    assert ear.after("v") == (
        "Green: Queen. Queens tie: this means war. "
        "Zoë, turn your card, key Q. Green, turn your card, key V."
    )


def test_a_player_who_outpaces_the_voice_still_hears_who_wins(listen):
    ear = listen(1, **FOUR_SEATS)
    ear.game.press("space")
    ear.game.wait(2)
    assert re.fullmatch(r"\w+ beats \w+\. [\w ]+ 3 cards\.", ear.after("space"))


def test_the_way_out_is_offered_once_after_you_are_out(listen):
    ear = listen(12, **FOUR_SEATS)
    rounds = [ear.after("space") for _ in range(7)]
    assert re.search(r"You are out! Only computers are left.*key E\.$", rounds[4])
    assert ear.words().count("Only computers") == 1


def test_autoplay_is_heard_to_start_and_stop(listen):
    ear = listen(1)
    assert ear.at_once("a") == "Autoplay: On."
    ear.game.wait(6)
    assert "beats" in ear.words()
    assert re.match(r"Autoplay: Off\. Round \d\. You have", ear.at_once("a"))


def test_at_top_speed_only_what_matters_is_said_and_none_of_it_is_cut_off(listen):
    ear = listen(1, speed=8)
    since = len(ear.said)
    ear.game.press("a")
    ear.game.wait(5)
    assert ear.at_once("w").startswith("Round")
    ear.game.wait_until(lambda: ear.game.shows_results)
    ended_at = ear.now
    ear.game.wait(6)
    assert "War!" in ear.words(since)
    assert not re.search(r"beats| 1 card\.", ear.words(since))
    cut_off = [index for index, said in enumerate(ear.said) if said.is_cut_off]
    assert all(ear.said[index + 1].text.startswith("Round") for index in cut_off)
    assert "New game, key Space" in ear.said[-1].text
    assert ear.said[-1].at - ended_at < 6


def test_fast_taps_tell_the_wars_and_the_round_that_they_stop_at(listen):
    ear = listen(OPENS_WITH_A_WAR)
    since = len(ear.said)
    for _ in range(25):
        ear.game.press("space")
        ear.game.wait(0.4)
    ear.game.wait(6)
    assert ear.words(since) == (
        "War! You take 5 cards. War! Fire King takes 5 cards. Queen beats Seven. You take 1 card."
    )
    assert not any(said.is_cut_off for said in ear.said)


@pytest.mark.parametrize("key", ["space", "q"])
def test_tapping_past_the_end_does_not_lose_the_result(listen, key):
    ear = listen(SHORT_GAME)
    for _ in range(150):
        ear.game.press(key)
        ear.game.wait(0.2)
    (result,) = [said for said in ear.said if "You win!" in said.text]
    assert not result.is_cut_off


def test_e_leads_straight_to_the_result(listen):
    ear = listen(SHORT_GAME)
    words = ear.after("e")
    assert words.startswith("Fast forward. You win! A triple war to finish!")
    assert "9 rounds. 5 wars. 9 seconds." in words


def test_a_replay_can_be_steered_by_ear(listen):
    ear = listen(SHORT_GAME)
    ear.after("e")
    assert ear.at_once("r") == "Replay. Pause, key Space. On a round, key Right. Close, key Esc."
    assert ear.after("space") == "You have 26 cards. Rose Queen has 26 cards."
    assert ear.after("right").startswith("Ace beats Four. You take 1 card. Round 1.")
    assert ear.after("page down").startswith("Sevens tie: this means war.")
    assert ear.after("end").startswith("Round 9. You have 52 cards.")
    assert ear.after("page down") == ear.after("page down") == "There is no war after this round."


def test_a_switch_says_its_state_once(listen):
    ear = listen()
    ear.after("b")
    ear.tab_to("More")
    ear.after("return")
    assert ear.tab_to("Mute") == "Mute: Off, key M."
    assert ear.after("return").endswith("Mute: On, key M.")


def test_a_button_that_goes_away_says_what_it_did(listen):
    ear = listen(**FOUR_SEATS)
    ear.after("t")
    ear.tab_to("Remove seat 4")
    assert ear.at_once("return") == "3 players."


def test_a_child_who_points_at_a_button_hears_it(listen):
    ear = listen()
    box = ear.game.box_of(Command.RIVALS)
    ear.game.mouse(pygame.MOUSEMOTION, (box.centre_x, box.centre_y))
    assert ear.said[-1].text == "Rivals, key G."


def test_a_warning_is_said_once_and_no_round_cuts_it_off(launch, tmp_path):
    (tmp_path / "save.json").write_text('{"version": 1, "sta')
    ear = Ear()
    game = ear.game = launch(SHORT_GAME, voice=ear, speech=True)
    for _ in range(8):
        game.wait(1)
        game.press("space")
    ear.after("m")
    game.wait(3)
    (warning,) = [said for said in ear.said if "is damaged" in said.text]
    assert not warning.is_cut_off


@pytest.mark.parametrize(
    "stop",
    sampled([s for s in STOPS if not s.name.startswith("board-")], 6, lambda stop: stop.name),
)
def test_every_screen_and_control_has_words_fit_to_be_spoken(stop, tmp_path):
    ear = Ear()
    ear.game = game = stop.visit(tmp_path, (640, 480), voice=ear, speech=True)
    try:
        if not game.stack.scene.plays_itself:
            ear.hear_out()
        arrival = without_signs(game.top.announcement()).partition(". ")[0]
        assert arrival
        # A board's would be another by now, since it gives the round.
        assert game.title.startswith("War - round") or arrival in ear.words()
        assert not UNSPEAKABLE.search(ear.words())
        if pygame.KSCAN_TAB in game.top.keys_by_place:  # For children, it flips a card.
            return
        controls = [button for button in game.buttons if button.takes_focus]
        heard = [ear.at_once("tab") for _ in controls]
        assert all(heard)
        for key in ("up", "down", "down", "right", "left"):
            focus = game.focused
            assert ear.at_once(key) or game.focused == focus
        assert not UNSPEAKABLE.search(ear.words())
    finally:
        game.close()


@pytest.mark.parametrize(
    ("trouble", "remedy"),
    [(Trouble.NOT_INSTALLED, "pip install"), (Trouble.NO_VOICE, "speech-dispatcher")],
)
def test_with_no_voice_one_notice_gives_the_remedy_and_the_game_plays_on(listen, trouble, remedy):
    game = listen(SHORT_GAME, trouble).game
    assert remedy in game.notice
    game.wait(10)
    game.press("+", "space")
    game.wait(3)
    assert (game.round, game.notice) == (1, "")
    game.press("w")
    assert game.notice.startswith("Round 1.")


def test_the_real_voice_reports_that_prismatoid_is_missing(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    game = Puppet(tmp_path, speech=True)
    try:
        eventually(lambda: game.wait(STEP) or "pip install" in game.notice, True)
    finally:
        game.close()


@pytest.mark.parametrize(
    ("printed", "said"),
    [
        ("Speed: ½×", "Speed: 0.5"),
        ("Speed: 8×", "Speed: 8"),
        ("War ×4!", "War 4!"),
        ("Deal #12  ·  Two Jokers", "Deal 12. Two Jokers"),
        ("Won: —.", "Won."),
    ],
)
def test_signs_are_left_out(printed, said):
    assert without_signs(printed) == said


@pytest.mark.parametrize(
    ("clock", "said"),
    [
        ("0:00", "0 seconds"),
        ("1:36", "1 minute 36 seconds"),
        ("2:00", "2 minutes"),
        ("1:02:01", "62 minutes 1 second"),
    ],
)
def test_a_length_of_time_is_put_in_words(clock, said):
    assert clocks_in_words(clock) == said


def test_keys_go_by_their_full_names():
    assert with_key("Next war", "PgDn") == "Next war, key Page Down"
    assert with_key("Back a round", "<") == "Back a round"
