"""Which reward is unveiled next, and where there is a chance to."""

from war.game.medals import MEDALS
from war.game.profile import Prize, Reward
from war.game.rivals import RIVAL_BY_FACE
from war.screens.context import Context
from war.screens.ladder.ending import Coronation
from war.screens.ladder.ladder import Rivals
from war.screens.results.results import Results
from war.screens.rewards.card_back import NewCardBack
from war.screens.rewards.medals import MOST_AT_ONCE, NewMedals
from war.screens.screen import Scene
from war.screens.title.title import Title


def unveil_next(context: Context) -> None:
    """The crown first, then each card back, and then the medals. The results show their own."""
    top = context.stack.top
    is_between_games = isinstance(top, Title | Rivals)
    if not (is_between_games or (isinstance(top, Results) and top.makes_way_for_prizes)):
        return
    unseen = context.session.profile.unseen
    crowns = [reward for reward in unseen if reward.prize is Prize.CROWN]
    backs = [r for r in unseen if r.prize is Prize.CARD_BACK and r.name in RIVAL_BY_FACE]
    medals = [r for r in unseen if r.prize is Prize.MEDAL and r.name in MEDALS][:MOST_AT_ONCE]
    if crowns:
        _unveil(context, Coronation(context), *crowns)
    elif backs:
        _unveil(context, NewCardBack(context, RIVAL_BY_FACE[backs[0].name]), backs[0])
    elif medals and is_between_games:
        _unveil(context, NewMedals(context, tuple(MEDALS[r.name] for r in medals)), *medals)


def _unveil(context: Context, scene: Scene, *rewards: Reward) -> None:
    context.stack.cover(scene)
    context.session.saw(*rewards)
