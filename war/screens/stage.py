"""What every screen shares."""

from war.animation.cues import Cue
from war.game.playthrough import Playthrough
from war.game.seats import Cast, cast_of
from war.game.session import Session
from war.game.settings import Settings
from war.system.display import Display, preferred_languages
from war.system.sound import Speaker
from war.text.language import best_language, current_language, use_language
from war.ui.input.controls import Controls
from war.ui.narrator import Narrator
from war.ui.widgets.notices import Notices
from war.ui.widgets.prompts import Prompts


class Stage:
    def __init__(
        self,
        session: Session,
        display: Display,
        controls: Controls,
        speaker: Speaker,
        narrator: Narrator,
    ) -> None:
        self.session = session
        self.display = display
        self.controls = controls
        self.narrator = narrator
        self.notices = Notices()
        # That of the scene, which the navigator keeps up to date for the overlays.
        self.game_on_show: Playthrough | None = None
        self._speaker = speaker
        self._system_language = best_language(preferred_languages())
        self._settings_in_force: Settings | None = None
        self.apply_settings()

    @property
    def game_at_hand(self) -> Playthrough | None:
        return self.game_on_show or self.session.current

    @property
    def prompts(self) -> Prompts:
        return Prompts(self.controls.device, current_language())

    def cast(self, playthrough: Playthrough) -> Cast:
        return cast_of(playthrough.table, playthrough.deal_number, self.session.settings.look)

    def sound(self, cue: Cue) -> None:
        if not self.display.minimised:
            self._speaker.play(cue, self.controls.now)

    def apply_settings(self) -> None:
        settings = self.session.settings
        if settings is not self._settings_in_force:
            self._settings_in_force = settings
            language = settings.language or self._system_language
            use_language(language)
            self.narrator.switch(settings.speech, language)
            self._speaker.set_volume(0 if settings.muted else settings.volume / 100)
