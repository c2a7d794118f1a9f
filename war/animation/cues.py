"""The moments that make a sound."""

from enum import Enum


class Cue(Enum):
    """Each value is the stem of that sound's files in `assets/sounds/`."""

    DEAL = "deal"
    SLIDE = "slide"
    FLIP = "flip"
    TAKE = "take"
    GIVE = "give"
    TIE = "tie"
    DOUBLE_TIE = "double-tie"
    TRIPLE_TIE = "triple-tie"
    STAKE = "stake"
    SUSPENSE = "suspense"
    WAR_WON = "war-won"
    WAR_LOST = "war-lost"
    HEARTBEAT = "heartbeat"
    FAST_FORWARD = "fast-forward"
    VICTORY = "victory"
    DEFEAT = "defeat"
    DRAW = "draw"
    HOVER = "hover"
    PRESS = "press"
    JOKER = "joker"
    UNDERDOG = "underdog"
    ACE_CAPTURED = "ace-captured"
    ACE_LOST = "ace-lost"
    OUT = "out"  # A seat goes out.
    CALL_OUT = "call-out"  # A run of wins, or a lead regained.
    AWAITED = "awaited"  # It is a person's turn to turn a card.
    JOIN = "join"  # A pad takes a seat.
    SUDDEN_DEATH = "sudden-death"
    MEDAL = "medal"
    CHAMPION = "champion"  # The top of the ladder.
