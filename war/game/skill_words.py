"""The computer's skills, in a player's words. Each has a picture, `skill-NAME`."""

from typing import NamedTuple

from war.text.language import Phrase

# Translators: how well the computer plays.
SKILL = Phrase("Skill")


class SkillWords(NamedTuple):
    name: Phrase
    meaning: Phrase


# From the weakest to the strongest.
SKILL_WORDS = {
    # Translators: four levels of the computer's skill, each with what it does.
    "flip": SkillWords(Phrase("Flip", "skill"), Phrase("Plays the first card that it can.")),
    "steady": SkillWords(Phrase("Steady", "skill"), Phrase("Leads low, and wins cheaply.")),
    "sharp": SkillWords(Phrase("Sharp", "skill"), Phrase("Looks at your hand as well.")),
    "master": SkillWords(Phrase("Master", "skill"), Phrase("Counts the cards, and plans ahead.")),
}
