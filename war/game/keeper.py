"""What the game asks of whatever keeps its contents from one run to the next."""

from collections import deque
from collections.abc import Callable
from typing import Protocol

from war.game.contents import Contents
from war.game.profile import Profile
from war.text.sentences import Notice, Sentence

# A function of the latest contents, so that two windows can each apply their own.
Change = Callable[[Contents], Contents]


class Keeper(Protocol):
    contents: Contents
    # It goes up whenever something other than this window has changed the contents.
    discoveries: int
    # What the player should be told, oldest first.
    notices: deque[Notice]

    @property
    def failure(self) -> Sentence | None:
        """Why changes are not being kept, if they are not."""

    def change(self, subject: str, change: Change) -> None:
        """It shows in `contents` at once. It replaces the last change, if that has its subject."""

    def refresh(self) -> None:
        """Start to find out what other windows have changed."""

    def read_ahead(self, profile: Profile) -> None:
        """All of that profile may soon be needed."""

    def close(self) -> Notice:
        """Returns a warning if some changes are lost, and else an empty notice."""
