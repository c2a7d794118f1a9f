"""All that outlives a run: the machine's settings, and each person's profile."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from itertools import chain, count
from typing import NamedTuple

from war.game.profile import Profile
from war.game.settings import Settings
from war.game.tallies import Tally, renamed_in, without_person
from war.text.names import LONGEST_NAME, is_same_name

MOST_PROFILES = 12


class Contents(NamedTuple):
    settings: Settings = Settings()
    # There is always one.
    profiles: tuple[Profile, ...] = (Profile(),)
    # The one last chosen on the title.
    chosen_id: str = ""
    tallies: Sequence[Tally] = ()

    def profile(self, profile_id: str) -> Profile:
        """The first stands in for one that another window has deleted."""
        for profile in self.profiles:
            if profile.id == profile_id:
                return profile
        return self.profiles[0]

    def named(self, name: str) -> Profile | None:
        return next((found for found in self.profiles if is_same_name(found.name, name)), None)

    def changing(self, profile_id: str, change: Callable[[Profile], Profile]) -> Contents:
        profiles = (change(each) if each.id == profile_id else each for each in self.profiles)
        return self._replace(profiles=tuple(profiles))

    def holds_all_of(self, other: Contents) -> bool:
        """Whether it has every profile, game, medal and beaten rival that the other has."""
        own = {profile.id: profile for profile in self.profiles}
        return all(p.id in own and own[p.id].holds_all_of(p) for p in other.profiles)

    def with_profile(self, profile: Profile) -> Contents:
        """Two windows may each add one at once. Both get theirs, even if that makes thirteen."""
        if any(profile.id == other.id for other in self.profiles):
            return self
        numbered = (f"{profile.name[: LONGEST_NAME - 2]}{number}" for number in count(2))
        name = next(name for name in chain([profile.name], numbered) if not self.named(name))
        return self._replace(profiles=(*self.profiles, profile._replace(name=name)))

    def without_profile(self, profile_id: str) -> Contents:
        """The last one stays."""
        others = tuple(profile for profile in self.profiles if profile.id != profile_id)
        if len(others) in (0, len(self.profiles)):
            return self
        return self._replace(
            profiles=others,
            chosen_id=others[0].id if self.chosen_id == profile_id else self.chosen_id,
        )

    def renaming(self, profile_id: str, name: str) -> Contents:
        """Among company a person is known by name, so every table and tally follows."""
        profile, namesake = self.profile(profile_id), self.named(name)
        if profile.id != profile_id or (namesake and namesake is not profile):
            return self  # Another window has deleted it, or taken the name.
        renamed = self.changing(profile_id, lambda profile: profile._replace(name=name))
        if not (old := profile.name):
            return renamed
        return renamed._replace(
            settings=self.settings._replace(table=self.settings.table.renaming(old, name)),
            profiles=tuple(each.renaming(old, name) for each in renamed.profiles),
            tallies=renamed_in(self.tallies, old, name),
        )

    def after_reset(self, profile_id: str, everything: bool) -> Contents:
        """The tallies that go are that person's, or with only one profile all of them."""
        if self.profile(profile_id).id != profile_id:
            return self
        name, is_alone = self.profile(profile_id).name, len(self.profiles) == 1
        cleared = self.changing(profile_id, lambda profile: profile.after_reset(everything))
        return cleared._replace(tallies=() if is_alone else without_person(self.tallies, name))


def unused_id(wanted: str, taken: Container[str]) -> str:
    while wanted in taken:
        wanted += "+"
    return wanted
