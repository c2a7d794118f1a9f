"""What the ladder and the results both say of a rival's stars, and of the final."""

from war.game.rivals import RIVALS, Rival
from war.text.language import Phrase

# Translators: what a rival's first star asks for.
_WIN = Phrase("Win a game")
_WIN_THE_FINAL = Phrase("Win two games of three")
# Translators: the score of a match, in games. The player's comes first.
FINAL_SCORE = Phrase("Best of three: {won} to {lost}")
# Translators: spoken, before what the star asks for.
STAR_WON = Phrase("Star won")
STAR_TO_WIN = Phrase("Star to win")


def goals_of(rival: Rival, chooses: bool) -> tuple[str, ...]:
    """What each star asks for, in order."""
    win = _WIN_THE_FINAL if rival is RIVALS[-1] else _WIN
    return win(), *(feat.words() for feat in rival.feats(chooses))
