"""The ladder of rivals. A new one needs its art, an entry here, and its feats."""

from typing import Any, NamedTuple

from war.engine import habits
from war.engine.cards import KING, QUEEN
from war.engine.rules import Pickup, Rules
from war.engine.skills import SKILLS, Skill
from war.game.feats import Feat, feats_against
from war.game.presets import TACTICS
from war.game.tables import Player, Table
from war.text.language import Phrase

Rgb = tuple[int, int, int]

_YOU = Player(computer=False, colour="blue")


# At every rival's table, in every release.
RIVALS_SEAT = 1


class Lines(NamedTuple):
    """What a rival says during a game."""

    war: Phrase
    ace_won: Phrase
    ace_lost: Phrase
    # The player has taken the lead, from well behind.
    comeback: Phrase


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
    # The name and the value of the one house rule that this table is known for.
    rule: tuple[str, Any]
    # How they play on the choosing ladder, and what to watch for, which is told after a loss.
    habit: Phrase
    tip: Phrase
    lines: Lines
    # The habit's words are true of this skill, as this holds it back.
    skill: str
    held_back_by: habits.Habit | None = None
    # In place of a rule that needs a hand.
    flipping_rule: tuple[str, Any] | None = None

    @property
    def plays(self) -> Skill:
        skill = SKILLS[self.skill]
        return habits.Habitual(skill, self.held_back_by) if self.held_back_by else skill

    def own_rule(self, chooses: bool) -> tuple[str, Any]:
        return self.rule if chooses else self.flipping_rule or self.rule

    def feats(self, chooses: bool) -> tuple[Feat, ...]:
        return feats_against(self.face, chooses)

    @property
    def choosing_table(self) -> Table:
        return self._table(TACTICS, self.rule)._replace(skill=self.skill)

    def flipping_table(self, tilt: int = 0) -> Table:
        return self._table(TACTICS._replace(hand=0, tilt=tilt), self.own_rule(chooses=False))

    def _table(self, rules: Rules, rule: tuple[str, Any]) -> Table:
        name, value = rule
        seats = (_YOU, Player(computer=True, colour=self.face, face=self.face))
        return Table(seats, rules._replace(**{name: value}), rival=self.face)


