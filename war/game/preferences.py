"""The settings in force: the saved ones, under this run's flags."""

from typing import Any

from war.engine.rules import HOUSE_RULES
from war.game.contents import Contents
from war.game.settings import Settings
from war.game.tables import Table, seated
from war.save.store import Store


class Preferences:
    """Only what the player changes is saved, so flags and another window's choices stay apart."""

    def __init__(self, store: Store, flags: dict[str, Any]) -> None:
        self._store = store
        self.settings = store.contents.settings
        for name, value in flags.items():
            chosen = seated(value) if name == "players" else value
            self.settings = _with_choice(self.settings, name, chosen)

    def choose(self, name: str, value: Any) -> None:
        """`name` is a field of `Settings`, a house rule or "players"."""

        def change(saved: Contents) -> Contents:
            return saved._replace(settings=_with_choice(saved.settings, name, value))

        self.settings = _with_choice(self.settings, name, value)
        self._store.change(f"setting {name}", change)

    def set_table(self, table: Table) -> None:
        before = self.settings.table
        if table.players != before.players:
            self.choose("players", table.players)
        for name, value in table.rules._asdict().items():
            if value != getattr(before.rules, name):
                self.choose(name, value)


def _with_choice(settings: Settings, name: str, value: Any) -> Settings:
    table = settings.table
    if name == "players":
        return settings._replace(table=table._replace(players=value))
    if name in HOUSE_RULES:
        return settings._replace(table=table._replace(rules=table.rules._replace(**{name: value})))
    return settings._replace(**{name: value})
