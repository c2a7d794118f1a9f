"""The game's voice. It speaks from a thread of its own, so that no frame waits for it."""

import threading
from collections import deque
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from war.system.locales import preferred_locales
from war.system.speech_back_end import BackEnd

# Beyond this many, the oldest sentence that is still waiting is dropped.
MOST_WAITING = 20
# While it speaks, the back end is asked this often whether it has finished.
LISTEN_SECONDS = 0.05
# The longest that quitting waits for the voice to be cut off.
CLOSING_SECONDS = 0.15


class Trouble(Enum):
    NOT_INSTALLED = auto()
    NO_VOICE = auto()


class _Sentence(NamedTuple):
    text: str
    interrupt: bool


_SILENCE = _Sentence("", interrupt=True)


class Voice:
    def __init__(self) -> None:
        # Guards all that follows, and is never held during a call to the back end.
        self._changed = threading.Condition()
        self._waiting: deque[_Sentence] = deque(maxlen=MOST_WAITING)
        self._language: tuple[str, str] | None = None
        self._thread: threading.Thread | None = None
        self._speaking = False
        self._failed = False
        self._closed = False
        self._trouble: Trouble | None = None

    def start(self) -> None:
        """Look for a back end, unless that is done or under way. After trouble, it tries anew."""
        with self._changed:
            if self._thread is None and not self._closed:
                self._failed = False
                self._thread = threading.Thread(target=self._run, name="speech", daemon=True)
                self._thread.start()

    def say(self, text: str, interrupt: bool = True) -> None:
        """Cut off whatever is waiting or being spoken, or else follow on from it."""
        words = "".join(letter if letter.isprintable() else " " for letter in text).strip()
        with self._changed:
            if self._failed or self._closed or not (words or interrupt):
                return
            if interrupt:
                self._waiting.clear()
            self._waiting.append(_Sentence(words, interrupt))
            self._changed.notify()

    def hush(self) -> None:
        self.say("", interrupt=True)

    @property
    def busy(self) -> bool:
        """Whether it is probably still speaking, or has something yet to say."""
        with self._changed:
            if any(sentence.text for sentence in self._waiting):
                return True
            return self._speaking and _SILENCE not in self._waiting

    def use_language(self, code: str) -> None:
        """From the next sentence on, use a voice for this language, if there is a choice."""
        with self._changed:
            self._language = code, _region_of(code)

    def take_trouble(self) -> Trouble | None:
        """Why it has fallen silent. Each trouble is given once."""
        if self._trouble is None:
            return None
        with self._changed:
            trouble, self._trouble = self._trouble, None
            return trouble

    def close(self) -> None:
        with self._changed:
            self.hush()
            self._closed = True
            speaker = self._thread if self._speaking else None
        if speaker:
            speaker.join(CLOSING_SECONDS)

    def _run(self) -> None:
        try:
            back_end = BackEnd()
            # If a screen reader quits in mid-game, the system's own voice may take over.
            with suppress(Exception):
                self._speak_until_closed(back_end)
            if not self._closed:
                self._speak_until_closed(BackEnd())
        except ModuleNotFoundError:
            self._give_up(Trouble.NOT_INSTALLED)
        except Exception:  # Each back end has failures of its own, and none should end the game.
            self._give_up(Trouble.NO_VOICE)

    def _speak_until_closed(self, back_end: BackEnd) -> None:
        language = None
        while self._waiting or not self._closed:
            sentence = self._next_sentence(back_end.speaking, back_end.ready_to_follow_on)
            if sentence is None:
                continue
            if self._language and self._language != language:
                language = self._language
                with suppress(Exception):  # The wrong accent is better than silence.
                    back_end.use_language(*language)
            if sentence.text:
                back_end.say(sentence.text, sentence.interrupt)
            else:
                back_end.stop()

    def _next_sentence(self, speaking: bool, ready_to_follow_on: bool) -> _Sentence | None:
        """Take the sentence whose turn it is, or else wait for something to change."""
        with self._changed:
            if self._waiting and (self._waiting[0].interrupt or ready_to_follow_on):
                sentence = self._waiting.popleft()
                self._speaking = sentence != _SILENCE
                return sentence
            self._speaking = speaking
            self._changed.wait(LISTEN_SECONDS if speaking or self._waiting else None)
            return None

    def _give_up(self, trouble: Trouble) -> None:
        with self._changed:
            self._waiting.clear()
            self._trouble, self._failed = trouble, True
            self._thread, self._speaking = None, False


def _region_of(language: str) -> str:
    """The player's region for this language, such as "BR", if the system names one."""
    return next((region for code, region in preferred_locales() if code == language and region), "")
