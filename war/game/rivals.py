"""The ladder of rivals. A new one needs its art and one entry here."""

from collections.abc import Callable
from typing import NamedTuple

from war.engine.cards import Seat
from war.engine.rules import Pickup, Rules, Short, War
from war.engine.skills import Skill, steady
from war.game.story import Story
from war.game.tables import Player, Table
from war.text.language import Phrase

Rgb = tuple[int, int, int]

_YOU = Player(computer=False, colour="blue")


class Feat(NamedTuple):
    words: Phrase
    done: Callable[[Story, Seat], bool]


class Rival(NamedTuple):
    """A court figure who plays by their own house rules. Their `face` is also their id."""

    face: str
    name: Phrase
    manner: Phrase
    greeting: Phrase
    gloat: Phrase
    defeat: Phrase
    bright: Rgb
    ground: Rgb
    rules: Rules
    # The faces of earlier rivals, who take the third and fourth seats.
    allies: tuple[str, ...] = ()

    plays: Skill = steady

    def feats(self, chooses: bool) -> tuple[Feat, ...]:
        return ()

    @property
    def choosing_table(self) -> Table:
        return self.table

    def flipping_table(self, tilt: int = 0) -> Table:
        return self.table

    @property
    def table(self) -> Table:
        faces = (self.face, *self.allies)
        computers = (Player(computer=True, colour=face, face=face) for face in faces)
        return Table((_YOU, *computers), self.rules, rival=self.face)


