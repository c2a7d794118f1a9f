"""What a colour is, and how two are mixed."""

Colour = tuple[int, int, int]

WHITE = (255, 255, 255)
# The darkest colour of the theme, which also outlines the art.
NIGHT = (12, 15, 32)


def blend(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


def css(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
