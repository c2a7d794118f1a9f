"""`Voice`, with a stand-in for prismatoid that speaks for as long as the test likes."""

import sys
import threading
from types import SimpleNamespace

import pytest

from tests.desktop import eventually
from war.system import speech, speech_back_end
from war.system.speech import MOST_WAITING, Trouble, Voice
from war.system.speech_back_end import best_voice

LANGUAGES = ["en-US", "de", "pt-PT", "pt-BR"]


class Reader:
    name = "A screen reader"
    voices_count = len(LANGUAGES)

    def __init__(self):
        self.features = SimpleNamespace(
            supports_is_speaking=True,
            supports_stop=True,
            supports_set_voice=True,
            supports_get_voice=True,
            supports_get_voice_language=True,
        )
        self.said = []
        self.voice = 0
        self.speaking = self.has_quit = False
        self.answering = threading.Event()
        self.answering.set()

    def output(self, text, interrupt):
        if self.has_quit:
            raise RuntimeError("It has quit.")
        self.speaking = True
        self.said.append(text)
        assert self.answering.wait(20)

    def stop(self):
        self.speaking = False

    def get_voice_language(self, index):
        return LANGUAGES[index]


class Prism:
    def __init__(self):
        self.best = Reader()
        self.found = threading.Event()
        self.found.set()

    def Context(self):  # noqa: N802
        return self

    def create_best(self):
        assert self.found.wait(20)
        if self.best is None:
            raise ValueError("No back end.")
        return self.best


@pytest.fixture
def prism(monkeypatch):
    prism = Prism()
    monkeypatch.setitem(sys.modules, "prism", prism)
    monkeypatch.setattr(speech_back_end, "REACTION_SECONDS", 0)
    monkeypatch.setattr(speech, "LISTEN_SECONDS", 0.001)
    return prism


@pytest.fixture
def reader(prism):
    return prism.best


@pytest.fixture
def voice(prism):
    voice = Voice()
    yield voice
    voice.close()


def say_first(voice, reader):
    voice.start()
    voice.say("One.")
    eventually(lambda: reader.said, ["One."])


def test_the_launch_does_not_wait_for_a_back_end_and_loses_no_greeting(voice, prism, reader):
    prism.found.clear()
    voice.start()
    voice.say("War.")
    voice.say("Press Space.", interrupt=False)
    assert voice.busy
    prism.found.set()
    eventually(lambda: reader.said, ["War.", "Press Space."])


def test_a_back_end_that_hangs_holds_up_nothing_and_then_gets_only_the_latest(voice, reader):
    reader.answering.clear()
    say_first(voice, reader)
    for number in range(1000):
        voice.say(f"Round {number}.")
        voice.use_language("en")
        assert voice.busy
        assert voice.take_trouble() is None
    reader.answering.set()
    eventually(lambda: reader.said, ["One.", "Round 999."])


def test_sentences_that_follow_on_cannot_pile_up(voice, reader):
    reader.answering.clear()
    say_first(voice, reader)
    sentences = [f"Round {number}." for number in range(100)]
    for sentence in sentences:
        voice.say(sentence, interrupt=False)
    reader.answering.set()
    eventually(lambda: reader.said, ["One.", *sentences[-MOST_WAITING:]])


def test_speech_dispatcher_is_given_no_backlog(voice, reader):
    reader.name = "Speech Dispatcher"
    say_first(voice, reader)
    voice.say("Two.", interrupt=False)
    voice.say("Three.", interrupt=False)
    reader.speaking = False
    eventually(lambda: reader.said, ["One.", "Two."])
    voice.say("Four.")
    eventually(lambda: reader.said, ["One.", "Two.", "Four."])


def test_it_is_busy_until_the_back_end_has_finished(voice, reader):
    assert not voice.busy
    say_first(voice, reader)
    assert voice.busy
    reader.speaking = False
    eventually(lambda: voice.busy, False)


def test_a_back_end_that_cannot_tell_is_busy_for_as_long_as_the_words_take(
    voice, reader, monkeypatch
):
    clock = SimpleNamespace(monotonic=lambda: 0, sleep=lambda _: None)
    monkeypatch.setattr(speech_back_end, "time", clock)
    reader.features.supports_is_speaking = False
    say_first(voice, reader)
    voice.say("Two.", interrupt=False)
    eventually(lambda: reader.said, ["One.", "Two."])
    assert voice.busy
    clock.monotonic = iter(range(1, 10**9)).__next__
    eventually(lambda: voice.busy, False)


def test_voice_over_finishes_each_sentence_whatever_it_reports(reader, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0, sleep=lambda _: None)
    monkeypatch.setattr(speech_back_end, "time", clock)
    reader.name = "VoiceOver (macOS)"
    back_end = speech_back_end.BackEnd()
    back_end.say("Sevens tie: this means war.", interrupt=True)
    reader.speaking = False
    assert (back_end.speaking, back_end.ready_to_follow_on) == (True, False)
    clock.monotonic = lambda: 3
    assert (back_end.speaking, back_end.ready_to_follow_on) == (False, True)


@pytest.mark.parametrize("silence", [Voice.hush, Voice.close])
def test_it_can_be_cut_off(voice, reader, silence):
    say_first(voice, reader)
    silence(voice)
    assert not voice.busy
    eventually(lambda: reader.speaking, False)


def test_control_characters_do_not_reach_the_back_end(voice, reader):
    voice.start()
    voice.say("Zo\0ë\nwins\ud800")
    eventually(lambda: reader.said, ["Zo ë wins"])


def test_without_the_extra_it_says_so_once(voice, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    voice.start()
    eventually(voice.take_trouble, Trouble.NOT_INSTALLED)
    voice.say("One.")
    assert not voice.busy
    assert voice.take_trouble() is None


def test_with_no_voice_it_says_so_and_can_try_again(voice, prism, reader):
    prism.best = None
    voice.start()
    voice.say("Unheard.")
    eventually(voice.take_trouble, Trouble.NO_VOICE)
    prism.best = reader
    say_first(voice, reader)


def test_when_a_screen_reader_quits_the_next_best_takes_over(voice, prism, reader):
    say_first(voice, reader)
    reader.has_quit, prism.best = True, Reader()
    voice.say("Two.")
    voice.say("Three.", interrupt=False)
    eventually(lambda: prism.best.said[-1:], ["Three."])
    assert voice.take_trouble() is None


@pytest.mark.parametrize(("code", "tag"), [("de", "de"), ("pt", "pt-BR"), ("uk", "en-US")])
def test_the_voice_follows_the_language_where_it_can(voice, reader, monkeypatch, code, tag):
    monkeypatch.setattr(speech, "preferred_locales", lambda: [("pt", "BR")])
    voice.use_language(code)
    say_first(voice, reader)
    assert LANGUAGES[reader.voice] == tag


@pytest.mark.parametrize(
    ("voices", "language", "region", "best"),
    [
        (["en-029", "en-GB", "en_US"], "en", "", 2),
        (["en-029", "en-GB", "en_US"], "en", "GB", 1),
        (["fr-CA", "fr-FR"], "fr", "", 1),
        (["de", "es-MX"], "es", "AR", 1),
        (["fil"], "fi", "", None),
    ],
)
def test_the_best_voice(voices, language, region, best):
    assert best_voice(voices, language, region) == best
