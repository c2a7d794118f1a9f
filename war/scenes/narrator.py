"""Decides what the voice says, and what it leaves out so as never to fall behind."""

from typing import Protocol

from war.motion.timeline import Remark
from war.system.speech import Trouble, Voice
from war.text import controls, notices
from war.text.figures import spoken
from war.widgets.buttons import Button, Style

_INSTALL_SPEECH = 'pip install ".[speech]"'


class Described(Protocol):
    def announcement(self) -> str: ...

    def status(self) -> str: ...


class Narrator:
    def __init__(self, voice: Voice) -> None:
        self.is_on = False
        self._voice = voice
        # Whether the next words should cut off those before them.
        self._has_news = False
        self._screen: Described | None = None
        self._status = self._focus = self._notice = ""

    def switch(self, is_on: bool, language: str) -> None:
        if is_on:
            self._voice.use_language(language)
        if is_on and not self.is_on:
            self._voice.start()
            self._screen = None
        elif self.is_on and not is_on:
            self._voice.hush()
        self.is_on = is_on

    def take_trouble(self) -> str:
        """The remedy, if the voice has failed since this was last asked."""
        trouble = self._voice.take_trouble()
        if trouble is Trouble.NOT_INSTALLED:
            return notices.SPEECH_NOT_INSTALLED(command=_INSTALL_SPEECH)
        return notices.NO_VOICE() if trouble else ""

    def start_afresh(self) -> None:
        """The player has moved on, so whatever is still being said is stale."""
        self._has_news = True

    def say(self, text: str) -> None:
        if self.is_on and text:
            self._voice.say(text, interrupt=self._has_news)
            self._has_news = False

    def remark(self, remark: Remark, at_speed: bool) -> None:
        if not self.is_on:
            return
        if at_speed:
            if self._voice.busy and not remark.matters:
                return
            self.start_afresh()
        self.say(remark.words())

    def describe(self, screen: Described, focused: Button | None, notice: str) -> None:
        """Say whichever of these has changed."""
        focus, status = _spoken_button(focused) if focused else "", screen.status()
        is_new = screen is not self._screen
        parts = (
            screen.announcement() if is_new else "",
            focus if is_new or focus != self._focus else "",
            status if is_new or status != self._status else "",
            notice if notice != self._notice else "",
        )
        self._screen, self._status, self._focus, self._notice = screen, status, focus, notice
        self.say(spoken(*parts))


def _spoken_button(button: Button) -> str:
    label = button.spoken or button.label
    if button.style is Style.ON and not button.spoken:
        label = controls.CHOSEN(label=label)
    return controls.WITH_KEY(label=label, key=button.key) if button.key else label
