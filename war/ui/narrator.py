"""Decides what the voice says, and what it leaves out so as never to fall behind.

An answer to the player is said at once. All else waits here for the voice to be free, where it
can still be dropped or shortened if the game moves on.
"""

from __future__ import annotations

import math
from enum import Enum, auto
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple, Protocol

from war.animation.timing import BRISK_SPEED, TAP_GAP
from war.system.speech import Trouble, Voice
from war.system.speech_back_end import seconds_to_say
from war.text import controls
from war.text.aloud import spoken, switch_state, with_key, without_signs
from war.text.language import Phrase
from war.ui.commands import Action, Command, TurnCard
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.notices import Notice

if TYPE_CHECKING:
    from war.animation.timeline import Remark

_SPEECH_NOT_INSTALLED = Phrase("To hear the game speak, install its speech extra: {command}")
_NO_VOICE = Phrase(
    "No voice was found. Start a screen reader or, on Linux, install speech-dispatcher."
)


_INSTALL_SPEECH = 'pip install ".[speech]"'
# In seconds: news that would be kept waiting for longer pushes the cards' names aside, and words
# that have been kept waiting for longer are given in brief.
_PATIENCE = 2.0


class Described(Protocol):
    def announcement(self) -> str: ...

    def status(self) -> str: ...


class _Kind(Enum):
    # Of a round. The next round's words replace it, even in mid-sentence.
    CHATTER = auto()
    # Of a round. Once begun it is finished, but while it waits a later round's news replaces it.
    NEWS = auto()
    # Of a round, and true for the rest of the game. No later round replaces it.
    LASTING = auto()
    # Of the screen. It stands until the player does something.
    GUIDANCE = auto()
    # Nothing replaces it.
    WARNING = auto()


_OF_A_ROUND = (_Kind.CHATTER, _Kind.NEWS, _Kind.LASTING)


class _Line(NamedTuple):
    kind: _Kind
    text: str
    brief: str = ""
    is_of_past_round: bool = False
    is_verdict: bool = False
    since: float = math.inf


