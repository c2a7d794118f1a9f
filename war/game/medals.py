"""The medals: feats that are worked out from a finished game alone."""

from collections.abc import Callable
from typing import NamedTuple

from war.engine.cards import ACE, DECK, Card, Seat, Suit
from war.engine.events import Staked, Tied, Turned
from war.game.rivals import RIVAL_BY_FACE
from war.game.story import Story
from war.game.tables import Table
from war.text.language import Phrase, Plural

# Translators: how rare a medal is. Classic is the name of the standard rules.
_RARITY = Plural("1 classic game in {count}", "1 classic game in {count}")
# Translators: where a medal can be won. Tactics is the game in which you choose your card.
_IN_TACTICS = Phrase("Only in Tactics")
_ON_THE_LADDER = Phrase("Only against the rivals")
_THREE = 3
# A limit below this makes a game too short to prove anything.
_FEWEST_ROUNDS = 20

_Test = Callable[[Story, Seat], bool]


class Medal(NamedTuple):
    id: str
    name: Phrase
    feat: Phrase
    # None, if the game's cards cannot tell.
    earned: _Test | None = None
    # Measured by `python -m tools.odds medals`. A medal that classic War cannot win says `where`.
    one_in: int = 0
    where: Phrase | None = None

    def rarity(self) -> str:
        return self.where() if self.where else _RARITY(self.one_in)


def _wins(story: Story, seat: Seat) -> bool:
    return story.winner == seat


def _winning(test: _Test) -> _Test:
    """A feat that counts only in a game that the seat wins."""
    return lambda story, seat: _wins(story, seat) and test(story, seat)


def _wins_a_war_of(ties: int) -> _Test:
    return lambda story, seat: story.deepest_war(seat).value >= ties


def _by_choice(test: _Test) -> _Test:
    """A feat that counts only with a hand to choose from."""
    return lambda story, seat: bool(story.game.rules.hand) and test(story, seat)


def _wins_a_war_of_aces(story: Story, seat: Seat) -> bool:
    """With more seats, the winner need not be one of those who tied."""

    def is_begun_by_aces(war: int) -> bool:
        tie = next(event for event in story.events(war) if isinstance(event, Tied))
        return _laid_by(tie.seats[0], story, war)[0].rank == ACE

    return any(map(is_begun_by_aces, story.wars_won_by(seat)))


def _never_trails(story: Story, seat: Seat) -> bool:
    return story.length >= _FEWEST_ROUNDS and story.never_behind(seat)


def _comes_back(story: Story, seat: Seat) -> bool:
    return 5 * story.fewest_cards(seat) <= story.held[seat][0]


def _sweeps_the_wars(story: Story, seat: Seat) -> bool:
    """A war between other seats is not lost."""

    def took_part(war: int) -> bool:
        ties = (event for event in story.events(war) if isinstance(event, Tied))
        return any(seat in tie.seats for tie in ties) or len(_laid_by(seat, story, war)) > 1

    not_won = (war for war in story.game.war_rounds if story.game.winners[war] != seat)
    return story.count_of_wars_won(seat) >= 5 and not any(map(took_part, not_won))


def _wins_in_a_flash(story: Story, seat: Seat) -> bool:
    return story.held[seat][-1] >= len(DECK) and story.length <= 30


def _wins_a_war_with_a_three(story: Story, seat: Seat) -> bool:
    decisions = map(story.decision, story.wars_won_by(seat))
    return any(won and won.card is not None and won.card.rank == _THREE for won in decisions)


def _plays_its_last_card(story: Story, seat: Seat) -> bool:
    def is_decided_by_it(war: int) -> bool:
        won, laid = story.decision(war), _laid_by(seat, story, war)
        return bool(won and won.card is not None and len(laid) == story.held[seat][war - 1])

    down_to_one = story.fewest_cards(seat) == 1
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
    return all(story.ever_captures(seat, Card.of(ACE, suit)) for suit in Suit)


