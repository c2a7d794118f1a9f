"""What players are called when they have no name of their own."""

from war.text.language import Phrase

# Translators: the name on the one person's seat. Address the player informally throughout.
YOU = Phrase("You")
COLOUR_NAMES = {
    # Translators: these four are colours, and also stand as players' names.
    "blue": Phrase("Blue"),
    "red": Phrase("Red"),
    "green": Phrase("Green"),
    "purple": Phrase("Purple"),
}
