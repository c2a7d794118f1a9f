"""`Voice` in a program of its own, speaking through a real Speech Dispatcher."""

import os
import signal
from contextlib import contextmanager

import pytest

from tests.desktop import eventually, running
from tests.speech_server import speech_server
from tests.system.remote import COMMAND, OPTIONS, Remote
from war.system.speech import Voice

pytestmark = pytest.mark.speech


@pytest.fixture
def server():
    with speech_server() as server:
        yield server


@contextmanager
def speaker(server):
    with running(*COMMAND, env=os.environ | server.environment, **OPTIONS) as process:
        program = Remote(process)
        program.ask("(voice := Voice()).start()")
        yield program


@pytest.fixture
def program(server):
    with speaker(server) as program:
        program.ask("voice.say('War.')")
        server.wait_for("War.")
        yield program


def test_sentences_follow_on_in_order_and_as_written(server):
    sentences = ["Zoë takes 2 cards.", "Пьяница.", "<b> & 100% {name}"]
    with server.in_this_process():
        voice = Voice()
        voice.start()
        for sentence in sentences:
            voice.say(sentence, interrupt=False)
        eventually(server.sentences, sentences)
        eventually(lambda: voice.busy, False)
        voice.close()


def test_a_frozen_server_holds_up_nothing_and_is_given_no_backlog(server, program):
    server.process.send_signal(signal.SIGSTOP)
    try:
        for number in range(200):
            program.ask(f"voice.say('Round {number}.'), voice.busy")
    finally:
        server.process.send_signal(signal.SIGCONT)
    server.wait_for("Round 199.")
    # The greeting, at most one that was on its way, and the latest.
    assert len(server.sentences()) <= 3


def test_a_frozen_server_does_not_keep_the_game_from_quitting(server, program):
    server.process.send_signal(signal.SIGSTOP)
    try:
        program.ask("voice.say('Goodbye.'), voice.close()")
        assert program.quit() == 0
    finally:
        server.process.send_signal(signal.SIGCONT)


def test_it_takes_a_voice_for_the_language(server, program):
    program.ask("voice.use_language('de'), voice.say('Krieg.')")
    server.wait_for("Krieg.")
    assert server.voices()[-1].strip() == "German"


def test_with_no_server_there_is_no_voice(server):
    server.process.terminate()
    server.process.wait()
    with speaker(server) as program:
        eventually(lambda: program.ask("voice.take_trouble()"), "Trouble.NO_VOICE")


def test_a_server_that_ends_in_mid_game_is_trouble_and_no_crash(server, program):
    server.process.terminate()
    server.process.wait()
    eventually(lambda: program.ask("voice.say('Two.') or voice.take_trouble()"), "Trouble.NO_VOICE")
    assert program.quit() == 0
