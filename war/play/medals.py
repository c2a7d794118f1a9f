"""The medals: feats that are worked out from a finished two-seat game alone."""

from typing import NamedTuple

from war.engine.game import Game
from war.text.language import Phrase, Plural

_RARITY = Plural("1 classic game in {count}", "1 classic game in {count}")


class Medal(NamedTuple):
    id: str
    name: Phrase
    feat: Phrase
    one_in: int

    def rarity(self) -> str:
        return _RARITY(self.one_in)


_IN_ORDER = (
    Medal("victory", Phrase("Victory", "medal"), Phrase("Win a game"), 2),
    Medal("ace-war", Phrase("Clash of Aces"), Phrase("Win a war that Aces began"), 2),
    Medal("double-war", Phrase("Double Trouble"), Phrase("Win a double war"), 3),
    Medal("in-a-row", Phrase("On a Roll"), Phrase("Win 12 rounds in a row"), 6),
    Medal("four-aces", Phrase("Ace Hunter"), Phrase("Capture each of the four Aces"), 10),
    Medal("little-three", Phrase("Little Hero"), Phrase("Win a war with a Three"), 12),
    Medal("never-behind", Phrase("Front Runner"), Phrase("Win without ever trailing"), 18),
    Medal("seesaw", Phrase("Seesaw"), Phrase("Win after 20 changes of lead"), 25),
    Medal("triple-war", Phrase("Triple Thunder"), Phrase("Win a triple war"), 30),
    Medal("comeback", Phrase("Comeback"), Phrase("Win from five cards or fewer"), 38),
    Medal("marathon", Phrase("Marathon"), Phrase("Win a game of 500 rounds or more"), 60),
    Medal("every-war", Phrase("Clean Sweep"), Phrase("Win every war of a game, five or more"), 90),
    Medal("no-aces", Phrase("Empty Sleeves"), Phrase("Win with no Ace dealt to you"), 120),
    Medal("lightning", Phrase("Lightning"), Phrase("Win within 30 rounds"), 170),
    Medal("four-ties", Phrase("Earthquake"), Phrase("Win a war of four ties"), 400),
    Medal("last-card", Phrase("Last Card"), Phrase("Win from your very last card"), 500),
)
MEDALS = {medal.id: medal for medal in _IN_ORDER}


def medals_won(game: Game, seat: int) -> tuple[str, ...]:
    return ("victory",) if game.finish().winner == seat else ()
