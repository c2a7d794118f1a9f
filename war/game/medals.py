"""The medals: feats that are worked out from a finished game alone."""

from collections.abc import Callable
from typing import NamedTuple

from war.engine.cards import ACE, Card, Seat, Suit
from war.engine.events import Staked, Turned
from war.game.story import Story
from war.game.tables import Table
from war.text.language import Phrase, Plural

# Translators: how rare a medal is. Classic is the name of the standard rules.
_RARITY = Plural("1 classic game in {count}", "1 classic game in {count}")
_THREE = 3

_Test = Callable[[Story, Seat], bool]


class Medal(NamedTuple):
    id: str
    name: Phrase
    feat: Phrase
    # Measured by `python -m tools.odds medals`.
    one_in: int
    earned: _Test

    def rarity(self) -> str:
        return _RARITY(self.one_in)


def _wins(story: Story, seat: Seat) -> bool:
    return story.winner == seat


def _winning(test: _Test) -> _Test:
    """A feat that counts only in a game that the seat wins."""
    return lambda story, seat: _wins(story, seat) and test(story, seat)


def _wins_a_war_of(ties: int) -> _Test:
    return lambda story, seat: story.deepest_war(seat).value >= ties


def _wins_a_war_of_aces(story: Story, seat: Seat) -> bool:
    return any(_laid_by(seat, story, war)[0].rank == ACE for war in story.wars_won_by(seat))


def _wins_a_war_with_a_three(story: Story, seat: Seat) -> bool:
    decisions = map(story.decision, story.wars_won_by(seat))
    return any(won and won.card is not None and won.card.rank == _THREE for won in decisions)


def _plays_its_last_card(story: Story, seat: Seat) -> bool:
    def is_decided_by_it(war: int) -> bool:
        won, laid = story.decision(war), _laid_by(seat, story, war)
        return bool(won and won.card is not None and len(laid) == story.held[seat][war - 1])

    down_to_one = story.lowest_point(seat).value == 1
    return down_to_one or any(map(is_decided_by_it, story.wars_won_by(seat)))


def _laid_by(seat: Seat, story: Story, number: int) -> list[Card]:
    laid: list[Card] = []
    for event in story.events(number):
        if isinstance(event, Turned) and (card := event.cards[seat]) is not None:
            laid.append(card)
        elif isinstance(event, Staked):
            laid += event.cards[seat]
    return laid


def _captures_every_ace(story: Story, seat: Seat) -> bool:
    """An Ace that the seat was dealt counts once it has been lost and won back."""
    rules, winners = story.game.rules, story.game.winners
    if rules.jokers or rules.underdog or rules.upstart:
        rounds = [number for number, winner in enumerate(winners) if winner == seat]
    else:
        rounds = story.wars_won_by(seat)  # Nothing else can take an Ace.
    missing = {Card.of(ACE, suit) for suit in Suit}
    for number in rounds:
        missing.difference_update(story.captured(number))
        if not missing:
            return True
    return False


# From the commonest to the rarest.
_IN_ORDER = (
    Medal(
        "victory",
        # Translators: a medal's name. Each is followed by the feat that earns it.
        Phrase("Victory", "medal"),
        Phrase("Win a game"),
        one_in=2,
        earned=_wins,
    ),
    Medal(
        "ace-war",
        Phrase("Clash of Aces"),
        Phrase("Win a war that Aces began"),
        one_in=2,
        earned=_wins_a_war_of_aces,
    ),
    Medal(
        "double-war",
        # Translators: a medal's name. It need not rhyme.
        Phrase("Double Trouble"),
        Phrase("Win a double war"),
        one_in=3,
        earned=_wins_a_war_of(ties=2),
    ),
    Medal(
        "four-aces",
        Phrase("Ace Hunter"),
        Phrase("Capture all four Aces in one game"),
        one_in=9,
        earned=_captures_every_ace,
    ),
    Medal(
        "little-three",
        Phrase("Little Hero"),
        # Translators: the card that decides the war is a 3.
        Phrase("Win a war with a Three"),
        one_in=9,
        earned=_wins_a_war_with_a_three,
    ),
    Medal(
        "in-a-row",
        # Translators: a medal's name: on a winning streak.
        Phrase("On a Roll"),
        Phrase("Win 12 rounds in a row"),
        one_in=10,
        earned=lambda story, seat: story.longest_run(seat).value >= 12,
    ),
    Medal(
        "never-behind",
        # Translators: a medal's name: one who leads a race all the way.
        Phrase("Front Runner"),
        Phrase("Win without ever trailing"),
        one_in=18,
        earned=_winning(Story.never_behind),
    ),
    Medal(
        "triple-war",
        Phrase("Triple Thunder"),
        Phrase("Win a triple war"),
        one_in=31,
        earned=_wins_a_war_of(ties=3),
    ),
    Medal(
        "comeback",
        # Translators: a medal's name: a win from far behind.
        Phrase("Comeback"),
        # Translators: win the game after having had no more than five cards left.
        Phrase("Win from five cards or fewer"),
        one_in=39,
        earned=_winning(lambda story, seat: story.lowest_point(seat).value <= 5),
    ),
    Medal(
        "every-war",
        # Translators: a medal's name: winning everything that there was to win.
        Phrase("Clean Sweep"),
        # Translators: all in one game.
        Phrase("Win five wars or more, and lose none"),
        one_in=46,
        earned=lambda story, seat: story.count_of_wars_won(seat) == story.game.wars >= 5,
    ),
    Medal(
        "marathon",
        Phrase("Marathon"),
        Phrase("Win a game of 500 rounds or more"),
        one_in=64,
        earned=_winning(lambda story, _: story.length >= 500),
    ),
    Medal(
        "last-card",
        Phrase("Last Card"),
        # Translators: turn up the only card that you have left, and go on to win the game.
        Phrase("Play your very last card, and still win"),
        one_in=74,
        earned=_winning(_plays_its_last_card),
    ),
    Medal(
        "seesaw",
        # Translators: a medal's name: the playground plank that goes up and down.
        Phrase("Seesaw"),
        Phrase("Win after 20 changes of lead"),
        one_in=95,
        earned=_winning(lambda story, _: story.lead_changes >= 20),
    ),
    Medal(
        "no-aces",
        # Translators: a medal's name: with no Ace up one's sleeve.
        Phrase("Empty Sleeves"),
        Phrase("Win with no Ace dealt to you"),
        one_in=110,
        earned=_winning(lambda story, seat: story.dealt(seat, ACE) == 0),
    ),
    Medal(
        "lightning",
        Phrase("Lightning"),
        Phrase("Win within 30 rounds"),
        one_in=150,
        earned=_winning(lambda story, _: story.length <= 30),
    ),
    Medal(
        "four-ties",
        Phrase("Earthquake"),
        # Translators: equal cards come up four times in one round.
        Phrase("Win a war of four ties"),
        one_in=430,
        earned=_wins_a_war_of(ties=4),
    ),
)
MEDALS = {medal.id: medal for medal in _IN_ORDER}


# The ladder awards these two.
CHAMPION, ALL_STARS = "champion", "all-stars"


def medals_won(story: Story, seat: Seat, table: Table) -> tuple[str, ...]:
    """The feats of a seat. Whether the game was fair is not asked here."""
    if not table.sets_records:
        return ()
    return tuple(medal.id for medal in _IN_ORDER if medal.earned(story, seat))
