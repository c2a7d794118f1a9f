"""The feats that earn a rival's second and third stars. Most count in a lost game too."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from war.engine.cards import ACE, JACK, JOKER, KING, QUEEN, Seat, cards_in
from war.engine.events import Reason
from war.game.story import Story
from war.game.tables import Table
from war.text.language import Phrase, Plural

_Measure = Callable[[Story, Seat], int]
_THREE, _SEVEN, _TEN = 3, 7, 10


class Feat(NamedTuple):
    """Something to do in one game: the measure must reach the goal."""

    wording: Phrase | Plural
    measure: _Measure
    goal: int = 1

    def words(self) -> str:
        return self.wording(self.goal) if isinstance(self.wording, Plural) else self.wording()

    def done(self, story: Story, seat: Seat) -> bool:
        return self.measure(story, seat) >= self.goal


def feats_done(story: Story, table: Table) -> tuple[int, ...]:
    """Their numbers, from 1, since the first star is for a win."""
    if not table.rival:
        return ()
    (seat,) = table.people
    feats = feats_against(table.rival, chooses=bool(table.rules.hand))
    return tuple(number for number, feat in enumerate(feats, start=1) if feat.done(story, seat))


def feats_against(face: str, chooses: bool) -> tuple[Feat, Feat]:
    return (_CHOOSING if chooses else _FLIPPING)[face]


def _captures(*ranks: int) -> _Measure:
    return lambda story, seat: sum(card.rank in ranks for card in story.all_captured_by(seat))


def _baits(up_to: int, takers: tuple[int, ...]) -> _Measure:
    return lambda story, seat: story.baits(seat, up_to, takers)


def _upsets(story: Story, seat: Seat) -> int:
    reasons = [won.reason for won in story.decisions_for(seat)]
    return reasons.count(Reason.UNDERDOG) + reasons.count(Reason.UPSTART)


def _leads_won(story: Story, seat: Seat) -> int:
    return sum(story.led_by(number) == seat for number in story.rounds_won_by(seat))


def _answers_won(story: Story, seat: Seat) -> int:
    return len(story.rounds_won_by(seat)) - _leads_won(story, seat)


def _wars_answered(story: Story, seat: Seat) -> int:
    return len(story.wars_won_by(seat)) - story.ambushes(seat)


def _low_wins(story: Story, seat: Seat) -> int:
    return sum(won.card is not None and won.card.rank <= _TEN for won in story.decisions_for(seat))


def _jokers_held(story: Story, seat: Seat) -> int:
    pile = story.game.piles_after(story.length)[seat]
    return sum(card.rank == JOKER for card in cards_in(pile))


def _margin(story: Story, seat: Seat) -> int:
    return story.lead(seat, story.length)


def _deficit_overcome(story: Story, seat: Seat) -> int:
    worst = min(story.lead(seat, number) for number in range(story.length + 1))
    return -worst if story.winner == seat else 0


def _closing_run(story: Story, seat: Seat) -> int:
    winners = reversed(story.game.winners)
    return next(run for run, winner in enumerate(winners) if winner != seat)


# Translators: feats, each to be done in one game against a rival. Keep to about 45 letters.
_IN_A_ROW = Plural("Win {count} round in a row", "Win {count} rounds in a row")
_LAST_ROUNDS = Plural("Win the last {count} round", "Win the last {count} rounds")
_MARGIN = Plural("Win by {count} card or more", "Win by {count} cards or more")
_COMEBACK = Plural("Win from {count} card behind", "Win from {count} cards behind")
_WARS = Plural("Win {count} war", "Win {count} wars")
_ACES = Plural("Capture {count} Ace", "Capture {count} Aces")
# Translators: a feat. The court cards are the Jacks, Queens and Kings.
_COURT = Plural("Capture {count} court card", "Capture {count} court cards")
# Translators: a feat: take a Nine with a Ten, for example.
_BARGAINS = Plural(
    "Take {count} round by exactly one rank", "Take {count} rounds by exactly one rank"
)
# Translators: a feat. To lead is to play the first card of a round.
_LEADS = Plural("Win {count} round that you lead", "Win {count} rounds that you lead")
_ANSWERS = Plural(
    "Win {count} round that your rival leads", "Win {count} rounds that your rival leads"
)
_AMBUSHES = Plural("Win {count} war that you start", "Win {count} wars that you start")
_DEFENCES = Plural(
    "Win {count} war that your rival starts", "Win {count} wars that your rival starts"
)
_LOW_WINS = Plural(
    "Win {count} round with a Ten or lower", "Win {count} rounds with a Ten or lower"
)

_in_a_row = partial(Feat, _IN_A_ROW, lambda story, seat: story.longest_run(seat).value)
_last_rounds = partial(Feat, _LAST_ROUNDS, _closing_run)
_win_by = partial(Feat, _MARGIN, _margin)
_win_from_behind = partial(Feat, _COMEBACK, _deficit_overcome)
_wars = partial(Feat, _WARS, Story.count_of_wars_won)
_aces = partial(Feat, _ACES, _captures(ACE))
_court_cards = partial(Feat, _COURT, _captures(JACK, QUEEN, KING))
_bargains = partial(Feat, _BARGAINS, Story.bargains)
_leads = partial(Feat, _LEADS, _leads_won)
_answers = partial(Feat, _ANSWERS, _answers_won)
_ambushes = partial(Feat, _AMBUSHES, Story.ambushes)
_defences = partial(Feat, _DEFENCES, _wars_answered)
_with_low_cards = partial(Feat, _LOW_WINS, _low_wins)

_A_WAR = Feat(Phrase("Win a war"), Story.count_of_wars_won)
_AN_ACE = Feat(Phrase("Capture an Ace"), _captures(ACE))
_BOTH_JOKERS = Feat(Phrase("End the game with both Jokers"), _jokers_held, 2)
_TWO_OVER_ACE = Feat(Phrase("Beat an Ace with a Two"), _upsets)
_QUEEN_OVER_KING = Feat(Phrase("Beat a King with a Queen"), _upsets)
_KING_OVER_ACE = Feat(Phrase("Beat an Ace with a King"), _upsets)
# Translators: a feat, as are the next two: the rival wastes a high card on a low one of yours.
_SEVENS_THROWN = Feat(Phrase("Lose two Sevens to Kings or Aces"), _baits(_SEVEN, (KING, ACE)), 2)
_ACES_WASTED = Feat(Phrase("Twice make an Ace take a Six or Seven"), _baits(_SEVEN, (ACE,)), 2)
_TEMPER_FED = Feat(
    Phrase("Lose two Twos or Threes to Kings or Aces"), _baits(_THREE, (KING, ACE)), 2
)
_EARLY_LEAD = Feat(
    Phrase("Be 10 cards ahead after round 20"), lambda story, seat: story.lead(seat, 20), 10
)

# By the rival's face. These come of turning its habit or its rule against it.
_CHOOSING = {
    "jack-clubs": (_bargains(3), _win_by(30)),
    "jack-diamonds": (_SEVENS_THROWN, _leads(6)),
    "jack-hearts": (_defences(2), _BOTH_JOKERS),
    "jack-spades": (_ambushes(3), _in_a_row(4)),
    "queen-clubs": (_answers(10), _bargains(3)),
    "queen-diamonds": (_ACES_WASTED, _in_a_row(5)),
    "queen-hearts": (_with_low_cards(8), _QUEEN_OVER_KING),
    "queen-spades": (_ambushes(2), _win_by(16)),
    "king-clubs": (_answers(8), _wars(4)),
    "king-diamonds": (_EARLY_LEAD, _aces(2)),
    "king-hearts": (_TEMPER_FED, _wars(3)),
    "king-spades": (_KING_OVER_ACE, _last_rounds(3)),
}
# These come by luck.
_FLIPPING = {
    "jack-clubs": (_in_a_row(4), _A_WAR),
    "jack-diamonds": (_wars(2), _win_by(12)),
    "jack-hearts": (_in_a_row(5), _BOTH_JOKERS),
    "jack-spades": (_win_from_behind(4), _TWO_OVER_ACE),
    "queen-clubs": (_bargains(3), _last_rounds(2)),
    "queen-diamonds": (_court_cards(5), _AN_ACE),
    "queen-hearts": (_with_low_cards(6), _QUEEN_OVER_KING),
    "queen-spades": (_in_a_row(5), _win_by(12)),
    "king-clubs": (_court_cards(3), _wars(2)),
    "king-diamonds": (_EARLY_LEAD, _last_rounds(2)),
    "king-hearts": (_AN_ACE, _win_by(16)),
    "king-spades": (_win_from_behind(4), _KING_OVER_ACE),
}
