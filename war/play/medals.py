"""The medals: feats that are worked out from a finished game alone."""

from collections.abc import Callable
from itertools import repeat
from operator import attrgetter, contains, itemgetter
from typing import NamedTuple

from war.engine.cards import ACE, RANK_OF, Card, Seat, Suit
from war.engine.game import Game
from war.play.story import Story, story_of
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


def _wins_from(cards: int) -> _Test:
    return _winning(lambda story, seat: story.lowest_point(seat).value <= cards)


def _wins_a_war_of_aces(story: Story, seat: Seat) -> bool:
    openings = (story.game.position(number - 1) for number in story.wars_won_by(seat))
    return any(RANK_OF[piles[seat][0]] == ACE for piles in openings)


def _wins_a_war_with_a_three(story: Story, seat: Seat) -> bool:
    for number in story.wars_won_by(seat):
        # To ask about every war would be slow, and most ended on some other card.
        most_laid = 1 + story.ties_in(number) * (story.game.rules.stake + 1)
        laid = story.game.position(number - 1)[seat][:most_laid]
        if RANK_OF[laid[-1]] == _THREE:
            won = story.decision(number)
            if won and won.card is not None and won.card.rank == _THREE:
                return True
    return False


def _captures_every_ace(story: Story, seat: Seat) -> bool:
    """An Ace that the seat was dealt counts once it has been lost and won back."""
    positions = [story.game.start, *map(attrgetter("after"), story.game.rounds)]
    piles = list(map(itemgetter(seat), positions))
    not_held_then_held = bytes([False, True])
    return all(
        not_held_then_held in bytes(map(contains, piles, repeat(int(Card.of(ACE, suit)))))
        for suit in Suit
    )


def _wins_every_war(story: Story, seat: Seat) -> bool:
    return story.count_of_wars_won(seat) == story.game.wars


# From the commonest to the rarest.
_IN_ORDER = (
    Medal(
        "victory",
        # Translators: the name of a medal. Each is followed by the feat that earns it.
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
        "in-a-row",
        # Translators: a medal's name: on a winning streak.
        Phrase("On a Roll"),
        Phrase("Win 12 rounds in a row"),
        one_in=6,
        earned=lambda story, seat: story.longest_run(seat).value >= 12,
    ),
    Medal(
        "four-aces",
        Phrase("Ace Hunter"),
        Phrase("Capture all four Aces in one game"),
        one_in=10,
        earned=_captures_every_ace,
    ),
    Medal(
        "little-three",
        Phrase("Little Hero"),
        # Translators: the card that decides the war is a 3.
        Phrase("Win a war with a Three"),
        one_in=12,
        earned=_wins_a_war_with_a_three,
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
        "seesaw",
        # Translators: a medal's name: the playground plank that goes up and down.
        Phrase("Seesaw"),
        Phrase("Win after 20 changes of lead"),
        one_in=25,
        earned=_winning(lambda story, _: story.lead_changes >= 20),
    ),
    Medal(
        "triple-war",
        Phrase("Triple Thunder"),
        Phrase("Win a triple war"),
        one_in=30,
        earned=_wins_a_war_of(ties=3),
    ),
    Medal(
        "comeback",
        # Translators: a medal's name: a win from far behind.
        Phrase("Comeback"),
        # Translators: win the game after having had no more than five cards left.
        Phrase("Win from five cards or fewer"),
        one_in=38,
        earned=_wins_from(cards=5),
    ),
    Medal(
        "marathon",
        Phrase("Marathon"),
        Phrase("Win a game of 500 rounds or more"),
        one_in=60,
        earned=_winning(lambda story, _: story.length >= 500),
    ),
    Medal(
        "every-war",
        # Translators: a medal's name: winning everything that there was to win.
        Phrase("Clean Sweep"),
        # Translators: the game must have at least five wars.
        Phrase("Win every war of a game, five or more"),
        one_in=90,
        earned=lambda story, seat: story.game.wars >= 5 and _wins_every_war(story, seat),
    ),
    Medal(
        "no-aces",
        # Translators: a medal's name: with no Ace up one's sleeve.
        Phrase("Empty Sleeves"),
        Phrase("Win with no Ace dealt to you"),
        one_in=120,
        earned=_winning(lambda story, seat: story.dealt(seat, ACE) == 0),
    ),
    Medal(
        "lightning",
        Phrase("Lightning"),
        Phrase("Win within 30 rounds"),
        one_in=170,
        earned=_winning(lambda story, _: story.length <= 30),
    ),
    Medal(
        "four-ties",
        Phrase("Earthquake"),
        # Translators: equal cards come up four times in one round.
        Phrase("Win a war of four ties"),
        one_in=400,
        earned=_wins_a_war_of(ties=4),
    ),
    Medal(
        "last-card",
        Phrase("Last Card"),
        # Translators: win the game after having had only one card left.
        Phrase("Win from your very last card"),
        one_in=500,
        earned=_wins_from(cards=1),
    ),
)
MEDALS = {medal.id: medal for medal in _IN_ORDER}


def medals_won(game: Game, seat: Seat) -> tuple[str, ...]:
    """The feats of a seat in a game for two. Whether its table awards medals is not asked here."""
    story = story_of(game)
    return tuple(medal.id for medal in _IN_ORDER if medal.earned(story, seat))
