"""From the model to the save's JSON, laid over the earlier JSON so that unknown keys survive."""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from war.engine.notation import format_piles
from war.engine.skills import SKILLS
from war.game.contents import Contents
from war.game.entries import Bookmark, Entry
from war.game.house_rules import EVERY_RULE, HOUSE_RULES
from war.game.profile import Profile, Reward
from war.game.settings import SETTINGS, Settings
from war.game.stats import GAME_RECORDS, Stats
from war.game.tables import CLASSIC, Table
from war.game.tallies import Tally
from war.save.reading import PROFILE_SECTIONS
from war.save.spelling import moves_text, packed, plain, player_text, unpacked
from war.save.values import Document, as_object, as_objects

# These are packed in every profile but the first, or twelve would not fit in the file.
_LONG = ("unfinished", "medals", "record_games", "history", "shelved", "unlisted_ids")
_GAME_KEYS = {*Entry._fields, *Bookmark._fields, *Table._fields, *EVERY_RULE} - {"table", "rules"}
_ONE_LINE = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


def encode(contents: Contents, earlier: Document, as_earlier: Contents | None) -> Document:
    """`as_earlier` is just what `earlier` holds, if known. What has not changed is reused."""
    first, *further = contents.profiles
    was_first, *were_further = as_earlier.profiles if as_earlier else (None,)
    before = {profile.id: profile for profile in were_further if profile}
    saved = {_id_of(profile): profile for profile in as_objects(earlier.get("profiles"))}
    document = _profile(first, earlier, was_first, pack=False)
    document["settings"] = _settings(contents.settings, document["settings"])
    if not as_earlier or contents.tallies is not as_earlier.tallies:
        document["tallies"] = _tallies(contents.tallies, as_objects(earlier.get("tallies")))
    document["chosen"] = contents.chosen_id
    document["profiles"] = [
        _profile(each, saved.get(each.id, {}), before.get(each.id), pack=True) for each in further
    ]
    return document


def as_lines(key: str, section: Any) -> bytes:
    """A section of the file, with a line for each setting, figure, game and further profile."""
    text = f"  {_ONE_LINE.encode(key)}: {_spread(section)},\n"
    # Half a surrogate pair, in a key that someone added, goes back as the escape that it came as.
    return text.encode(errors="backslashreplace")


def _spread(section: Any) -> str:
    if section and isinstance(section, dict):
        lines = [
            f"{_ONE_LINE.encode(key)}: {_ONE_LINE.encode(value)}" for key, value in section.items()
        ]
        return "{\n    " + ",\n    ".join(lines) + "\n  }"
    if section and isinstance(section, list):
        return "[\n    " + ",\n    ".join(map(_ONE_LINE.encode, section)) + "\n  ]"
    return _ONE_LINE.encode(section)


def _profile(profile: Profile, earlier: Document, before: Profile | None, pack: bool) -> Document:
    document = {}
    for field, (key, _) in PROFILE_SECTIONS.items():
        value, saved = getattr(profile, field), earlier.get(key)
        if before and key in earlier and value is getattr(before, field):
            document[key] = saved
            continue
        if field in _LONG and isinstance(saved, str):
            with suppress(ValueError):
                saved = unpacked(saved)
        written = _WRITERS[field](value, saved) if field in _WRITERS else value
        document[key] = packed(written) if pack and written and field in _LONG else written
    return document | {key: value for key, value in earlier.items() if key not in document}


def _id_of(saved: Document) -> str:
    return str(saved.get("id"))


def _fields(record: Any, saved: Any) -> Document:
    """By way of text, so that a tuple becomes the list that it will be read back as."""
    return {**as_object(saved), **json.loads(json.dumps(record._asdict(), default=dict))}


def _settings(settings: Settings, saved: Document) -> Document:
    table, window = settings.table, settings.window
    return saved | {
        **{name: getattr(settings, name) for name in SETTINGS},
        **{name: plain(getattr(table.rules, name)) for name in HOUSE_RULES},
        "skill": table.skill,
        "players": list(map(player_text, table.players)),
        "pad_seats": {company: list(pads) for company, pads in settings.pad_seats.items()},
        "window": window and _fields(window, saved.get("window")),
    }


def _tallies(tallies: Iterable[Tally], saved: list[Document]) -> list[Document]:
    by_people = {frozenset(as_object(tally.get("people"))): tally for tally in saved}
    return [_fields(tally, by_people.get(frozenset(tally.people))) for tally in tallies]


def _tactics(by_skill: Mapping[str, Stats], saved: Any) -> Document:
    known = {name: _fields(stats, as_object(saved).get(name)) for name, stats in by_skill.items()}
    return known | {name: part for name, part in as_object(saved).items() if name not in SKILLS}


def _rewards(rewards: Iterable[Reward], _: Any) -> list[Document]:
    return [{"prize": reward.prize.value, "name": reward.name} for reward in rewards]


def _games(games: Iterable[Entry | Bookmark], saved: Any) -> list[Document]:
    by_id = {_id_of(game): game for game in as_objects(saved)}
    return [_game(game, by_id.get(game.id, {})) for game in games]


def _medals(games: Mapping[str, Entry], saved: Any) -> Document:
    return {
        name: _game(game, as_object(as_object(saved).get(name))) for name, game in games.items()
    }


def _records(games: Mapping[str, Entry], saved: Any) -> Document:
    unknown = {name: game for name, game in as_object(saved).items() if name not in GAME_RECORDS}
    return _medals(games, saved) | unknown


def _game(game: Entry | Bookmark, saved: Document) -> Document:
    fields: Document = {"id": game.id, "when": game.when}
    fields |= {"cards": format_piles(game.cards)} if game.cards else {"deal": game.deal}
    if isinstance(game, Entry):
        fields["winner"] = None if game.winner is None else game.winner + 1
        fields["rounds"] = game.rounds
    else:
        marks = {
            "ties": game.ties,
            "behind": game.behind,
            "ended_streak": game.ended_streak,
            "second_try": game.second_try,
        }
        fields |= {"round": game.round} | {key: mark for key, mark in marks.items() if mark}
    fields["seconds"] = game.seconds
    fields |= _differences_from_classic(game.table)
    if game.table.rules.hand:
        fields["moves"] = moves_text(game.moves)
    return fields | {key: value for key, value in saved.items() if key not in _GAME_KEYS}


@lru_cache(maxsize=64)  # The same few tables fill the history.
def _differences_from_classic(table: Table) -> Document:
    def spelled(table: Table) -> Document:
        return {
            "rival": table.rival,
            "players": list(map(player_text, table.players)),
            **{name: plain(value) for name, value in table.rules._asdict().items()},
            "skill": table.skill,
            "for_children": table.for_children,
        }

    classic = spelled(CLASSIC)
    return {key: value for key, value in spelled(table).items() if value != classic[key]}


# By the field of `Profile`, from its value and what was saved. Any other is written as it is.
_WRITERS: dict[str, Callable[[Any, Any], Any]] = {
    "look": lambda look, saved: as_object(saved) | {"look": look},
    "tactics": _tactics,
    "unseen": _rewards,
    "medals": _medals,
    "record_games": _records,
    **dict.fromkeys(("stats", "flipping_ladder", "choosing_ladder"), _fields),
    **dict.fromkeys(("unfinished", "history", "shelved"), _games),
    **dict.fromkeys(("taught", "unlisted_ids"), lambda words, _: list(words)),
}
