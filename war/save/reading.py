"""From the save's JSON to the model, one section at a time."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from war.engine.cards import FEWEST_SEATS, LAST_DEAL, MOST_SEATS, cards_in
from war.engine.dealing import deal
from war.engine.game import opening
from war.engine.moves import IllegalMoveError
from war.engine.notation import parse_piles
from war.engine.rules import LONGEST_LIMIT, STANDARD
from war.engine.skills import SKILLS, STANDARD_SKILL
from war.game.entries import Bookmark, Entry
from war.game.house_rules import EVERY_RULE, HOUSE_RULES
from war.game.ladder import STARS, WINS_IN_THE_FINAL, Ladder
from war.game.limits import LARGEST, LATEST
from war.game.medals import MEDALS
from war.game.placement import Placement
from war.game.profile import Prize, Profile, Reward
from war.game.rivals import RIVAL_BY_FACE, RIVALS
from war.game.settings import LOOK, SETTINGS, Settings
from war.game.stats import GAME_RECORDS, Stats
from war.game.tables import CHALLENGER, CLASSIC, COLOURS, FACES, Player, Table
from war.game.tallies import Tally
from war.save import messages
from war.save.later import LaterDict, LaterList
from war.save.spelling import parse_moves, parse_player, unpacked
from war.save.values import Value
from war.text.names import clean_name

# Each war takes at least two cards, and the largest deck has 54.
MOST_WARS = 27
# None of these can exceed the next.
_COUNTERS = ("streak", "best_streak", "won", "played")
# A game may be at a rival's table, whose rules the player's own cannot have.
_IN_A_GAME = {name: rule.choices for name, rule in EVERY_RULE.items()} | {
    "limit": range(LONGEST_LIMIT + 1)
}
_PRIZE_NAMES: dict[Prize, Collection[str]] = {
    Prize.MEDAL: MEDALS,
    Prize.CARD_BACK: RIVAL_BY_FACE,
    Prize.CROWN: ("",),
}

Reader = Callable[[Value], Any]


class Section(NamedTuple):
    """A key of the file, and how it is read into one field of the model."""

    key: str
    read: Reader


def _one_of(choices: Collection[Any]) -> Reader:
    return partial(Value.one_of, choices=choices)


def _list_of(read: Reader) -> Reader:
    return partial(Value.list_of, read=read)


def _long_list(read: Reader) -> Reader:
    """It may be packed. If it is sealed it has nothing to report, so it can wait to be read."""

    def now(saved: Value) -> tuple[Any, ...]:
        return _unpacked(saved).list_of(read)

    return lambda saved: LaterList(lambda: now(saved)) if saved.is_sealed else now(saved)


def _long_dict(read: Reader, keys: Collection[str] | None = None) -> Reader:
    def now(saved: Value) -> dict[str, Any]:
        return _unpacked(saved).dict_of(read, keys)

    return lambda saved: LaterDict(lambda: now(saved)) if saved.is_sealed else now(saved)


def _unpacked(saved: Value) -> Value:
    if not isinstance(saved.raw, str):
        return saved
    return Value(saved.parsed(unpacked), saved.place, saved.faults, saved.is_sealed)


def _whole(least: int, most: int = LARGEST) -> Reader:
    return partial(Value.whole, least=least, most=most)


def _stats(stats: Value) -> Stats:
    counters = {name: stats.get(name, Value.whole, -1) for name in _COUNTERS}
    known = [name for name in _COUNTERS if counters[name] >= 0]
    for lesser, greater in reversed(list(pairwise(known))):
        if counters[lesser] > counters[greater]:
            stats.faults.append(stats[lesser].damage().fault)
            counters[lesser] = counters[greater]
    # A counter that was lost is at least the one below it.
    streak, best_streak, won, played = accumulate((max(0, n) for n in counters.values()), max)
    return Stats(
        *(played, won, streak, best_streak),
        best_time=stats.get("best_time", Value.number, None),
        fewest_rounds=stats.get("fewest_rounds", _whole(1), None),
        longest_game=stats.get("longest_game", Value.whole, 0),
        deepest_war=stats.get("deepest_war", _whole(0, MOST_WARS), 0),
    )


def _settings(saved: Value) -> Settings:
    settings = Settings(
        window=saved.get("window", _placement, None),
        pad_seats=saved.get("pad_seats", lambda companies: companies.dict_of(_pads), {}),
    )
    for name, setting in SETTINGS.items():
        chosen = saved.get(name, _one_of(setting.allowed), getattr(settings, name))
        settings = settings.choosing(name, chosen)
    for name, rule in HOUSE_RULES.items():
        settings = settings.choosing(name, saved.get(name, _one_of(rule.allowed), rule.standard))
    settings = settings.choosing("skill", saved.get("skill", _one_of(SKILLS), STANDARD_SKILL))
    # The players come last, so that a rule which does not fit their number gives way.
    return settings.choosing("players", saved.get("players", _own_players, CLASSIC.players))


def _placement(window: Value) -> Placement:
    return Placement(
        x=window["x"].whole(-LARGEST),
        y=window["y"].whole(-LARGEST),
        width=window["width"].whole(),
        height=window["height"].whole(),
        maximised=window.get("maximised", Value.switch, False),
        full_screen=window.get("full_screen", Value.switch, False),
    )


def _pads(pads: Value) -> tuple[str, ...]:
    return tuple(pad.parsed(str) for pad in pads.parts())[:MOST_SEATS]


def _players(saved: Value) -> tuple[Player, ...]:
    players = tuple(part.parsed(parse_player) for part in saved.parts())
    colours = {player.colour for player in players}
    faces = [player.face for player in players if player.face]
    saved.require(FEWEST_SEATS <= len(players) == len(colours) <= MOST_SEATS)
    saved.require(len(set(faces)) == len(faces))
    return players


def _own_players(saved: Value) -> tuple[Player, ...]:
    """Those of a table that the player sets, where nobody has a rival's colours."""
    players = _players(saved)
    saved.require(all(player.colour in COLOURS for player in players))
    return players