# Your chance against each, and of each feat: `python -m tools.odds rivals` and `feats`.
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
        rule=("limit", 25),
        skill="flip",
        habit=Phrase("Plays the first card that he can."),
        tip=Phrase("He answers with his first card. Lead just above it."),
        lines=Lines(
            war=Phrase("A war! Is that allowed?"),
            ace_won=Phrase("Ooh, an A! Is that a good one?"),
            ace_lost=Phrase("Was I meant to keep that one?"),
            comeback=Phrase("How did you do that? Show me!"),
        ),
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
        rule=("deck", 32),
        skill="flip",
        held_back_by=habits.leads_the_highest,
        habit=Phrase("Always leads his best card."),
        tip=Phrase("Throw your worst card at his best, and win the rest."),
        lines=Lines(
            war=Phrase("Double or nothing!"),
            ace_won=Phrase("Jackpot!"),
            ace_lost=Phrase("Easy come, easy go."),
            comeback=Phrase("Your luck can't last. Can it?"),
        ),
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
        rule=("jokers", True),
        skill="flip",
        held_back_by=habits.seeks_war,
        habit=Phrase("Cannot refuse a war."),
        tip=Phrase("He leads any rank that you hold. Keep a high card for the war."),
        lines=Lines(
            war=Phrase("Custard pies at dawn!"),
            ace_won=Phrase("Got your nose! And your Ace!"),
            ace_lost=Phrase("That Ace was up my sleeve!"),
            comeback=Phrase("Hey, I do the surprises here!"),
        ),
    ),
    Rival(
        face="jack-spades",
        # Translators: the Jack of Spades. His manner and lines follow: adapt them freely.
        name=Phrase("Sly Jack"),
        manner=Phrase("The schemer"),
        greeting=Phrase("Keep your Aces. My little Twos have a plan."),
        gloat=Phrase("Just as I planned. Well, as I hoped."),
        defeat=Phrase("Losing was step one of the plan. Honestly."),
        bright=(180, 191, 214),
        ground=(58, 66, 88),
        rule=("underdog", True),
        skill="steady",
        held_back_by=habits.hoards_aces,
        habit=Phrase("Hoards his Aces."),
        tip=Phrase("He clings to an Ace even in a war. It only clogs his hand."),
        lines=Lines(
            war=Phrase("You walked right into it."),
            ace_won=Phrase("One more for my collection."),
            ace_lost=Phrase("My precious Ace!"),
            comeback=Phrase("This was not in the plan."),
        ),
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
        rule=("stake", 2),
        skill="steady",
        held_back_by=habits.leads_the_lowest,
        habit=Phrase("Always leads her lowest card."),
        tip=Phrase("She leads low even in a war. Keep low cards, and match hers."),
        lines=Lines(
            war=Phrase("Time for a little pruning."),
            ace_won=Phrase("What a fine cutting."),
            ace_lost=Phrase("Mind the flower beds!"),
            comeback=Phrase("You grow like a weed."),
        ),
    ),
    Rival(
        face="queen-diamonds",
        # Translators: the Queen of Diamonds. Her manner and lines follow: adapt them freely.
        name=Phrase("Amber Queen"),
        manner=Phrase("The haughty one"),
        greeting=Phrase("I do not play with small cards. Sixes at the least."),
        gloat=Phrase("Naturally. You may applaud now."),
        defeat=Phrase("I did not lose. I made you a present of my cards."),
        bright=(240, 168, 104),
        ground=(100, 56, 28),
        rule=("deck", 36),
        skill="sharp",
        held_back_by=habits.wins_with_the_highest,
        habit=Phrase("Always wins with her highest card."),
        tip=Phrase("Lead a low card, and she wastes her best on it."),
        lines=Lines(
            war=Phrase("How dare you match me!"),
            ace_won=Phrase("It looks better on me."),
            ace_lost=Phrase("Guards! A thief!"),
            comeback=Phrase("Know your place!"),
        ),
    ),
    Rival(
        face="queen-hearts",
        # Translators: the Queen of Hearts. Her manner and lines follow: adapt them freely.
        name=Phrase("Rose Queen"),
        manner=Phrase("All charm and thorns"),
        greeting=Phrase("In my garden, a Queen beats a King. Do mind the thorns."),
        gloat=Phrase("All these, for me? What a lovely bouquet!"),
        defeat=Phrase("How sweet. I shall name a cactus after you."),
        bright=(255, 111, 192),
        ground=(124, 24, 88),
        rule=("upstart", QUEEN),
        skill="sharp",
        held_back_by=habits.keeps_court_cards,
        habit=Phrase("Will not part with a court card."),
        tip=Phrase("She keeps her court cards for a war. Until then, a Ten is often enough."),
        lines=Lines(
            war=Phrase("Now the thorns, my dear."),
            ace_won=Phrase("For me? You shouldn't have."),
            ace_lost=Phrase("You have picked my best rose!"),
            comeback=Phrase("My, how you have blossomed."),
        ),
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
        rule=("pickup", Pickup.SHUFFLED),
        skill="steady",
        held_back_by=habits.shuns_war,
        habit=Phrase("Shuns war."),
        tip=Phrase("She avoids a war if she can. Start one when you hold the best card."),
        lines=Lines(
            war=Phrase("Oh no. Must we?"),
            ace_won=Phrase("I wished on that star."),
            ace_lost=Phrase("A falling star. How sad."),
            comeback=Phrase("Is this a bad dream?"),
        ),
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
        rule=("hand", 5),
        skill="steady",
        held_back_by=habits.leads_the_middle,
        habit=Phrase("Leads his middle card."),
        tip=Phrase("His leads are middling. Keep middling cards to take them."),
        lines=Lines(
            war=Phrase("Ho ho! A proper scrap!"),
            ace_won=Phrase("The pick of the feast!"),
            ace_lost=Phrase("Help yourself, why don't you!"),
            comeback=Phrase("That's the spirit, sapling!"),
        ),
        flipping_rule=("stake", 1),
    ),
    Rival(
        face="king-diamonds",
        # Translators: the King of Diamonds. His manner and lines follow: adapt them freely.
        name=Phrase("Sand King"),
        manner=Phrase("The timekeeper"),
        greeting=Phrase("Thirty rounds by my hourglass. I count each grain."),
        gloat=Phrase("Your time is up. Mine, as ever, is perfect."),
        defeat=Phrase("Beaten, and right on time. I admire that."),
        bright=(232, 207, 160),
        ground=(94, 70, 48),
        rule=("limit", 30),
        skill="master",
        held_back_by=habits.saves_the_highest,
        habit=Phrase("Saves his best card for the end."),
        tip=Phrase("Until round 19 his best card sits out, even in a war. Strike early."),
        lines=Lines(
            war=Phrase("This was not on the schedule."),
            ace_won=Phrase("Precisely on time."),
            ace_lost=Phrase("That Ace left early."),
            comeback=Phrase("The sand is running your way."),
        ),
    ),
    Rival(
        face="king-hearts",
        # Translators: the King of Hearts. His manner and lines follow: adapt them freely.
        name=Phrase("Fire King"),
        manner=Phrase("The hothead"),
        greeting=Phrase("When there's a war at MY table, FIVE cards burn!"),
        gloat=Phrase("Ha! Too hot for you? I was only warming up!"),
        defeat=Phrase("I am NOT angry! My crown ALWAYS smokes like this!"),
        bright=(255, 106, 60),
        ground=(128, 24, 12),
        rule=("stake", 5),
        skill="master",
        held_back_by=habits.leads_the_highest_after_a_loss,
        habit=Phrase("Leads his best card after losing a round."),
        tip=Phrase("Win the round that you lead, then feed his temper your worst card."),
        lines=Lines(
            war=Phrase("NOW we're cooking!"),
            ace_won=Phrase("MINE! All MINE!"),
            ace_lost=Phrase("WHO took my ACE?!"),
            comeback=Phrase("STOP winning at ONCE!"),
        ),
    ),
    Rival(
        face="king-spades",
        # Translators: the King of Spades. His manner and lines follow: adapt them freely.
        name=Phrase("Iron King"),
        manner=Phrase("The last of the court"),
        greeting=Phrase("In this hall a King beats an Ace. Best of three, for the crown."),
        gloat=Phrase("Iron does not bend. Come back and try again."),
        defeat=Phrase("The crown is yours. It pinches a little at the back."),
        bright=(216, 220, 230),
        ground=(38, 40, 51),
        rule=("upstart", KING),
        skill="master",
        habit=Phrase("Counts every card."),
        tip=Phrase("Won cards come round again in order. He remembers them: so must you."),
        lines=Lines(
            war=Phrase("Steel meets steel."),
            ace_won=Phrase("All things come to the throne."),
            ace_lost=Phrase("A dent. No more."),
            comeback=Phrase("So. You are worthy."),
        ),
    ),
)
RIVAL_BY_FACE = {rival.face: rival for rival in RIVALS}
