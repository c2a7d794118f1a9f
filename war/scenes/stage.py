"""What every screen shares."""

from collections.abc import Callable
from dataclasses import dataclass

from war.input.controls import Controls
from war.motion.cues import Cue
from war.play.playthrough import Playthrough
from war.play.seats import Cast, cast_of
from war.play.session import Session
from war.scenes.narrator import Narrator
from war.system.display import Display
from war.text.language import current_language
from war.widgets.notices import Notices
from war.widgets.prompts import Prompts


@dataclass
class Stage:
    session: Session
    display: Display
    controls: Controls
    notices: Notices
    narrator: Narrator
    sound: Callable[[Cue], None]

    @property
    def prompts(self) -> Prompts:
        return Prompts(self.controls.device, current_language())

    def cast(self, playthrough: Playthrough) -> Cast:
        return cast_of(playthrough.table, playthrough.deal_number, self.session.settings.look)