def _rival(face: Value) -> str:
    face.require(face.word() in RIVAL_BY_FACE)
    return str(face.raw)


def _ladder(ladder: Value) -> Ladder:
    def final(score: Value) -> tuple[int, int]:
        score.require(len(score.parts()) == 2)
        won, lost = (part.whole(0, WINS_IN_THE_FINAL - 1) for part in score.parts())
        return won, lost

    return Ladder(
        next=ladder.get("next", _whole(0, len(RIVALS) - 1), 0),
        beaten=ladder.get("beaten", _list_of(_rival), ()),
        climbs=ladder.get("climbs", Value.whole, 0),
        feats=ladder.get("feats", _long_dict(_list_of(_whole(1, STARS - 1))), {}),
        losses=ladder.get("losses", _long_dict(Value.whole), {}),
        final=ladder.get("final", final, (0, 0)),
    )


def _tally(tally: Value) -> Tally:
    def wins(saved: Value) -> dict[str, int]:
        saved.require(isinstance(saved.raw, dict))
        return {label: saved[label].whole() for label in saved.raw}

    return Tally(wins(tally["people"]), tally.get("computers", wins, {}))


def _reward(reward: Value) -> Reward:
    prize = reward["prize"].one_of(_PRIZE_NAMES)
    return Reward(prize, reward["name"].one_of(_PRIZE_NAMES[prize]))


def _table(game: Value) -> Table:
    """What is left out is classic. What is bad has no default, which would make another game."""
    players = _players(game["players"]) if game.has("players") else CLASSIC.players
    rules = {name: game[name].one_of(_IN_A_GAME[name]) for name in game.raw if name in _IN_A_GAME}
    table = Table(
        players,
        STANDARD._replace(**rules) if rules else STANDARD,
        rival=game["rival"].one_of(("", *RIVAL_BY_FACE)) if game.has("rival") else "",
        skill=game.get("skill", _one_of(SKILLS), STANDARD_SKILL),
        for_children=game.get("for_children", Value.switch, False),
    )
    if table.rules.hand and table.seats > FEWEST_SEATS:
        raise game["hand"].damage()
    if table.rules.head_start > table.seats:
        raise game["head_start"].damage()
    if table.rival and not table.solo:
        raise game["rival"].damage()
    return table