# From the commonest to the rarest.
_FOR_LUCK = (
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
        Phrase("Never trail in a game of 20 rounds or more"),
        one_in=18,
        earned=_winning(_never_trails),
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
        # Translators: win the game after having had only a fifth of the cards that you were dealt.
        Phrase("Fall to a fifth of your cards, and win"),
        one_in=39,
        earned=_winning(_comes_back),
    ),
    Medal(
        "every-war",
        # Translators: a medal's name: winning everything that there was to win.
        Phrase("Clean Sweep"),
        # Translators: all in one game.
        Phrase("Win five wars or more, and lose none"),
        one_in=46,
        earned=_sweeps_the_wars,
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
        Phrase("Win a full deck within 30 rounds"),
        one_in=150,
        earned=_wins_in_a_flash,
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
# By the skill that is beaten.
_FOR_BEATING = {
    # Translators: three medals, each for beating one of the computer's skills.
    "steady": Medal(
        "tactician", Phrase("Tactician"), Phrase("Beat Steady at Tactics"), where=_IN_TACTICS
    ),
    "sharp": Medal(
        "outwitted", Phrase("Outwitted"), Phrase("Beat Sharp at Tactics"), where=_IN_TACTICS
    ),
    "master": Medal(
        "grandmaster", Phrase("Grandmaster"), Phrase("Beat Master at Tactics"), where=_IN_TACTICS
    ),
}
_FOR_SKILL = (
    Medal(
        "ambush",
        Phrase("Ambush"),
        # Translators: lead a rank that the other player must match, and win that war.
        Phrase("Win four wars that you start"),
        earned=_by_choice(lambda story, seat: story.ambushes(seat) >= 4),
        where=_IN_TACTICS,
    ),
    Medal(
        "bargain",
        # Translators: a medal's name: one who never pays more than is needed.
        Phrase("Bargain Hunter"),
        # Translators: take a Nine with a Ten, for example.
        Phrase("Take five rounds by exactly one rank"),
        earned=_by_choice(lambda story, seat: story.bargains(seat) >= 5),
        where=_IN_TACTICS,
    ),
    Medal(
        "ace-trap",
        Phrase("Ace Trap"),
        Phrase("Twice make an Ace take a Two or Three"),
        earned=_by_choice(lambda story, seat: story.baits(seat, _THREE, (ACE,)) >= 2),
        where=_IN_TACTICS,
    ),
)
# A ladder awards these two.
CHAMPION, ALL_STARS = "champion", "all-stars"
_FOR_THE_LADDER = (
    Medal(
        CHAMPION,
        Phrase("Champion", "medal"),
        Phrase("Beat all twelve rivals"),
        where=_ON_THE_LADDER,
    ),
    Medal(
        ALL_STARS, Phrase("All Stars"), Phrase("Earn every star of a ladder"), where=_ON_THE_LADDER
    ),
)
MEDALS = {
    medal.id: medal for medal in (*_FOR_LUCK, *_FOR_BEATING.values(), *_FOR_SKILL, *_FOR_THE_LADDER)
}


def medals_won(story: Story, seat: Seat, table: Table) -> tuple[str, ...]:
    """The feats of a seat. Whether the game was fair is not asked here."""
    won = [medal for medal in MEDALS.values() if medal.earned and medal.earned(story, seat)]
    if _wins(story, seat) and _tests_its_skill(table) and table.skill in _FOR_BEATING:
        won.append(_FOR_BEATING[table.skill])
    return tuple(medal.id for medal in won)


def _tests_its_skill(table: Table) -> bool:
    """Whether a computer chooses there, for a whole game, with no habit to hold it back."""
    has_a_habit = table.rival and RIVAL_BY_FACE[table.rival].held_back_by
    is_cut_short = 0 < table.rules.limit < _FEWEST_ROUNDS
    return bool(table.rules.hand) and table.duel and not has_a_habit and not is_cut_short
