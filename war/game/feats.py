"""The feats that earn a rival's second and third stars."""

from war.game.rivals import RIVAL_BY_FACE
from war.game.story import Story
from war.game.tables import Table


def feats_done(story: Story, table: Table) -> tuple[int, ...]:
    """Their numbers, from 1, since the first star is for a win."""
    if not table.rival:
        return ()
    feats = RIVAL_BY_FACE[table.rival].feats(chooses=bool(table.rules.hand))
    (seat,) = table.people
    return tuple(number for number, feat in enumerate(feats, start=1) if feat.done(story, seat))
