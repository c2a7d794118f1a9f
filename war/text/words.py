"""How the game puts cards, figures and results into words."""

from collections import Counter
from collections.abc import Iterable

from war.engine.cards import JACK, Card
from war.engine.game import Ending, Outcome
from war.engine.rules import STANDARD, Pickup, Rules, Short
from war.save.stats import Stats
from war.text.side import Side

NONE_YET = "—"
SIDE_NAMES = ("YOU", "CPU")
PICKUP_NAMES = {
    Pickup.WINNER_FIRST: "Winner first",
    Pickup.PLAYER_FIRST: "Yours first",
    Pickup.SHUFFLED: "Shuffled",
}
SHORT_NAMES = {Short.LAST_CARD: "Last card", Short.FORFEIT: "Forfeit"}
RECORD_NAMES = {
    "best_streak": "Best streak",
    "best_time": "Best time",
    "fewest_rounds": "Shortest win",
    "longest_game": "Longest game",
    "deepest_war": "Deepest war",
}

_NUMBERS = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"]
_RANK_NAMES = dict(enumerate([*_NUMBERS, "Jack", "Queen", "King", "Ace"], start=2))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def speed(factor: float) -> str:
    return "½×" if factor < 1 else f"{factor:g}×"


def deal_name(number: int | None) -> str:
    return "Your own cards" if number is None else f"Deal #{number:,}"


def house_rules(rules: Rules) -> str:
    """The rules that differ from the standard game, or nothing."""
    names = (f"stake {rules.stake}", PICKUP_NAMES[rules.pickup], SHORT_NAMES[rules.short])
    changed = [
        name for name, rule, usual in zip(names, rules, STANDARD, strict=False) if rule != usual
    ]
    return "House rules: " + ", ".join(changed).lower() if changed else ""


def six_statistics(stats: Stats) -> dict[str, str]:
    return {
        "Played": f"{stats.played:,}",
        "Won": f"{stats.won:,}",
        "Win rate": f"{stats.win_rate}%",
        "Streak": f"{stats.streak:,}",
        "Best streak": f"{stats.best_streak:,}",
        "Best time": NONE_YET if stats.best_time is None else clock(stats.best_time),
    }


def war_name(depth: int) -> str:
    return {1: "WAR!", 2: "DOUBLE WAR!", 3: "TRIPLE WAR!"}.get(depth, f"WAR ×{depth}!")


def tie(card: Card, depth: int) -> str:
    return f"{_plural(card.rank)} tie{': this means war' if depth == 1 else ' as well'}"


def beats(winning: Card, losing: Card) -> str:
    return f"{_RANK_NAMES[winning.rank]} beats {_RANK_NAMES[losing.rank]}"


def cannot_fight(side: Side) -> str:
    return f"{'You have' if side is Side.PLAYER else 'CPU has'} too few cards to fight"


def takes(side: Side, count: int) -> str:
    return f"{'you take' if side is Side.PLAYER else 'CPU takes'} {counted(count, 'card')}"


def prizes(captured: Iterable[Card]) -> list[tuple[int, int]]:
    """The ranks worth a mention, with counts: the best, and the next if it is a Jack or better."""
    best = sorted(Counter(card.rank for card in captured).items(), reverse=True)[:2]
    return best[:1] + [(rank, count) for rank, count in best[1:] if rank >= JACK]


def capture(winner: Side, captured: Iterable[Card]) -> str:
    verb = "captured" if winner == Side.PLAYER else "lost"
    return f"You {verb} " + " and ".join(_some(rank, count) for rank, count in prizes(captured))


def verdict(outcome: Outcome) -> str:
    if outcome.winner is None:
        return "Draw"
    return "You won" if outcome.winner == Side.PLAYER else "CPU won"


def explanation(outcome: Outcome) -> str:
    if outcome.ending is Ending.LOOP:
        return "The piles came back to an earlier order, so this game could never end."
    if outcome.ending is Ending.EXHAUSTED:
        return "Both sides ran out of cards in the same war."
    return f"{verdict(outcome)} every card."


def _plural(rank: int) -> str:
    return "Sixes" if rank == 6 else _RANK_NAMES[rank] + "s"


def _some(rank: int, count: int) -> str:
    if count > 1:
        return f"{_RANK_NAMES[count].lower()} {_plural(rank)}"
    name = _RANK_NAMES[rank]
    return f"{'an' if name[0] in 'AE' else 'a'} {name}"
