"""The game's colours. Every text colour has at least 4.5:1 on the grounds it is used on."""

Colour = tuple[int, int, int]

NIGHT = (12, 15, 32)
INK = (22, 27, 51)
SLATE = (40, 47, 88)
SLATE_LIT = (62, 72, 128)
MIST = (176, 185, 218)
PAPER = (247, 239, 220)
WHITE = (255, 255, 255)
GOLD = (255, 197, 61)
GOLD_LIT = (255, 222, 133)

# Each pair is indexed by `Side`.
SIDE = ((47, 180, 217), (232, 67, 63))
SIDE_TEXT = ((108, 214, 244), (255, 150, 140))
SIDE_GROUND = ((17, 72, 120), (120, 24, 56))
WAR_GROUND = ((26, 44, 150), (146, 20, 24))


def blend(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


def css(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
