"""What every screen shares."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from war.animation.cues import Cue
from war.game.playthrough import Playthrough
from war.game.seats import Cast
from war.game.session import Session
from war.system.display import Display
from war.system.sound import Speaker
from war.text.language import current_language
from war.ui.input.controls import Controls
from war.ui.narrator import Narrator
from war.ui.widgets.notices import Notices
from war.ui.widgets.prompts import Prompts

if TYPE_CHECKING:
    from war.screens.stack import ScreenStack


@dataclass(eq=False, repr=False)
class Context:
    session: Session
    display: Display
    controls: Controls
    speaker: Speaker
    narrator: Narrator
    notices: Notices
    stack: ScreenStack
    wants_to_quit: bool = False

    @property
    def game_at_hand(self) -> Playthrough | None:
        """The one on show, or else the one in play."""
        return self.stack.scene.playthrough or self.session.games.current

    @property
    def prompts(self) -> Prompts:
        return Prompts(self.controls.device, current_language(), self.controls.pad_make)

    def cast(self, playthrough: Playthrough) -> Cast:
        return self.session.cast(playthrough.table, playthrough.deal_number)

    def sound(self, cue: Cue) -> None:
        if not self.display.minimised:
            self.speaker.play(cue, self.controls.now)