class Narrator:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._is_wanted = self._has_failed = False
        self._waiting: list[_Line] = []
        # What the voice was last given, or None once a round's words may cut that off.
        self._saying: _Kind | None = None
        # Whether the player has just asked for something, and what has been said in answer.
        self._is_asked = False
        self._answers: list[str] = []
        # The speed at which the round on the table plays itself, if it does.
        self._autoplay_speed = 0.0
        # Whether that round began before the voice had finished with the last.
        self._is_outpaced = False
        self._now = self._tapping_until = self._quiet_at = 0.0
        self._turned_at: dict[Action, float] = {}
        # What has been described already.
        self._screen: Described | None = None
        self._status = self._focus = ""
        self._notice: Notice | None = None
        self._warning: Notice | None = None

    @property
    def is_on(self) -> bool:
        return self._is_wanted and not self._has_failed

    @property
    def has_more(self) -> bool:
        """Whether words are waiting for the voice to be free."""
        return self.is_on and bool(self._waiting)

    def switch(self, is_on: bool, language: str) -> None:
        if is_on:
            self._voice.use_language(language)
        if is_on and not self._is_wanted:
            self._voice.start()
            self._has_failed = False
            self._screen = self._warning = None
            self._waiting.clear()
            self._answers.clear()
        elif self.is_on and not is_on:
            self._voice.say(spoken(switch_state(Command.SPEECH.label(), False)), interrupt=True)
        self._is_wanted = is_on

    def take_trouble(self) -> str:
        """The remedy, if the voice has failed since this was last asked."""
        trouble = self._voice.take_trouble()
        if trouble is None:
            return ""
        self._has_failed = True
        if trouble is Trouble.NOT_INSTALLED:
            return _SPEECH_NOT_INSTALLED(command=_INSTALL_SPEECH)
        return _NO_VOICE()

    def start_afresh(self) -> None:
        """The player has asked for something. If `describe` finds an answer, it is said at once."""
        self._is_asked = True
        self._let_go(_Kind.GUIDANCE)

    def say(self, text: str) -> None:
        """Answer the player with something that the screen does not describe."""
        if self.is_on and text:
            self._answers.append(text)

    def turn_cards(self, action: Action) -> None:
        """The player has pressed for a card, and so needs no more guidance."""
        self._is_asked = False
        if self._now - self._turned_at.get(action, -math.inf) < TAP_GAP:
            self._tapping_until = self._now + TAP_GAP
        self._turned_at[action] = self._now
        self._let_go(_Kind.GUIDANCE)
        self._drop(_Kind.GUIDANCE)
        if isinstance(action, TurnCard):
            # If the card was not theirs to turn, they must hear again whose it is.
            self._status = ""

    def begin_round(self, autoplay_speed: float) -> None:
        """The speed is 0 for a round that the player plays."""
        self._autoplay_speed = autoplay_speed
        if self._is_asked:
            # A jump in a replay, which leaves all else behind.
            self._let_go(*_OF_A_ROUND)
            self._drop(*_OF_A_ROUND, _Kind.GUIDANCE)
        self._is_outpaced = self._saying in _OF_A_ROUND and self._is_busy
        self._let_go(_Kind.CHATTER)
        self._drop(_Kind.CHATTER)
        self._waiting = [line._replace(is_of_past_round=True) for line in self._waiting]

    def remark(self, remark: Remark) -> None:
        if not self.is_on:
            return
        if remark.matters:
            self._make_way_for_news()
            kind = _Kind.LASTING if remark.lasts else _Kind.NEWS
        elif self._has_time_for(remark):
            kind = _Kind.CHATTER
        else:
            return
        words, brief = remark.words(), (remark.brief or remark.words)()
        is_verdict = remark.brief is not None
        self._waiting.append(_Line(kind, words, brief, is_verdict=is_verdict, since=self._now))

    def describe(self, screen: Described, focused: Button | None, notice: Notice | None) -> None:
        """Say whichever of these has changed."""
        focus, status = _spoken_button(focused) if focused else "", screen.status()
        is_new = screen is not self._screen
        changes = [
            screen.announcement() if is_new else "",
            focus if is_new or focus != self._focus else "",
            status if is_new or status != self._status else "",
        ]
        # A warning that other news has interrupted comes back, and has been heard.
        if notice and notice is not self._notice and notice is not self._warning:
            if notice.warning:
                self._warning = notice
                self._waiting.append(_Line(_Kind.WARNING, notice.text))
            else:
                self._answers.insert(0, notice.text)
        text = _without_repeats(self._answers, changes)
        if text and self._is_asked:
            self._drop(*_OF_A_ROUND, _Kind.GUIDANCE)
            self._speak(_Kind.GUIDANCE, text, interrupt=True)
        elif text:
            self._waiting.append(_Line(_Kind.GUIDANCE, text))
        self._screen, self._status, self._focus, self._notice = screen, status, focus, notice
        self._is_asked, self._answers = False, []

    def step(self, seconds: float) -> None:
        """Give the voice its next words, if it is time."""
        self._now += seconds
        if not (self.is_on and self._waiting):
            return
        kind = self._waiting[0].kind
        # Chatter waits out a run of taps, so that only the last round of them is told.
        if kind is _Kind.CHATTER and self._is_tapping:
            return
        cuts_in = self._saying is None and kind in _OF_A_ROUND
        if cuts_in or not self._voice.busy:
            lines = list(takewhile(lambda line: line.kind is kind, self._waiting))
            if kind in _OF_A_ROUND:
                del lines[1:]  # What is still here can yet be dropped or shortened.
            del self._waiting[: len(lines)]
            self._speak(kind, spoken(*map(self._wording, lines)), interrupt=cuts_in)

    @property
    def _is_busy(self) -> bool:
        return bool(self._waiting) or self._voice.busy

    @property
    def _is_tapping(self) -> bool:
        return self._now < self._tapping_until

    def _has_time_for(self, chatter: Remark) -> bool:
        is_verdict = chatter.brief is not None
        if not self._autoplay_speed:
            return is_verdict or not self._is_outpaced
        # Autoplay does not wait. At a gentle speed, a free voice can still tell who wins.
        return is_verdict and self._autoplay_speed < BRISK_SPEED and not self._is_busy

    def _make_way_for_news(self) -> None:
        if self._is_tapping:
            self._drop(_Kind.CHATTER)
        delay = max(0, self._quiet_at - self._now) if self._voice.busy else 0
        if delay + sum(seconds_to_say(line.text) for line in self._waiting) > _PATIENCE:
            self._waiting = [
                line for line in self._waiting if line.kind is not _Kind.CHATTER or line.is_verdict
            ]
        self._waiting = [
            line
            for line in self._waiting
            if not (line.kind is _Kind.NEWS and line.is_of_past_round)
        ]

    def _wording(self, line: _Line) -> str:
        is_pressed = line.is_of_past_round or self._is_tapping or self._autoplay_speed > 1
        is_late = line.kind is _Kind.NEWS and self._now - line.since > _PATIENCE
        return line.brief if (is_pressed or is_late) and line.brief else line.text

    def _let_go(self, *kinds: _Kind) -> None:
        if self._saying in kinds:
            self._saying = None

    def _drop(self, *kinds: _Kind) -> None:
        self._waiting = [line for line in self._waiting if line.kind not in kinds]

    def _speak(self, kind: _Kind, text: str, interrupt: bool) -> None:
        self._saying, self._quiet_at = kind, self._now + seconds_to_say(text)
        self._voice.say(without_signs(text), interrupt=interrupt)


def _spoken_button(button: Button) -> str:
    label = button.spoken or button.label
    if button.style is Style.ON and not button.spoken:
        label = controls.CHOSEN(label=label)
    return with_key(label, button.key)


def _without_repeats(answers: list[str], changes: list[str]) -> str:
    """A switch that has the focus tells its own state, so its notice need not."""
    fresh = (
        answer
        for answer in dict.fromkeys(answers)
        if not any(change.startswith(answer) for change in changes)
    )
    return spoken(*fresh, *changes)