# The length of each game and your chance in it: `python -m tools.odds rivals`.
RIVALS = (
    Rival(
        face="jack-clubs",
        # Translators: the Jack of Clubs. His manner and lines follow: adapt them freely.
        name=Phrase("Clover Jack"),
        manner=Phrase("The eager beginner"),
        greeting=Phrase("My first real game! Which way up do the cards go?"),
        gloat=Phrase("I won? I won! Wait till I tell my mum!"),
        defeat=Phrase("That was brilliant! Is second place good?"),
        bright=(155, 212, 69),
        ground=(47, 90, 26),
        rules=Rules(limit=20),
    ),
    Rival(
        face="jack-diamonds",
        # Translators: the Jack of Diamonds. His manner and lines follow: adapt them freely.
        name=Phrase("Copper Jack"),
        manner=Phrase("The quick gambler"),
        greeting=Phrase("Small deck, fast hands. Blink and you'll miss it."),
        gloat=Phrase("Heads I win, tails I win. Lovely coin, this."),
        defeat=Phrase("There goes my lucky penny. And my spare one."),
        bright=(255, 138, 61),
        ground=(122, 52, 16),
        rules=Rules(deck=32),
    ),
    Rival(
        face="jack-hearts",
        # Translators: the Jack of Hearts. His manner and lines follow: adapt them freely.
        name=Phrase("Merry Jack"),
        manner=Phrase("The prankster"),
        greeting=Phrase("Jokers in the deck? Now who could have done that?"),
        gloat=Phrase("Knock, knock! Who's there? All your best cards!"),
        defeat=Phrase("Ha! The joke's on me. Good one, too."),
        bright=(255, 125, 143),
        ground=(138, 34, 56),
        rules=Rules(deck=36, jokers=True),
    ),
    Rival(
        face="jack-spades",
        # Translators: the Jack of Spades. His manner and lines follow: adapt them freely.
        name=Phrase("Sly Jack"),
        manner=Phrase("The schemer"),
        greeting=Phrase("Keep your Aces. My little Sixes have a plan."),
        gloat=Phrase("Just as I planned. Well, as I hoped."),
        defeat=Phrase("Losing was step one of the plan. Honestly."),
        bright=(180, 191, 214),
        ground=(58, 66, 88),
        rules=Rules(deck=36, underdog=True),
    ),
    Rival(
        face="queen-clubs",
        # Translators: the Queen of Clubs. Her manner and lines follow: adapt them freely.
        name=Phrase("Ivy Queen"),
        manner=Phrase("The patient gardener"),
        greeting=Phrase("One leaf at a time. That is how ivy takes a castle."),
        gloat=Phrase("Slowly, slowly, and the whole wall is mine."),
        defeat=Phrase("A little trim. I shall grow back by spring."),
        bright=(63, 214, 164),
        ground=(12, 84, 70),
        rules=Rules(deck=36, stake=1),
    ),
    Rival(
        face="queen-diamonds",
        # Translators: the Queen of Diamonds. Her manner and lines follow: adapt them freely.
        name=Phrase("Amber Queen"),
        manner=Phrase("The haughty one"),
        greeting=Phrase("Pay for a war in full, or leave my table."),
        gloat=Phrase("Naturally. You may applaud now."),
        defeat=Phrase("I did not lose. I made you a present of my cards."),
        bright=(240, 168, 104),
        ground=(100, 56, 28),
        rules=Rules(short=Short.FORFEIT),
    ),
    Rival(
        face="queen-hearts",
        # Translators: the Queen of Hearts. Her manner and lines follow: adapt them freely.
        name=Phrase("Rose Queen"),
        manner=Phrase("All charm and thorns"),
        greeting=Phrase("Your cards go first, I insist. Do mind the thorns."),
        gloat=Phrase("All these, for me? What a lovely bouquet!"),
        defeat=Phrase("How sweet. I shall name a cactus after you."),
        bright=(255, 111, 192),
        ground=(124, 24, 88),
        rules=Rules(deck=36, limit=100, pickup=Pickup.PLAYER_FIRST),
        allies=("jack-clubs",),
    ),
    Rival(
        face="queen-spades",
        # Translators: the Queen of Spades. Her manner and lines follow: adapt them freely.
        name=Phrase("Moon Queen"),
        manner=Phrase("The dreamer"),
        greeting=Phrase("I mix up all that I win. Dreams are like that."),
        gloat=Phrase("Oh, is it over? I dreamt that I won."),
        defeat=Phrase("Even the moon wanes. Wake me when I am full."),
        bright=(201, 176, 255),
        ground=(60, 44, 112),
        rules=Rules(deck=36, pickup=Pickup.SHUFFLED),
    ),
    Rival(
        face="king-clubs",
        # Translators: the King of Clubs. His manner and lines follow: adapt them freely.
        name=Phrase("Oak King"),
        manner=Phrase("The hearty host"),
        greeting=Phrase("Pull up a stump! There's room for one more!"),
        gloat=Phrase("Ho ho! Chin up: every oak was once an acorn."),
        defeat=Phrase("Timber! Ho ho, what a splendid fall!"),
        bright=(192, 192, 96),
        ground=(72, 74, 24),
        rules=Rules(deck=36, stake=2),
        allies=("jack-hearts",),
    ),
    Rival(
        face="king-diamonds",
        # Translators: the King of Diamonds. His manner and lines follow: adapt them freely.
        name=Phrase("Sand King"),
        manner=Phrase("The timekeeper"),
        greeting=Phrase("A hundred rounds by my hourglass. I count each grain."),
        gloat=Phrase("Your time is up. Mine, as ever, is perfect."),
        defeat=Phrase("Beaten, and right on time. I admire that."),
        bright=(232, 207, 160),
        ground=(94, 70, 48),
        rules=Rules(limit=100),
    ),
    Rival(
        face="king-hearts",
        # Translators: the King of Hearts. His manner and lines follow: adapt them freely.
        name=Phrase("Fire King"),
        manner=Phrase("The hothead"),
        greeting=Phrase("When there's a war at MY table, EVERYONE fights!"),
        gloat=Phrase("Ha! Too hot for you? I was only warming up!"),
        defeat=Phrase("I am NOT angry! My crown ALWAYS smokes like this!"),
        bright=(255, 106, 60),
        ground=(128, 24, 12),
        rules=Rules(war=War.EVERYONE),
        allies=("queen-clubs", "queen-spades"),
    ),
    Rival(
        face="king-spades",
        # Translators: the King of Spades. His manner and lines follow: adapt them freely.
        name=Phrase("Iron King"),
        manner=Phrase("The last of the court"),
        greeting=Phrase("No tricks. No clock. Every card, to the very end."),
        gloat=Phrase("Iron does not bend. Come back and try again."),
        defeat=Phrase("The crown is yours. It pinches a little at the back."),
        bright=(216, 220, 230),
        ground=(38, 40, 51),
        rules=Rules(),
    ),
)
RIVAL_BY_FACE = {rival.face: rival for rival in RIVALS}
