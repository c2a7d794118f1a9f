"""How a face and a war can look. The title needs these, and nothing else of the table's."""

from enum import Enum

# A war that is deeper than this looks and sounds no fiercer.
FIERCEST_WAR = 3


class Expression(Enum):
    """Each value is the name of a group in a portrait's file."""

    CALM = "calm"
    PLEASED = "pleased"
    STUNG = "stung"
    AFRAID = "afraid"
    TRIUMPHANT = "triumphant"
