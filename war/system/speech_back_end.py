"""The screen reader, or else the system's voice, through prismatoid. Any call here may block."""

import time
from collections.abc import Sequence

# A little slower than the usual voices at their usual rates.
LETTERS_A_SECOND = 14
PAUSE_AFTER_SENTENCE = 0.3
# How long a back end takes to act on a call, and to say truly whether it is speaking.
REACTION_SECONDS = 0.05
# The region to use where neither the player nor the language's own code names one.
USUAL_REGIONS = {"en": "us", "uk": "ua"}


def seconds_to_say(text: str) -> float:
    return len(text) / LETTERS_A_SECOND + PAUSE_AFTER_SENTENCE


def best_voice(voices: Sequence[str], language: str, region: str) -> int | None:
    """The index of the best of the voices' language tags, such as "pt-BR", if any will do."""
    tags = [voice.lower().replace("_", "-") for voice in voices]
    usual_region = USUAL_REGIONS.get(language, language)
    for wanted in (f"{language}-{region.lower()}", language, f"{language}-{usual_region}"):
        if wanted in tags:
            return tags.index(wanted)
    return next((index for index, tag in enumerate(tags) if tag.startswith(f"{language}-")), None)


class BackEnd:
    def __init__(self) -> None:
        """Takes seconds, and raises ValueError if nothing can speak."""
        import prism

        self._context = prism.Context()
        self._prism = self._context.create_best()
        self._features = self._prism.features
        # Told to stop, Speech Dispatcher goes on to the next sentence that it has been given.
        self._keeps_backlog: bool = self._prism.name == "Speech Dispatcher"
        # VoiceOver cuts off each sentence with the next, and says that it has finished as soon as
        # it has been handed one.
        self._is_voice_over: bool = self._prism.name.startswith("VoiceOver")
        self._may_have_backlog = False
        self._quiet_at = 0.0

    @property
    def speaking(self) -> bool:
        if self._features.supports_is_speaking and not self._is_voice_over:
            return bool(self._prism.speaking)
        return time.monotonic() < self._quiet_at

    @property
    def ready_to_follow_on(self) -> bool:
        return not ((self._keeps_backlog or self._is_voice_over) and self.speaking)

    def say(self, text: str, interrupt: bool) -> None:
        if interrupt:
            self._drop_backlog()
        # `output` also writes to a braille display.
        self._prism.output(text, interrupt=interrupt)
        starts_at = time.monotonic() if interrupt else max(time.monotonic(), self._quiet_at)
        self._quiet_at = starts_at + seconds_to_say(text)
        self._may_have_backlog = self._keeps_backlog and not interrupt
        time.sleep(REACTION_SECONDS)

    def stop(self) -> None:
        # A screen reader that has finished our sentence may be reading something else by now.
        if self._features.supports_stop and (self.speaking or self._keeps_backlog):
            self._drop_backlog()
            self._prism.stop()
        self._quiet_at = 0.0

    def use_language(self, language: str, region: str) -> None:
        """A screen reader keeps its own voice, and so does a voice that has the language."""
        features = self._features
        if not (features.supports_set_voice and features.supports_get_voice_language):
            return
        tags = [self._prism.get_voice_language(index) for index in range(self._prism.voices_count)]
        present = [tags[self._prism.voice]] if features.supports_get_voice else []
        if best_voice(present, language, region) is not None:
            return
        if (best := best_voice(tags, language, region)) is not None:
            self._prism.voice = best

    def _drop_backlog(self) -> None:
        if self._may_have_backlog:
            self._may_have_backlog = False
            self._prism.stop()
            time.sleep(REACTION_SECONDS)
