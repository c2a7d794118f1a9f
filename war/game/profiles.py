"""Making and naming profiles. A refusal is a `BadName`, whose message gives the cause."""

import zlib

from war.game.contents import MOST_PROFILES, unused_id
from war.game.keeper import Keeper
from war.game.profile import Profile
from war.text.language import Phrase, Plural
from war.text.names import BadName

_TOO_MANY = Plural(
    "There is room for {count} profile. Delete one first.",
    "There is room for {count} profiles. Delete one first.",
)
_TAKEN = Phrase("There is already a profile called {name}.")
_NAMELESS = Phrase("A profile needs a name.")


class Profiles:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    def add(self, name: str) -> Profile:
        if len(self._keeper.contents.profiles) >= MOST_PROFILES:
            raise BadName(_TOO_MANY(MOST_PROFILES))
        # It comes from the name, so that two windows which add the same person share one profile.
        wanted = f"{zlib.crc32(name.casefold().encode()):08x}"
        profile = Profile(unused_id(wanted, [other.id for other in self._keeper.contents.profiles]))
        self._check(profile, name)
        named = profile._replace(name=name)
        self._keeper.change(f"add {named.id}", lambda saved: saved.with_profile(named))
        return named

    def rename(self, profile: Profile, name: str) -> None:
        self._check(profile, name)
        self._keeper.change(
            f"rename {profile.id} {name}", lambda saved: saved.renaming(profile.id, name)
        )

    def _check(self, profile: Profile, name: str) -> None:
        if not name:
            raise BadName(_NAMELESS())
        namesake = self._keeper.contents.named(name)
        if namesake and namesake.id != profile.id:
            raise BadName(_TAKEN(name=namesake.name))