def _common_to_games(game: Value) -> dict[str, Any]:
    table, cards = _table(game), None
    if game.raw.get("cards") is not None:
        cards = game["cards"].parsed(parse_piles)
        game["cards"].require(len(cards) == table.seats)
    return {
        "id": game["id"].word(),
        "when": game.get("when", _whole(0, LATEST), 0),
        "deal": None if cards else game["deal"].whole(1, LAST_DEAL),
        "cards": cards,
        "table": table,
        "moves": game["moves"].parsed(parse_moves) if table.rules.hand else b"",
    }


def _entry(game: Value) -> Entry:
    common, rounds, winner = _common_to_games(game), game["rounds"].whole(1), game["winner"]
    entry = Entry(
        # In the file, as on the command line, seats are numbered from 1.
        winner=None if winner.raw is None else winner.whole(1, common["table"].seats) - 1,
        rounds=rounds,
        seconds=game.get("seconds", Value.number, float(rounds)),
        **common,
    )
    _check_moves(game, entry)
    return entry


def _bookmark(game: Value) -> Bookmark:
    common, rounds = _common_to_games(game), game["round"].whole()
    bookmark = Bookmark(
        round=rounds,
        seconds=game.get("seconds", Value.number, float(rounds)),
        ties=game.get("ties", _whole(0, MOST_WARS), 0),
        behind=game.get("behind", Value.switch, False),
        second_try=game.get("second_try", Value.switch, False),
        ended_streak=game.get("ended_streak", Value.switch, False),
        **common,
    )
    _check_moves(game, bookmark)
    return bookmark


def _check_moves(saved: Value, game: Entry | Bookmark) -> None:
    """They must be legal, and lead to just where the game is said to stand."""
    rules = game.table.rules
    if saved.is_sealed or not rules.hand:
        return
    position = opening(game.cards or deal(game.deal or 0, FEWEST_SEATS, rules), rules)
    try:
        for move in cards_in(game.moves):
            position.play(move)
    except IllegalMoveError:
        raise saved["moves"].damage(messages.ILLEGAL_MOVES) from None
    outcome = position.outcome
    if isinstance(game, Entry):
        fits = outcome and (position.rounds, outcome.winner) == (game.rounds, game.winner)
    else:
        fits = not outcome and (position.rounds, position.ties) == (game.round, game.ties)
    if not fits:
        raise saved["moves"].damage(messages.ILLEGAL_MOVES)


def _further_profile(saved: Value) -> Profile:
    saved["id"].word()
    fields = {
        field: saved.get(key, read, Profile._field_defaults[field])
        for field, (key, read) in PROFILE_SECTIONS.items()
    }
    return Profile(**fields)


# By the field of `Profile` that each fills. The first profile's are at the top of the file.
PROFILE_SECTIONS = {
    "id": Section("id", Value.word),
    "name": Section("name", lambda name: name.parsed(clean_name)),
    "face": Section("face", _one_of(("", CHALLENGER, *FACES))),
    "stats": Section("stats", _stats),
    "look": Section("settings", lambda saved: saved.get("look", _one_of(LOOK.allowed), "")),
    "tactics": Section("tactics", _long_dict(_stats, SKILLS)),
    "flipping_ladder": Section("ladder", _ladder),
    "choosing_ladder": Section("choosing_ladder", _ladder),
    "chooses": Section("chooses", Value.switch),
    "unseen": Section("unseen", _list_of(_reward)),
    "taught": Section("taught", _list_of(Value.word)),
    "current_id": Section("current", lambda saved: None if saved.raw is None else saved.word()),
    "unfinished": Section("unfinished", _long_list(_bookmark)),
    "medals": Section("medals", _long_dict(_entry)),
    "record_games": Section("record_games", _long_dict(_entry, GAME_RECORDS)),
    "history": Section("history", _long_list(_entry)),
    "shelved": Section("shelved", _long_list(_bookmark)),
    "unlisted_ids": Section("finished", _long_list(Value.word)),
    "games_finished": Section("games_finished", Value.whole),
}
# By the field of `Contents`.
MACHINE_SECTIONS = {
    "settings": Section("settings", _settings),
    "tallies": Section("tallies", _long_list(_tally)),
    "chosen_id": Section("chosen", Value.word),
}
FURTHER_PROFILES = Section("profiles", _list_of(_further_profile))
